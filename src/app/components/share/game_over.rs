use std::sync::Arc;

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::friends::{Parcel, Step, Topic};
use ringtail_arcade::play::{Finisher, Outcome};

use super::{CopyButton, PictureButton, ShareButton, use_letter};
use crate::app::browser::paths;
use crate::app::components::{Button, Link, NameField, use_go};
use crate::app::context::{use_remembering, use_save};

/// A finished run's Share and Watch, with its link folded away. `children` join the small buttons.
#[component]
pub fn ShareRun(outcome: Arc<Outcome>, children: Children) -> impl IntoView {
    let code = match outcome.replay.encode() {
        Ok(code) => code,
        Err(reason) => {
            return Either::Left(
                view! { <p class="hint">{reason.to_string()}</p> <div class="row">{children()}</div> },
            );
        }
    };
    let (save, go) = (use_save(), use_go());
    let topic = Topic::of(&outcome.replay.track);
    let has_board = save.data.read_untracked().has_board(topic);
    if has_board {
        // With no links to read, this only puts the player's own bests on their boards.
        let played = vec![(outcome.replay.clone(), outcome.score)];
        use_remembering(String::new(), played);
    }

    let parcel = parcel_of(&outcome);
    let label = if matches!(parcel, Parcel::Own { rival: Some(_), .. }) {
        "Share your reply"
    } else {
        "Share"
    };
    let parcel = Signal::stored(Some(parcel));
    let letter = use_letter(parcel);
    let link = move || letter.get().map(|letter| letter.link);
    let (is_unfolded, fold) = (RwSignal::new(false), NodeRef::<html::Details>::new());
    let unfold = move || _ = fold.get_untracked().map(|fold| fold.set_open(true));
    Either::Right(view! {
        <ShareButton class="primary large share" label parcel shows_name=is_unfolded on_dismiss=unfold />
        <div class="row">
            <Button icon="watch" label="Watch" on_press=move || go.run(paths::watch_path(&code)) />
            {has_board.then(|| view! {
                <Link class="round" icon="friends" label="Board" href=paths::board_path(&topic.key()) />
            })}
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
                <CopyButton parcel shows_name=true />
                <PictureButton parcel />
            </div>
        </details>
    })
}

fn parcel_of(outcome: &Outcome) -> Parcel {
    let race = outcome.race.as_ref().filter(|race| !race.best_rival.is_own);
    let step = |finisher: &Finisher| Step {
        place: finisher.place,
        name: (!finisher.is_player).then(|| finisher.name.clone()),
        score: finisher.score,
    };
    Parcel::Own {
        replay: outcome.replay.clone(),
        score: outcome.score,
        rival: race.map(|race| (race.best_rival.replay.name.clone(), race.best_rival.score)),
        podium: race
            .iter()
            .flat_map(|race| &race.finishers)
            .map(step)
            .collect(),
    }
}
