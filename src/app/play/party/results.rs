//! The table between rounds, and the podium.

use leptos::prelude::*;
use ringtail_arcade::friends::{Racer, Role, ordinal};
use ringtail_arcade::play::party::{PartyCommand, PartyView, Results, Standing, Step, dressed};
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use super::{Guarded, latest};
use crate::app::browser::paths;
use crate::app::components::{Button, For, Picture, Podium, ShareButton, Text, beat};
use crate::app::hooks::PartyHandle;

#[component]
pub(super) fn Table(party: PartyHandle) -> impl IntoView {
    let results = latest(party, |view| {
        view.results.clone().filter(|_| view.step == Step::Table)
    });
    let is_tallied = Memo::new(move |_| results.get().is_some_and(|it| it.is_tallied));
    let round = latest(party, |view| {
        view.round.clone().filter(|_| view.step == Step::Table)
    });
    let line = move |(line, (standing, name)): (usize, (Standing, String))| {
        let Standing {
            seat,
            place,
            in_round,
            gained,
            head_start,
            line_before,
        } = standing;
        let points = move || (place.score - if is_tallied.get() { 0 } else { gained }).to_string();
        let pose = if in_round.number == 1 {
            Art::CHEER
        } else {
            Art::IDLE
        };
        view! {
            <li
                data-seat=seat
                data-testid="standing"
                data-name=name.clone()
                data-value=place.score
                style=("--lines", (line_before as i32 - line as i32).to_string())
            >
                <Picture art=dressed(pose, seat) />
                <span>
                    <bdi translate="no">{name.clone()}</bdi>
                    <small>
                        {format!("{} with {}", ordinal(in_round.number), in_round.score)}
                        {(head_start > 0).then(|| view! { <em>{format!("+{head_start} head start")}</em> })}
                    </small>
                </span>
                <i>{format!("+{gained}")}</i>
                <b data-beat=move || beat(is_tallied.get().into()) prop:textContent=points></b>
            </li>
        }
    };
    let table = move |Results {
                          table,
                          headline,
                          next,
                          ..
                      }| {
        view! {
            <h2>{headline}</h2>
            <ol class="party-table" class:tallied=is_tallied>
                {table.into_iter().enumerate().map(line).collect_view()}
            </ol>
            <Guarded party>
                <Button
                    class="primary large"
                    icon="play"
                    label=next
                    on_press=move || party.send(PartyCommand::GoOn)
                />
            </Guarded>
            <div class="fuse" style=("--duration", format!("{}ms", PartyView::TABLE_MS))></div>
        }
    };
    view! {
        <Text class="so-far" text=move || round.get().map(|round| round.title()).unwrap_or_default() />
        <For each=move || results.get() key=|it| it.next.clone() children=table />
    }
}

#[component]
pub(super) fn Winners(party: PartyHandle) -> impl IntoView {
    let results = latest(party, |view| {
        view.results.clone().filter(|_| view.step == Step::Podium)
    });
    let shareable = Signal::derive(move || {
        party
            .view
            .read()
            .shareable(paths::address(&paths::path(Route::Party)))
    });
    let podium = move |results: Results| {
        let finisher = |(it, name): &(Standing, String)| {
            (
                it.place,
                Racer {
                    role: Role::Friend,
                    ..Racer::named(name)
                },
            )
        };
        let (finishers, cast) = (results.table.iter().map(finisher).collect(), results.cast());
        view! { <h2>{results.headline}</h2> <Podium finishers pose=Art::CHEER cast /> }
    };
    let offer = move || results.get()?.head_start;
    let label = move || offer().map(|(.., words)| words).unwrap_or_default();
    let give = move || {
        if let Some((seat, points, _)) = offer() {
            party.send(PartyCommand::SetHeadStart(seat, points));
        }
    };
    view! {
        <For each=move || results.get() key=|it| it.headline.clone() children=podium />
        <Text class="so-far" text=move || results.get().map(|it| it.footnote).unwrap_or_default() />
        <Guarded party>
            <Button
                class="primary large"
                icon="again"
                label="Rematch"
                on_press=move || party.send(PartyCommand::GoOn)
            />
            <Show when=move || offer().is_some()><Button class="quiet" icon="heart" label on_press=give /></Show>
            <div class="tools">
                <ShareButton shareable />
                <Button icon="friends" label="Change players" on_press=move || party.send(PartyCommand::EndMatch) />
            </div>
        </Guarded>
    }
}
