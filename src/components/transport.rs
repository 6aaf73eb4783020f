use leptos::prelude::*;
use ringtail_arcade::game::{Phase, Speed};

use super::{Button, Choice, Slider};
use crate::hooks::PlaybackHandle;

const RATES: [(i32, &str); 4] = [(50, "½×"), (100, "1×"), (200, "2×"), (400, "4×")];
/// The scrubber moves in half seconds, so that an arrow key makes a visible difference.
const TICKS_PER_NOTCH: i32 = 60;

/// Pause, scrub and speed for a replay of `ticks` ticks that was played at `speed`.
#[component]
pub fn Transport(player: PlaybackHandle, ticks: u32, speed: Speed) -> impl IntoView {
    let is_playing = move || player.phase.get() == Phase::Playing;
    let label = move || match player.phase.get() {
        Phase::Playing => "Pause",
        Phase::Paused => "Resume",
        Phase::Ready => "Watch",
        Phase::Over => "Watch again",
    };
    let clock = move |ticks: u32| {
        let seconds = speed.real_ms(ticks) / 1000;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    };
    let notches = |ticks: u32| ticks.div_ceil(TICKS_PER_NOTCH as u32) as i32;
    view! {
        <Button
            class="round primary toggle"
            icon=move || if is_playing() { "pause" } else { "play" }
            label
            on_press=move || if is_playing() { player.pause() } else { player.play() }
        />
        <Slider
            label="Position"
            max=notches(ticks)
            value=Signal::derive(move || notches(player.tick.get() as u32))
            text=move || format!("{} / {}", clock(player.tick.get() as u32), clock(ticks))
            on_slide=move |notch: i32| player.seek((notch * TICKS_PER_NOTCH).min(ticks as i32))
        />
        <Choice
            legend="Playback speed"
            options=RATES.map(|(_, label)| label.into_any()).into()
            selected=Signal::derive(move || RATES.iter().position(|&(rate, _)| rate == player.rate.get()).unwrap_or(0))
            on_pick=move |index: usize| player.rate.set(RATES[index].0)
        />
    }
    .into_any()
}
