//! One seat's corner of the screen: a place to join, a button, and a score.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use ringtail_arcade::engine::Control;
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::play::party::{
    Hands, PartyCommand, SeatView, Step, Tile, dressed, skill_title,
};
use ringtail_arcade::scene::Art;

use crate::app::components::{For, Picture, Show, beat};
use crate::app::context::{Device, Intent, use_input};
use crate::app::hooks::PartyHandle;
use crate::app::play::canvas::Pad;

#[component]
pub(super) fn Corner(party: PartyHandle, seat: usize) -> impl IntoView {
    let taken = party.select(move |view| view.seats[seat].clone());
    let is = move |test: fn(&SeatView) -> bool| {
        Memo::new(move |_| taken.read().as_ref().is_some_and(test))
    };
    let (is_taken, has_thumb_pads) = (is(|_| true), is(|it| it.has_thumb_pads));
    let press = move |event: PointerEvent| {
        if event.button() == 0 && !has_thumb_pads.get_untracked() {
            let (control, source) = (Control::Action, Intent::pointer(&event));
            party.send(PartyCommand::Touch {
                seat,
                control,
                source,
            });
        }
    };
    view! {
        <div
            class="corner"
            class:taken=is_taken
            class:touch=is(|it| it.seat.hands == Hands::Corner)
            class:asks=is(|it| it.shows_controls)
            class:has-turn=is(|it| it.has_turn)
            class:unplugged=is(|it| it.is_unplugged)
            data-seat=seat
            data-testid=move || is_taken.get().then_some("seat")
            data-name=move || taken.get().map(|it| it.title)
            on:pointerdown=press
        >
            <Show when=move || is_taken.get() fallback=move || view! { <Vacancy seat /> }>
                <Player party seat taken />
            </Show>
            <Show when=move || has_thumb_pads.get()><Thumbs party seat /></Show>
        </div>
    }
}

#[component]
fn Vacancy(seat: usize) -> impl IntoView {
    let device = use_input().device;
    let how = move || match device.get() {
        Device::Touch => "Touch to join",
        Device::Keyboard => "Press any key",
        Device::Gamepad => "Press A",
    };
    view! {
        <div class="tile">
            <div class="figure"><Picture art=dressed(Art::BLINK, seat) /></div>
            <p prop:textContent=how></p>
        </div>
    }
}

#[component]
fn Player(party: PartyHandle, seat: usize, taken: Memo<Option<SeatView>>) -> impl IntoView {
    let of_tile =
        move |part: fn(Tile) -> Option<i32>| Memo::new(move |_| part(party.tiles[seat].get()));
    let (score, back_in) = (
        of_tile(|it| it.score),
        of_tile(|it| Some(it.back_in? as i32)),
    );
    let (lives, leads) = (
        of_tile(|it| Some(it.lives.into())),
        of_tile(|it| it.leads.then_some(1)),
    );
    let words = move |part: fn(SeatView) -> String| {
        Memo::new(move |_| taken.get().map(part).unwrap_or_default())
    };
    let is_in_lobby = party.select(|view| view.step == Step::Lobby);
    let notes = words(|it| {
        let skill = match it.seat.hands {
            Hands::Bot(skill) => Some(skill_title(skill).into()),
            _ => it.is_unplugged.then(|| "Unplugged".into()),
        };
        let head_start =
            (it.seat.head_start > 0).then(|| format!("+{} head start", it.seat.head_start));
        Vec::from_iter(skill.into_iter().chain(head_start)).join(" · ")
    });
    let caps = Memo::new(move |_| {
        taken
            .get()
            .filter(|it| it.shows_controls)
            .map(|it| (it.caps, it.has_thumb_pads))
    });
    let face = Memo::new(move |_| party.readout.read().ring.map(|ring| ring.face.slug()));
    let text = |number: Memo<Option<i32>>| {
        move || number.get().map(|it| it.to_string()).unwrap_or_default()
    };
    view! {
        <div class="tile" class:out=move || back_in.get().is_some() class:leads=move || leads.get().is_some()>
            <div class="figure" data-beat=move || beat(party.tiles[seat].get().presses)>
                <Picture art=dressed(Art::IDLE, seat) />
                <span class="face" data-face=face></span>
                <b class="back-in" prop:textContent=text(back_in)></b>
            </div>
            <div class="count">
                <Picture art=Art::SEAT_MARK.frame(seat as u32) />
                <b data-testid="seat-score" data-value=score prop:textContent=text(score)></b>
                <bdi translate="no" prop:textContent=words(|it| it.title)></bdi>
                <i class="hearts" style=("--lives", text(lives))></i>
            </div>
            <Show when=move || is_in_lobby.get()><small prop:textContent=notes></small></Show>
            <For each=move || caps.get().filter(|(_, has_pads)| !has_pads) key=Clone::clone let((caps, _))>
                <Caps caps />
            </For>
        </div>
    }
}

/// With none, it is the corner itself that is to be pressed.
#[component]
fn Caps(caps: Vec<String>) -> impl IntoView {
    let tap = caps
        .is_empty()
        .then(|| view! { <kbd data-icon="tap"><span>"Tap"</span></kbd> });
    let caps = caps
        .into_iter()
        .map(|cap| view! { <kbd translate="no">{cap}</kbd> });
    view! { <p class="caps">{tap} {caps.collect_view()}</p> }
}

#[component]
fn Thumbs(party: PartyHandle, seat: usize) -> impl IntoView {
    let pad = move |(action, icon, control)| {
        let send = Callback::new(move |intent| match intent {
            Intent::Press { source, .. } => party.send(PartyCommand::Touch {
                seat,
                control,
                source,
            }),
            Intent::Release { source } if !party.view.is_disposed() => {
                party.send(PartyCommand::Release { source })
            }
            _ => {}
        });
        view! { <Pad action icon send /> }
    };
    let pads = [
        (Action::Left, "left", Control::Left),
        (Action::Right, "right", Control::Right),
        (Action::Act, "up", Control::Action),
    ];
    view! { <div class="thumb-pads" aria-hidden="true">{pads.map(pad)}</div> }
}
