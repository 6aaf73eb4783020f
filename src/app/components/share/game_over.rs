use std::sync::Arc;

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::friends::{Shareable, Topic};
use ringtail_arcade::play::Outcome;

use super::{CopyButton, PictureButton, ShareButton, use_message};
use crate::app::browser::paths;
use crate::app::components::{BoardLink, Button, NameField, Show, use_go};

/// A finished run's Share and Watch, with its link folded away. `children` join the small buttons.
#[component]
pub fn ShareRun(outcome: Arc<Outcome>, children: Children) -> impl IntoView {
    let code = match outcome.run.recording().encode() {
        Ok(code) => code,
        Err(reason) => {
            return Either::Left(
                view! { <p class="hint">{reason.to_string()}</p> <div class="row">{children()}</div> },
            );
        }
    };
    let (go, topic) = (use_go(), Topic::Track(outcome.run.track().id()));
    let finishers = outcome.race.iter().flat_map(|race| race.finishers.clone());
    let shareable = Shareable::Own(outcome.run.clone(), finishers.collect());
    let label = if shareable.answered().is_some() {
        "Share your reply"
    } else {
        "Share"
    };
    let shareable = Signal::stored(Some(shareable));
    let message = use_message(shareable);
    let link = move || message.get().map(|message| message.link);
    let (is_unfolded, fold) = (RwSignal::new(false), NodeRef::<html::Details>::new());
    let unfold = move || _ = fold.get_untracked().map(|fold| fold.set_open(true));
    Either::Right(view! {
        <ShareButton class="primary large share" label shareable shows_name=is_unfolded on_dismiss=unfold />
        <div class="row">
            <Button icon="watch" label="Watch" on_press=move || go.run(paths::watch_path(&code)) />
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
