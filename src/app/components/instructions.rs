use leptos::either::Either;
use leptos::prelude::*;
use ringtail_arcade::games::{Figure, Instruction, Track, describe};

use super::{Controls, Dialog, DialogButton, Picture};
use crate::app::lazy::lazy_view;

/// The Instructions button, and the how-to-play dialog that it opens.
#[component]
pub fn Instructions(#[prop(into)] track: Signal<Track>) -> impl IntoView {
    let dialog = Callback::new(move |open| {
        lazy_view!(rest, |open: RwSignal<bool>, track: Signal<Track>| {
            view! { <Dialog open title="How to play"><HowToPlay track=track.get_untracked() /></Dialog> }
        })
    });
    view! { <DialogButton icon="help" label="Instructions" dialog /> }
}

#[component]
fn HowToPlay(track: Track) -> impl IntoView {
    let game = track.game();
    let lines = (describe(game).instructions)(track.mode()).iter();
    view! {
        {track.aim().map(|aim| view! { <p class="aim" data-icon="flag">{aim}</p> })}
        <Controls game />
        <ul class="instructions">{lines.map(|&instruction| view! { <Line instruction /> }).collect_view()}</ul>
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
