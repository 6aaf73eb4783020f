//! What a controller asks its page to do.

use crate::engine::{Event, Status};
use crate::sound::Sound;
use crate::store::Batch;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Put this event's particles and shake on the stage.
    Decorate(Event),
    /// Take the last run's decoration off the stage.
    ClearStage,
    Sound(Sound),
    /// For this many milliseconds.
    Vibrate(u32),
    /// For screen readers.
    Announce(String),
    /// For everyone.
    Notify(String),
    Store(Batch),
    /// Send [`Command::Waited`](super::Command::Waited) after this many milliseconds, and forget
    /// any earlier wait.
    Wait(u32),
    /// The player is done with a run that leads on to another.
    GoOn,
}

impl Request {
    /// An event for the eyes and ears.
    pub(super) fn seen_and_heard(event: Event) -> impl Iterator<Item = Request> {
        let sound = Sound::for_event(event).map(Request::Sound);
        [Request::Decorate(event)].into_iter().chain(sound)
    }

    /// An event for the player's hands and screen reader. `status` is the game's, after the event.
    pub(super) fn felt_and_told(event: Event, status: Status) -> impl Iterator<Item = Request> {
        let buzz = buzz_ms(event).map(Request::Vibrate);
        buzz.into_iter()
            .chain(words(event, status).map(Request::Announce))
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
