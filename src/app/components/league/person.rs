//! What can be done with one row: pass its run on, rename or merge its player, or remove it.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::engine::Player;
use ringtail_arcade::friends::{People, SavedRun, Shareable, Standing, Who, isolated, or_friend};
use ringtail_arcade::link::Head;
use ringtail_arcade::store::Store;

use super::standings::Name;
use crate::app::browser::focus;
use crate::app::components::{Button, MedalBadge, RunButtons, ShareButton};
use crate::app::context::{use_notices, use_store};

/// Makes a change, and says so in these words.
type Edit = Callback<(&'static str, Box<dyn FnOnce(&Store)>)>;

#[component]
pub(super) fn Person(row: Standing, is_open: RwSignal<bool>) -> impl IntoView {
    let (store, notices) = (use_store(), use_notices());
    let edit = Edit::new(move |(done, change)| {
        is_open.set(false);
        store.change(change);
        notices.announce(done);
        // The row that had focus is drawn anew.
        spawn_local(async { focus::move_to(focus::SCREEN) });
    });
    let runs = match &row.runs[..] {
        [run] => view! { <PassOn run=run.clone() is_own=row.who == Who::Me /> }.into_any(),
        legs => view! {
            <ul class="runs wide">{legs.iter().cloned().map(|run| view! { <DailyRun run /> }).collect_view()}</ul>
        }.into_any(),
    };
    let friend = match row.who.clone() {
        Who::Friend(player) => Some(view! {
            <Rename player=player.clone() name=row.label.name.clone() edit />
            <Merge player edit />
        }),
        Who::Me => None,
    };
    let merged = People::of(&store.untracked()).merged_into(&row.who);
    let separate = move |player: Player| {
        let label = format!("Separate from {}", isolated(or_friend(&player.name)));
        let press = move || {
            let player = player.clone();
            edit.run((
                "Separated",
                Box::new(move |store| People::separate(store, &player)),
            ));
        };
        view! { <Button label on_press=press /> }
    };
    let remove = row.is_removable().then(|| {
        let row = row.clone();
        let press = move || {
            let row = row.clone();
            edit.run(("Removed", Box::new(move |store| row.remove(store))));
        };
        view! { <Button class="danger" icon="trash" label="Remove" on_press=press /> }
    });
    view! {
        <div class="person"><Name label=row.label /> <b class="points">{row.place.score}</b></div>
        {runs}
        {friend}
        <div class="row">{merged.into_iter().map(separate).collect_view()} {remove}</div>
    }
}

#[component]
fn PassOn(run: SavedRun, is_own: bool) -> impl IntoView {
    let shareable = Signal::derive(move || {
        let run = run.recording()?.verify();
        Some(if is_own {
            Shareable::Own(run, Vec::new())
        } else {
            Shareable::Theirs(run)
        })
    });
    view! { <ShareButton class="primary" shareable /> }
}

#[component]
fn DailyRun(run: SavedRun) -> impl IntoView {
    let track = Head::decode(&run.code).ok()?.track;
    let (game, medal) = (track.game().title(), track.mode()?.medal(run.score));
    Some(view! {
        <li>
            <MedalBadge medal />
            <p class="points">{run.score}</p>
            <p class="hint">{game}</p>
            {(run.ticks > 0).then(|| view! { <RunButtons code=run.code about=game.into() /> })}
        </li>
    })
}

#[component]
fn Rename(player: Player, name: String, edit: Edit) -> impl IntoView {
    let (typed, player) = (RwSignal::new(name), StoredValue::new(player));
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        let (player, name) = (player.get_value(), typed.get_untracked());
        edit.run((
            "Renamed",
            Box::new(move |store| People::rename(store, &player, &name)),
        ));
    };
    view! {
        <form class="inline" on:submit=rename>
            <label class="field text">
                <span>"Name on this device"</span>
                <input type="text" dir="auto" autocomplete="off" bind:value=typed />
            </label>
            <button class="button">"Rename"</button>
        </form>
    }
}

#[component]
fn Merge(player: Player, edit: Edit) -> impl IntoView {
    let this = Who::Friend(player.clone());
    let people = People::of(&use_store().untracked());
    let (others, options): (Vec<_>, Vec<_>) = people
        .everyone()
        .filter(|who| **who != this)
        .enumerate()
        .map(|(index, who)| {
            let text = if *who == Who::Me {
                "Me".into()
            } else {
                people.label(who, &[]).to_string()
            };
            (
                who.clone(),
                view! { <option value=index translate="no">{text}</option> },
            )
        })
        .unzip();
    let picked = RwSignal::new(String::new());
    let merge = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(other) = picked
            .get_untracked()
            .parse()
            .ok()
            .and_then(|index: usize| others.get(index))
        {
            let (player, other) = (player.clone(), other.clone());
            edit.run((
                "Merged",
                Box::new(move |store| People::merge(store, &player, &other)),
            ));
        }
    };
    view! {
        <form class="inline" on:submit=merge>
            <label class="field text">
                <span>"Same person as"</span>
                <select class="box" required on:change:target=move |event| picked.set(event.target().value())>
                    <option value="">"Choose…"</option>
                    {options}
                </select>
            </label>
            <button class="button">"Merge"</button>
        </form>
    }
}
