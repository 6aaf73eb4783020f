use leptos::prelude::*;
use ringtail_arcade::friends::{Finisher, Role};
use ringtail_arcade::scene::Art;

use super::Picture;

/// Everyone in a race, best first. The player stands in `pose`.
#[component]
pub fn Podium(
    finishers: Vec<Finisher>,
    pose: Art,
    /// Each one's own picture, where they have them.
    #[prop(optional)]
    cast: Vec<Art>,
) -> impl IntoView {
    let step = |(index, (place, racer)): (usize, Finisher)| {
        let is_player = racer.role == Role::Player;
        let usual = if is_player { pose } else { Art::IDLE };
        let art = cast.get(index).copied().unwrap_or(usual);
        view! {
            <li data-place=place.number class:you=is_player>
                <Picture art />
                <bdi translate=if is_player { "yes" } else { "no" }>{racer.label}</bdi>
                " "
                <b class="step" data-place=place.number>{place.score}</b>
            </li>
        }
    };
    view! { <ol class="podium">{finishers.into_iter().enumerate().map(step).collect_view()}</ol> }
}
