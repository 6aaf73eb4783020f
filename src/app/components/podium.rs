use leptos::prelude::*;
use ringtail_arcade::play::Finisher;
use ringtail_arcade::scene::Art;

use super::Picture;

/// Everyone in a race, best first. The player stands in `pose`.
#[component]
pub fn Podium(finishers: Vec<Finisher>, pose: Art) -> impl IntoView {
    let step = |finisher: Finisher| {
        let art = if finisher.is_player { pose } else { Art::IDLE };
        view! {
            <li data-place=finisher.place class:you=finisher.is_player>
                <Picture art />
                <bdi translate=if finisher.is_player { "yes" } else { "no" }>{finisher.name}</bdi>
                " "
                <b class="step" data-place=finisher.place>{finisher.score}</b>
            </li>
        }
    };
    view! { <ol class="podium">{finishers.into_iter().map(step).collect_view()}</ol> }
}
