//! Before a match: starting it, adding bots, and what may be changed about a seat.

use leptos::prelude::*;
use ringtail_arcade::games::bots::Skill;
use ringtail_arcade::play::party::{HEAD_STARTS, Hands, PartyCommand, SEATS, skill_title};
use ringtail_arcade::scene::Art;

use crate::app::components::{Button, Choice, For, Picture, Popup, ShortTextField, Show, Text};
use crate::app::hooks::PartyHandle;

#[component]
pub(super) fn Lobby(party: PartyHandle) -> impl IntoView {
    let seated =
        party.select(|view| Vec::from_iter((0..SEATS).filter(|&seat| view.seats[seat].is_some())));
    let (edited, is_editing) = (RwSignal::new(0), RwSignal::new(false));
    let chip = move |seat: usize| {
        let title = party.select(move |view| {
            view.seats[seat]
                .as_ref()
                .map(|it| format!("Change {}", it.title))
        });
        let edit = move |_| {
            edited.set(seat);
            is_editing.set(true);
        };
        view! {
            <button type="button" class="button seat-chip" data-seat=seat data-icon="edit" on:click=edit>
                <Picture art=Art::SEAT_MARK.frame(seat as u32) />
                <span class="unseen" prop:textContent=title></span>
            </button>
        }
    };
    let pitch = party.select(|view| view.pitch.clone());
    view! {
        <h2>"Party"</h2>
        <Text class="so-far" text=move || pitch.get() />
        <div class="row seat-chips">
            <For each=move || seated.get() key=|seat| *seat children=chip />
            <Show when=move || { seated.read().len() < SEATS }>
                <Button label="Add a bot" on_press=move || party.send(PartyCommand::AddBot) />
            </Show>
        </div>
        <Button
            class="primary large"
            icon="play"
            label="Start"
            attr:disabled=party.select(|view| !view.can_start)
            on_press=move || party.send(PartyCommand::GoOn)
        />
        <Popup open=is_editing title="Player"><SeatForm party seat=edited.get_untracked() open=is_editing /></Popup>
    }
}

#[component]
fn SeatForm(party: PartyHandle, seat: usize, open: RwSignal<bool>) -> impl IntoView {
    let taken = party.select(move |view| view.seats[seat].as_ref().map(|it| it.seat.clone()));
    let skill = Memo::new(move |_| match taken.get()?.hands {
        Hands::Bot(skill) => Some(skill),
        _ => None,
    });
    let name = move || {
        view! {
            <ShortTextField
                id="seat-name"
                label="Name"
                placeholder="Optional"
                kept=Signal::derive(move || taken.get().map(|it| it.name).unwrap_or_default())
                on_type=move |name| party.send(PartyCommand::Rename(seat, name))
                on_enter=move || open.set(false)
            />
        }
    };
    let leave = move || {
        open.set(false);
        party.send(PartyCommand::Leave(seat));
    };
    view! {
        <div class="seat-form">
            <Show when=move || skill.get().is_some() fallback=name>
                <Choice
                    legend="The bot’s skill"
                    options=Skill::ALL.to_vec()
                    label=skill_title
                    selected=Signal::derive(move || skill.get().unwrap_or(Skill::Slow))
                    on_pick=move |skill| party.send(PartyCommand::SetSkill(seat, skill))
                />
            </Show>
            <Choice
                legend="Head start, in points"
                options=HEAD_STARTS.to_vec()
                label=|points| if points == 0 { "None".into() } else { format!("+{points}") }
                selected=Signal::derive(move || taken.get().map_or(0, |it| it.head_start))
                on_pick=move |points| party.send(PartyCommand::SetHeadStart(seat, points))
            />
            <div class="row">
                <Button class="primary" icon="check" label="Done" on_press=move || open.set(false) />
                <Button icon="close" label="Leave the seat" on_press=leave />
            </div>
        </div>
    }
}
