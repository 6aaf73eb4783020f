//! A party on screen: the players' corners, round a board or a panel.

mod corner;
mod devices;
mod lobby;
mod results;

use leptos::either::Either;
use leptos::ev;
use leptos::prelude::*;
use ringtail_arcade::friends::Round;
use ringtail_arcade::games::{Decor, Surface, Track, describe};
use ringtail_arcade::play::party::{PartyCommand, PartyView, RoundView, SEATS, Step, dressed};
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use super::reflex::ReflexBoard;
use super::wiring::use_requests;
use crate::app::browser::{dom, paths};
use crate::app::components::{ArcadeCanvas, Button, For, Link, Panel, Picture, Show, Text, Value};
use crate::app::context::{use_calm, use_music, use_store};
use crate::app::hooks::{PartyHandle, use_focus, use_party, use_stage};
use corner::Corner;
use lobby::Lobby;
use results::{Table, Winners};

/// On the `chosen` courses, if there are any.
#[component]
pub fn PartyScreen(chosen: Vec<Round>) -> impl IntoView {
    let stage = use_stage(use_calm());
    let party = use_party(
        chosen,
        stage,
        use_store().data,
        use_requests(stage, None, None),
    );
    use_music(move || party.music.get());
    devices::listen(party);

    let (is_live, board) = (party.select(PartyView::is_live), NodeRef::new());
    use_focus(is_live, board);
    let is_at = move |step| {
        let is_at = party.select(move |view| view.step == step && !view.is_paused);
        move || is_at.get()
    };
    let input = party.select(|view| match view.is_guarded {
        _ if view.is_live() => "game",
        true => "guarded",
        false => "menu",
    });
    let (course, count) = (
        party.select(|view| view.board.clone()),
        party.select(|view| view.count),
    );
    let card = party.select(|view| {
        let is_due = view.is_live() && view.step == Step::Countdown;
        view.round.clone().filter(|_| is_due)
    });
    let prevent_fling = move |event: ev::TouchEvent| {
        if dom::is_within(&event, ".corner, .board") {
            dom::prevent_fling(event);
        }
    };
    let pause = move || party.send(PartyCommand::Away);
    let can_pause =
        party.select(|view| view.is_live() || view.step == Step::Table && !view.is_paused);
    view! {
        <main
            class="game party"
            class:live=is_live
            class:in-match=party.select(|view| !matches!(view.step, Step::Lobby | Step::Podium))
            class:thumbs=party.select(|view| view.seats.iter().flatten().any(|seat| seat.has_thumb_pads))
            data-game=move || course.read().as_ref().map(|(_, track, _)| track.game().slug())
            data-phase=party.select(|view| view.phase().slug())
            data-step=party.select(|view| view.step.slug())
            data-round=party.select(|view| view.round.as_ref().map(|round| round.number))
        >
            <div class="arena" data-input=input on:touchmove=prevent_fling>
                <h1 class="unseen">{Route::Party.title()}</h1>
                <div
                    class="board"
                    tabindex="-1"
                    node_ref=board
                    aria-busy=move || (course.read().is_some() && !stage.has_art.get()).to_string()
                >
                    <Show when=move || course.read().is_none()><div class="fairground"></div></Show>
                    <For each=move || course.get() key=|(load, ..)| *load let((_, track, decor))>
                        <Course party track decor />
                    </For>
                </div>
                {(0..SEATS).map(|seat| view! { <Corner party seat /> }).collect_view()}
                <Show when=move || can_pause.get()>
                    <Button class="round pause" icon="pause" label="Pause" on_press=pause />
                </Show>
                <Show when=move || is_live.get() && course.read().is_some()>
                    <Value
                        id="time"
                        class="party-clock"
                        label="Time"
                        value=Signal::derive(move || party.readout.read().status.seconds as i32)
                    />
                </Show>
                <For each=move || card.get() key=|round| round.number let:round><RoundCard round /></For>
                <For each=move || count.get().filter(|_| is_live.get()) key=|count| *count let:count>
                    <p class="countdown">{count}</p>
                </For>
                <Show when=is_at(Step::Finish)><p class="bell">"Time!"</p></Show>
                <Panel open=is_at(Step::Lobby) class="lobby" label="Lobby"><Lobby party /></Panel>
                <Panel open=is_at(Step::Pass) class="pass" label="Next turn"><Pass party /></Panel>
                <Panel open=is_at(Step::Table) class="tally" label="Table"><Table party /></Panel>
                <Panel open=is_at(Step::Podium) class="winners" label="Podium"><Winners party /></Panel>
                <Panel open=move || party.view.read().is_paused class="paused" label="Paused">
                    <PauseMenu party />
                </Panel>
            </div>
        </main>
    }
}

#[component]
fn Course(party: PartyHandle, track: Track, decor: Decor) -> impl IntoView {
    let (stage, readout, mode) = (party.stage, party.readout.into(), Signal::stored(None));
    match describe(track.game()).surface {
        Surface::Button => Either::Left(
            view! { <ReflexBoard world=track.world() mode readout stage is_live=true>""</ReflexBoard> },
        ),
        _ => Either::Right(view! { <ArcadeCanvas decor look=0 stage /> }),
    }
}

#[component]
fn RoundCard(round: RoundView) -> impl IntoView {
    view! {
        <div class="round-card" class:double=round.counts_double>
            <p class="which">{round.title()}</p>
            <h2>{round.game.title()}</h2>
            <p>{round.advice()}</p>
        </div>
    }
}

/// A panel's buttons, which take no press while the players may still be mashing theirs.
#[component]
fn Guarded(party: PartyHandle, children: Children) -> impl IntoView {
    view! { <div class="guarded" inert=party.select(|view| view.is_guarded)>{children()}</div> }
}

/// The last that `part` gave, so that a fading panel does not go blank.
fn latest<T>(party: PartyHandle, part: fn(&PartyView) -> Option<T>) -> Memo<Option<T>>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |last: Option<&Option<T>>| part(&party.view.read()).or_else(|| last?.clone()))
}

#[component]
fn Pass(party: PartyHandle) -> impl IntoView {
    let turn = latest(party, |view| {
        let has_turn = |&seat: &usize| view.seats[seat].as_ref().is_some_and(|it| it.has_turn);
        Some((
            view.turn.clone()?,
            Vec::from_iter((0..SEATS).filter(has_turn)),
        ))
    });
    let cast = move || turn.get().unwrap_or_default().1;
    view! {
        <div class="row">
            <For each=cast key=|seat| *seat let:seat><Picture art=dressed(Art::CHEER, seat) /></For>
        </div>
        <h2 prop:textContent=move || turn.get().unwrap_or_default().0></h2>
        <p class="so-far">"Coin Rush goes by turns. Beat the ghosts!"</p>
        <Guarded party>
            <Button class="primary large" icon="play" label="Start" on_press=move || party.send(PartyCommand::GoOn) />
        </Guarded>
    }
}

#[component]
fn PauseMenu(party: PartyHandle) -> impl IntoView {
    let obstacle = party.select(|view| view.obstacle.clone());
    let round = latest(party, |view| view.round.as_ref().map(RoundView::title));
    view! {
        <h2>"Paused"</h2>
        <div role="status"><Text class="so-far" text=move || obstacle.get().or(round.get()).unwrap_or_default() /></div>
        <Guarded party>
            <Button
                class="primary large"
                icon="play"
                label="Resume"
                attr:disabled=move || obstacle.read().is_some()
                on_press=move || party.send(PartyCommand::GoOn)
            />
            <div class="tools">
                <Button icon="race" label="End match" on_press=move || party.send(PartyCommand::EndMatch) />
                <Link icon="home" label="Home" href=paths::path(Route::Home) />
            </div>
        </Guarded>
    }
}
