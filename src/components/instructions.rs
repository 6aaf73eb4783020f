use leptos::prelude::*;
use ringtail_arcade::game::GameKind;
use ringtail_arcade::scene::Art;

use super::prompt::Controls;
use super::{Button, Dialog, Picture, Text};

enum Figure {
    Sprite(Art),
    /// A Reflex face, by its slug.
    Face(&'static str),
}

type Entry = (Figure, &'static str, &'static str);

const REFLEX: &[Entry] = &[
    (
        Figure::Face("green"),
        "Round green",
        "+1 for every hit, so hit it again. −1 if it gets away.",
    ),
    (Figure::Face("grey"), "Square grey", "−2. Let it sleep."),
    (Figure::Face("red"), "Spiky red", "Game over. Hands off!"),
    (
        Figure::Face("win"),
        "Classic",
        "“Hit to win” is +1, “hit to lose” is −5. Pause to end the run.",
    ),
];

const COIN_RUSH: &[Entry] = &[
    (
        Figure::Sprite(Art::COIN),
        "Coin",
        "+1. Every 100th adds 5 seconds.",
    ),
    (
        Figure::Sprite(Art::MAGPIE_WIND_UP),
        "Magpie",
        "Winds up before each throw. Watch where.",
    ),
    (
        Figure::Sprite(Art::POISON),
        "Poison mushroom",
        "Paralyses you for 2 seconds.",
    ),
    (
        Figure::Sprite(Art::STAR),
        "Star",
        "Poison cannot touch you for a while.",
    ),
    (
        Figure::Sprite(Art::MUSHROOM),
        "Good mushroom",
        "Grow big, and catch more.",
    ),
    (
        Figure::Sprite(Art::JUMP),
        "You",
        "Hold jump to go higher. Run off one side to come in at the other.",
    ),
];

const RACCOON: &[Entry] = &[
    (
        Figure::Sprite(Art::FLY),
        "You",
        "Three lives, but one fall ends it all.",
    ),
    (
        Figure::Sprite(Art::STAR),
        "Star",
        "+1. The best trails are risky.",
    ),
    (
        Figure::Sprite(Art::MUSHROOM),
        "Mushroom",
        "Gives back a life.",
    ),
    (
        Figure::Sprite(Art::HORNET),
        "Hornet",
        "Flies straight at its own pace.",
    ),
    (Figure::Sprite(Art::PUFFER), "Puffer", "Bobs up and down."),
    (
        Figure::Sprite(Art::HAWK_HOVER),
        "Hawk",
        "Gives a warning, then dives.",
    ),
    (
        Figure::Sprite(Art::THORN_CLOUD),
        "Thorn clouds",
        "A wall. Find the gap.",
    ),
    (Figure::Sprite(Art::BAT), "Bats", "Come in flocks."),
];

/// The Instructions button, and the how-to-play dialog that it opens.
#[component]
pub fn Instructions(game: GameKind) -> impl IntoView {
    let open = RwSignal::new(false);
    let entries = [REFLEX, COIN_RUSH, RACCOON][game as usize];
    view! {
        <Button icon="help" label="Instructions" on_press=move || open.set(true) />
        <Dialog open title="How to play">
            <Controls game />
            <ul class="instructions">{Vec::from_iter(entries.iter().map(entry))}</ul>
        </Dialog>
    }
    .into_any()
}

fn entry((figure, name, text): &Entry) -> AnyView {
    let figure = match *figure {
        Figure::Sprite(art) => view! { <Picture art /> }.into_any(),
        Figure::Face(slug) => {
            view! { <span class="picture face" data-face=slug></span> }.into_any()
        }
    };
    view! { <li>{figure} <Text class="name" text=*name /> <Text text=*text /></li> }.into_any()
}
