use leptos::ev;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::Speed;
use ringtail_arcade::games::Phase;
use ringtail_arcade::play::ViewerCommand;

use super::{Button, Choice, Slider};
use crate::app::hooks::{ViewerHandle, use_listener};

/// In percent.
const RATES: [u32; 4] = [50, 100, 200, 400];
/// The scrubber moves in half seconds, so that an arrow key makes a visible difference.
const TICKS_PER_NOTCH: u32 = 60;

/// Pause, scrub and speed for a replay of `ticks` ticks that was played at `speed`.
#[component]
pub fn Transport(
    viewer: ViewerHandle,
    ticks: u32,
    speed: Speed,
    toggle: NodeRef<html::Button>,
) -> impl IntoView {
    let phase = Memo::new(move |_| viewer.view.read().phase);
    let is_playing = move || phase.get() == Phase::Playing;
    let label = move || match phase.get() {
        Phase::Playing => "Pause",
        Phase::Paused => "Resume",
        Phase::Ready => "Watch",
        Phase::Over => "Watch again",
    };
    let clock = move |ticks: u32| {
        let seconds = speed.real_ms(ticks) / 1000;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    };
    // The pointer may be anywhere by the time it lets go of the scrubber.
    let let_go = move |_| viewer.send(ViewerCommand::Scrubbing(false));
    use_listener(window(), ev::pointerup, let_go);
    use_listener(window(), ev::pointercancel, let_go);

    view! {
        <Button
            class="round primary toggle"
            node_ref=toggle
            icon=move || if is_playing() { "pause" } else { "play" }
            label
            on_press=move || viewer.send(if is_playing() { ViewerCommand::Pause } else { ViewerCommand::Play })
        />
        <Slider
            label="Position"
            max=ticks.div_ceil(TICKS_PER_NOTCH)
            value=Signal::derive(move || viewer.view.read().tick.div_ceil(TICKS_PER_NOTCH))
            text=move || format!("{} / {}", clock(viewer.view.read().tick), clock(ticks))
            on_slide=move |notch: u32| viewer.send(ViewerCommand::Seek(notch * TICKS_PER_NOTCH))
            on:pointerdown=move |_| viewer.send(ViewerCommand::Scrubbing(true))
        />
        <Choice
            legend="Playback speed"
            options=RATES.to_vec()
            label=|rate: u32| if rate < 100 { "½×".to_owned() } else { format!("{}×", rate / 100) }
            selected=Memo::new(move |_| viewer.view.read().rate_percent)
            on_pick=move |rate| viewer.send(ViewerCommand::SetRate(rate))
        />
    }
}
