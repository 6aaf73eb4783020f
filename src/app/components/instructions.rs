use leptos::either::Either;
use leptos::prelude::*;
use ringtail_arcade::games::{Figure, Instruction, Mode, describe};

use super::{Button, Controls, Dialog, For, Picture};
use crate::app::lazy::lazy_view;

/// The Instructions button, and the how-to-play dialog that it opens.
#[component]
pub fn Instructions(#[prop(into)] mode: Signal<Mode>) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button icon="help" label="Instructions" on_press=move || open.set(true) />
        <Dialog open title="How to play">{lazy_view!(rest, |mode: Signal<Mode>| view! { <HowToPlay mode /> })}</Dialog>
    }
}

#[component]
fn HowToPlay(mode: Signal<Mode>) -> impl IntoView {
    let game = mode.get_untracked().game();
    let instructions = move || (describe(game).instructions)(mode.get()).iter().copied();
    view! {
        <Controls game />
        <ul class="instructions">
            <For each=instructions key=|instruction| instruction.name let:instruction>
                <Line instruction />
            </For>
        </ul>
    }
}

#[component]
fn Line(instruction: Instruction) -> impl IntoView {
    let figure = match instruction.figure {
        Figure::Sprite(art) => Either::Left(view! { <Picture art /> }),
        Figure::Face(face) => {
            Either::Right(view! { <span class="picture face" data-face=face.slug()></span> })
        }
    };
    view! { <li>{figure} <p class="name">{instruction.name}</p> <p>{instruction.text}</p></li> }
}
