//! Events for the hands and for screen readers.

use leptos::prelude::*;
use ringtail_arcade::game::{Event, Status};

use crate::browser::device;
use crate::hooks::Device;
use crate::hooks::use_arcade::Arcade;

/// `status` is the game's, after the event.
pub(super) fn give(arcade: Arcade, event: Event, status: Status) {
    if let Some(milliseconds) = buzz_ms(event)
        && arcade.settings().vibration
        && arcade.device.get_untracked() == Device::Touch
    {
        device::vibrate(milliseconds);
    }
    if let Some(text) = words(event, status) {
        arcade.announce(text);
    }
}

fn buzz_ms(event: Event) -> Option<u32> {
    match event {
        Event::HitRed | Event::Fell | Event::Hurt { .. } | Event::Poisoned { .. } => Some(90),
        Event::Hit { points: ..0 } | Event::TimeUp => Some(40),
        Event::TimeBonus { .. } | Event::StarPower { .. } | Event::Grew { .. } => Some(20),
        _ => None,
    }
}

/// Only changes of state: a word for every coin would drown them.
fn words(event: Event, status: Status) -> Option<String> {
    Some(match event {
        Event::Hurt { .. } | Event::Mushroom { gained: true, .. } => {
            format!("Lives: {}", status.lives)
        }
        Event::LevelUp { level } => format!("Level {level}"),
        Event::TimeBonus { .. } => format!("Time bonus. {} seconds left", status.seconds),
        Event::FinalSecond { left: 5 } => "5 seconds left".into(),
        Event::Poisoned { .. } => "Paralysed".into(),
        Event::StarPower { .. } => "Star: immune to poison".into(),
        Event::Grew { .. } => "Grown".into(),
        _ => return None,
    })
}
