use leptos::prelude::*;
use ringtail_arcade::game::reflex::Face;
use ringtail_arcade::keymap::Action;
use web_sys::{MouseEvent, PointerEvent};

use super::{beat, live};
use crate::hooks::{Readout, use_arcade, use_art};

/// Floating points take turns in this many places, so that quick hits are all seen.
const FLOATERS: i32 = 4;

/// Reflex's one button. It only sends presses; the rules judge them.
#[component]
pub fn CircleButton(readout: Readout) -> impl IntoView {
    let intents = use_arcade().intents;
    use_art(vec!["art/faces.svg".into()]);
    let press = move |event: PointerEvent| {
        if event.button() == 0 {
            intents.tap(Action::Act);
        }
    };
    // Switch and voice control click without a pointer. Keys are handled as intents.
    let click = move |event: MouseEvent| {
        if event.detail() == 0 {
            intents.tap(Action::Act);
        }
    };
    let kind = TextProp::from(move || readout.face.get().slug());
    let text = TextProp::from(move || match readout.face.get() {
        Face::Win => "hit to win",
        Face::Lose => "hit to lose",
        _ => "",
    });
    let name = TextProp::from(move || match readout.face.get() {
        Face::Win => "hit to win",
        Face::Lose => "hit to lose",
        colour => colour.slug(),
    });
    let beat = TextProp::from(move || beat(readout.turn.get() + 1));
    view! {
        <div class="circle-button">
            <div class="ring" style=("--percent", move || readout.face_time.get().to_string())><i></i><i></i></div>
            <button
                type="button"
                tabindex="-1"
                data-testid="target"
                data-kind=kind.clone()
                aria-label=name
                on:pointerdown=press
                on:click=click
                on:keydown=|event| if event.repeat() { event.prevent_default() }
            >
                <span class="face" data-face=kind.clone() data-beat=beat></span>
                <b>{live(text)}</b>
            </button>
            <div class="floaters" aria-hidden="true">
                {Vec::from_iter((0..FLOATERS).map(|place| floater(readout, place)))}
            </div>
        </div>
    }
    .into_any()
}

fn floater(readout: Readout, place: i32) -> AnyView {
    let shown = Memo::new(
        move |last: Option<&(i32, i32)>| match readout.last_points.get() {
            (count, points) if count % FLOATERS == place && last.is_some() => {
                (count / FLOATERS + 1, points)
            }
            _ => last.copied().unwrap_or_default(),
        },
    );
    let points = TextProp::from(move || match shown.get().1 {
        0 => String::new(),
        points @ 1.. => format!("+{points}"),
        points => format!("−{}", -points),
    });
    let beat = TextProp::from(move || beat(shown.get().0));
    view! { <i data-points=points data-beat=beat></i> }.into_any()
}
