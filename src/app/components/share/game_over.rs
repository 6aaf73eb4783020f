use std::sync::Arc;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use ringtail_arcade::friends::{Shareable, Topic};
use ringtail_arcade::play::Outcome;

use super::{ShareButton, ShareLink};
use crate::app::components::BoardLink;

/// As a context, it takes Share off Game Over: the run goes out with its cup's table.
#[derive(Clone, Copy)]
pub struct SharedElsewhere;

/// A finished run's Share. `children` join the small buttons.
#[component]
pub fn ShareRun(outcome: Arc<Outcome>, children: Children) -> impl IntoView {
    if use_context::<SharedElsewhere>().is_some() {
        return EitherOf3::A(view! { <div class="row">{children()}</div> });
    }
    if let Err(reason) = outcome.run.recording().encode() {
        return EitherOf3::B(
            view! { <p class="hint">{reason.to_string()}</p> <div class="row">{children()}</div> },
        );
    }
    let topic = Topic::Track(outcome.run.track().id());
    let finishers = outcome.race.iter().flat_map(|race| race.finishers.clone());
    let shareable = Shareable::Own(outcome.run.clone(), finishers.collect());
    let label = match shareable.answered() {
        Some((place, _)) if place.score > outcome.run.score() => "Share a rematch",
        Some(_) => "Share your reply",
        None => "Share",
    };
    let shareable = Signal::stored(Some(shareable));
    EitherOf3::C(view! {
        <ShareButton class="primary large share" label shareable />
        <div class="row">
            <BoardLink class="round" topic />
            {children()}
        </div>
        <ShareLink shareable />
    })
}
