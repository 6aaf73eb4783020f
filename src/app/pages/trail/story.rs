//! Plays a scene of the story over the map, which stays in reach beneath it.

use leptos::prelude::*;
use ringtail_arcade::games::GameKind;
use ringtail_arcade::progress::trail::{Move, Story};
use ringtail_arcade::scene::{Layer, Sheet};

use crate::app::components::{Button, Picture, Show};
use crate::app::context::{use_art, use_audio, use_calm};

/// For less motion it is one picture, which stays until it is closed.
#[component]
pub(super) fn StoryScene(
    story: Story,
    on_end: Callback<()>,
    on_skip: Callback<()>,
) -> impl IntoView {
    let backdrop = GameKind::CoinRush.staging().land_backdrops[story.land() as usize];
    let layers = [3, 2, 1, 0].map(|depth| Layer::file(backdrop, depth));
    let scenery = layers
        .each_ref()
        .map(|file| format!("url({file})"))
        .join(",");
    let sheets =
        [Sheet::RACCOON, Sheet::MAGPIE, Sheet::ITEMS, Sheet::EFFECTS].map(|it| it.address(0));
    let art = use_art([layers, sheets].concat());
    let is_still = use_calm().get_untracked();
    let cast = move || {
        let script = story.script();
        let clock = (!is_still).then(|| {
            view! { <i style=("--ms", format!("{}ms", script.ms())) on:animationend=move |_| on_end.run(())></i> }
        });
        let moves = match is_still {
            true => script.still().copied().collect(),
            false => script.moves,
        };
        view! { {moves.into_iter().map(|step| view! { <Actor step /> }).collect_view()} {clock} }
    };
    let (icon, label, on_press) = match is_still {
        true => ("right", "Go on", on_end),
        false => ("skip", "Skip the story", on_skip),
    };
    view! {
        <div class="story" class:still=is_still data-testid="story">
            <div role="img" aria-label=story.description() style:background-image=scenery>
                <Show when=move || art.are_ready.get()>{cast}</Show>
            </div>
            <Button class="round" icon label on_press />
        </div>
    }
}

#[component]
fn Actor(step: Move) -> impl IntoView {
    let Move {
        art,
        width,
        start_ms,
        ms,
        from,
        to,
        lift,
        faces_left,
        sound,
    } = step;
    let audio = use_audio();
    // Without the small sack that it has in the games.
    let variant = (art.sheet == Sheet::MAGPIE).then_some("unladen");
    let style = format!(
        "--width:{width};--start:{start_ms}ms;--ms:{ms}ms;--x0:{};--y0:{};--x1:{};--y1:{};--lift:{lift};--frames:{}",
        from.0, from.1, to.0, to.1, art.frames
    );
    let begin = move |event: leptos::ev::AnimationEvent| {
        if let Some(sound) = sound.filter(|_| event.animation_name() == "story-travel") {
            audio.play(sound);
        }
    };
    view! {
        <span class="actor" class:left=faces_left style=style on:animationstart=begin><Picture art variant /></span>
    }
}
