use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use ringtail_arcade::engine::Speed;
use ringtail_arcade::games::Phase;
use ringtail_arcade::play::ViewerCommand;

use super::{Button, Choice, Slider};
use crate::app::context::{Intent, use_intents};
use crate::app::hooks::{ViewerHandle, set_if_changed, use_focus, use_listener};

/// In percent.
const RATES: [u32; 4] = [50, 100, 200, 400];
/// The scrubber moves in half seconds, so that an arrow key makes a visible difference.
const TICKS_PER_NOTCH: u32 = 60;
/// The controls fade once the replay has played this long untouched.
const FADE_AFTER_MS: u32 = 2500;

/// Pause, scrub and speed for a replay of `ticks` ticks that was played at `speed`. `lead` comes
/// before them, and `children` after.
#[component]
pub fn Transport(
    viewer: ViewerHandle,
    ticks: u32,
    speed: Speed,
    /// The ticks to mark on the scrubber.
    #[prop(optional)]
    hits: Vec<u32>,
    lead: AnyView,
    children: Children,
) -> impl IntoView {
    let toggle = NodeRef::new();
    use_focus(true, toggle);
    let phase = Memo::new(move |_| viewer.view.read().phase);
    let is_playing = move || phase.get() == Phase::Playing;
    let label = move || match phase.get() {
        Phase::Playing => "Pause",
        Phase::Paused => "Resume",
        Phase::Ready => "Watch",
        Phase::Over => "Watch again",
    };
    let is_faded = use_fading(is_playing);
    let notches = ticks.div_ceil(TICKS_PER_NOTCH);
    let mut marked = Vec::from_iter(hits.iter().map(|tick| tick.div_ceil(TICKS_PER_NOTCH)));
    marked.dedup();
    let mark =
        |notch: u32| view! { <i style=("--at", (notch as f32 / notches as f32).to_string())></i> };
    let marks = marked.into_iter().map(mark).collect_view();
    // The pointer may be anywhere by the time it lets go of the scrubber.
    let let_go = move |_| viewer.send(ViewerCommand::Scrubbing(false));
    use_listener(window(), ev::pointerup, let_go);
    use_listener(window(), ev::pointercancel, let_go);

    view! {
        <div class="transport" class:faded=is_faded>
            {lead}
            <Button
                class="round primary toggle"
                node_ref=toggle
                icon=move || if is_playing() { "pause" } else { "play" }
                label
                on_press=move || viewer.send(if is_playing() { ViewerCommand::Pause } else { ViewerCommand::Play })
            />
            <div class="scrubber">
                <Slider
                    label="Position"
                    max=notches
                    value=Signal::derive(move || viewer.view.read().tick.div_ceil(TICKS_PER_NOTCH))
                    text=move || format!("{} / {}", speed.clock(viewer.view.read().tick), speed.clock(ticks))
                    on_slide=move |notch: u32| viewer.send(ViewerCommand::Seek(notch * TICKS_PER_NOTCH))
                    on:pointerdown=move |_| viewer.send(ViewerCommand::Scrubbing(true))
                />
                <div class="hit-marks" data-testid="hits" aria-hidden="true">{marks}</div>
            </div>
            <Choice
                legend="Playback speed"
                options=RATES.to_vec()
                label=|rate: u32| if rate < 100 { "½×".to_owned() } else { format!("{}×", rate / 100) }
                selected=Memo::new(move |_| viewer.view.read().rate_percent)
                on_pick=move |rate| viewer.send(ViewerCommand::SetRate(rate))
            />
            {children()}
        </div>
    }
}

/// True while the replay plays and the watcher has kept still for a while.
fn use_fading(is_playing: impl Fn() -> bool + Copy + 'static) -> RwSignal<bool> {
    let (is_faded, stirred) = (RwSignal::new(false), Trigger::new());
    use_intents(move |intent| {
        if intent == Intent::Activity {
            stirred.notify();
        }
        false
    });
    use_listener(window(), ev::pointermove, move |_| stirred.notify());
    // The effect keeps the timeout that it returns, and drops it when it runs again or is disposed.
    Effect::new(move |_| {
        stirred.track();
        set_if_changed(is_faded, &false);
        is_playing().then(|| Timeout::new(FADE_AFTER_MS, move || is_faded.set(true)))
    });
    is_faded
}
