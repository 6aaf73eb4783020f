use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::games::{Decor, Mode, Surface, Track, describe};
use ringtail_arcade::play::{Readout, RunView};

use super::canvas::CanvasBoard;
use super::course_hud::CourseHud;
use super::reflex::ReflexBoard;
use crate::app::components::{ScoreBoard, Show};
use crate::app::hooks::StageHandle;

/// A game as it is seen, whether played (`run`) or watched.
#[component]
pub fn Board(
    /// Any of those that it will show: they differ only in seed, mode and speed.
    track: Track,
    #[prop(into)] mode: Signal<Option<Mode>>,
    #[prop(into)] readout: Signal<Readout>,
    stage: StageHandle,
    #[prop(optional, into)] run: Option<Signal<RunView>>,
    #[prop(optional)] node_ref: NodeRef<html::Div>,
) -> impl IntoView {
    let (game, decor) = (track.game(), Decor::of(&track));
    // Game Over takes over both numbers.
    let scores = move || {
        view! {
            <Show when=move || run.is_none_or(|run| !run.read().screen.shows_result())>
                <ScoreBoard readout run />
            </Show>
        }
    };
    let surface = match describe(game).surface {
        Surface::Button => {
            let world = track.world();
            Either::Left(
                view! { <ReflexBoard world mode readout stage is_live=run.is_some()>{scores()}</ReflexBoard> },
            )
        }
        Surface::CanvasWithPads | Surface::CanvasToTap => {
            Either::Right(view! { <CanvasBoard decor readout stage>{scores()}</CanvasBoard> })
        }
    };
    let course = track
        .design()
        .is_some()
        .then(|| view! { <CourseHud track readout run /> });
    view! {
        <div class="board" tabindex="-1" node_ref=node_ref aria-busy=move || (!stage.has_art.get()).to_string()>
            {surface}
            {course}
        </div>
    }
}
