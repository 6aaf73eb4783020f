use leptos::prelude::*;
use ringtail_arcade::game::{GameKind, Mode};

use super::{ArcadeCanvas, CircleButton, Hud, ScoreBoard, Text, Value};
use crate::hooks::{RunHandle, Screen};

/// A game as it is seen, whether played (`run`) or watched.
#[component]
pub fn Board(
    #[prop(into)] mode: Signal<Mode>,
    screen: Screen,
    #[prop(optional)] run: Option<RunHandle>,
) -> impl IntoView {
    let (game, readout) = (mode.get_untracked().game(), screen.readout);
    let scores = view! { <ScoreBoard score=readout.score run /> };
    if game != GameKind::Reflex {
        return view! {
            <div class="board" tabindex="-1">
                <ArcadeCanvas game screen />
                <div class="hud">{scores} <Hud game readout /></div>
            </div>
        }
        .into_any();
    }
    let progress = move || match mode.get() {
        Mode::Reflex(mode) => match (mode.length(), mode.order()) {
            (Some(length), _) => {
                format!("Button {} of {}", readout.turn.get() + 1, length.buttons())
            }
            (None, Some(_)) => format!("Button {}", readout.turn.get() + 1),
            (None, None) if run.is_some() => "Pause to end the run".into(),
            (None, None) => String::new(),
        },
        _ => String::new(),
    };
    view! {
        <div class="board" tabindex="-1">
            {scores}
            <CircleButton readout />
            <div class="progress">
                <Text text=progress />
                <Value id="time" label="Time" value=readout.seconds />
            </div>
        </div>
    }
    .into_any()
}
