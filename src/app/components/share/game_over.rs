use std::sync::Arc;

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::friends::{Shareable, Topic};
use ringtail_arcade::play::Outcome;

use super::{CopyButton, PictureButton, ShareButton, use_message};
use crate::app::components::{BoardLink, NameField, Show};

/// A finished run's Share, with its link folded away. `children` join the small buttons.
#[component]
pub fn ShareRun(outcome: Arc<Outcome>, children: Children) -> impl IntoView {
    if let Err(reason) = outcome.run.recording().encode() {
        return Either::Left(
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
    let message = use_message(shareable);
    let link = move || message.get().map(|message| message.link);
    let (is_unfolded, fold) = (RwSignal::new(false), NodeRef::<html::Details>::new());
    let unfold = move || _ = fold.get_untracked().map(|fold| fold.set_open(true));
    Either::Right(view! {
        <ShareButton class="primary large share" label shareable shows_name=is_unfolded on_dismiss=unfold />
        <div class="row">
            <BoardLink class="round" topic />
            {children()}
        </div>
        <details class="share-link" node_ref=fold on:toggle:target=move |event| is_unfolded.set(event.target().open())>
            <summary>"More"</summary>
            <Show when=move || is_unfolded.get()><NameField /></Show>
            <label class="field text">
                <span>"Link to this run"</span>
                <input
                    type="text"
                    readonly
                    data-testid="share-link"
                    value=link
                    on:focus:target=|event| event.target().select()
                />
            </label>
            <div class="row">
                <CopyButton shareable shows_name=true />
                <PictureButton shareable />
            </div>
        </details>
    })
}
