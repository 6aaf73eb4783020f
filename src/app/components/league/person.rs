//! What can be done with one row: pass its run on, rename or merge its player, or remove it.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::{
    CheckedRun, Friends, League, Parcel, Player, Standing, Topic, Who, isolated, or_friend,
};

use super::standings::Name;
use crate::app::browser::focus;
use crate::app::components::{
    Button, CopyButton, MedalBadge, PictureButton, RunButtons, ShareButton,
};
use crate::app::context::{use_notices, use_save};

/// Makes a change, and says so in these words.
type Edit = Callback<(&'static str, Box<dyn FnOnce(&mut Friends)>)>;

#[component]
pub(super) fn Person(
    league: Memo<League>,
    row: Standing,
    topic: Option<Topic>,
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let (save, notices) = (use_save(), use_notices());
    let edit = Edit::new(move |(done, change)| {
        is_open.set(false);
        save.change_friends(change);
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
            <Merge league player edit />
        }),
        Who::Me => None,
    };
    let merged = league
        .read_untracked()
        .friends()
        .people
        .merged_into(&row.who);
    let separate = move |player: Player| {
        let label = format!("Separate from {}", isolated(or_friend(&player.name)));
        let press = move || {
            let player = player.clone();
            edit.run((
                "Separated",
                Box::new(move |friends| friends.people.separate(&player)),
            ));
        };
        view! { <Button label on_press=press /> }
    };
    let remove = topic.filter(|_| row.is_removable).map(|topic| {
        let row = row.clone();
        let press = move || {
            let row = row.clone();
            edit.run((
                "Removed",
                Box::new(move |friends| friends.remove(topic, &row)),
            ));
        };
        view! { <Button class="danger" icon="trash" label="Remove" on_press=press /> }
    });
    view! {
        <div class="person"><Name label=row.label /> <b class="points">{row.score}</b></div>
        {runs}
        {friend}
        <div class="row">{merged.into_iter().map(separate).collect_view()} {remove}</div>
    }
}

#[component]
fn PassOn(run: CheckedRun, is_own: bool) -> impl IntoView {
    let parcel = Signal::stored(run.signed().map(|signed| match is_own {
        true => Parcel::own(signed.replay, run.score),
        false => Parcel::Theirs {
            run: signed,
            score: run.score,
        },
    }));
    view! {
        <div class="row tight">
            <ShareButton class="primary" parcel />
            <CopyButton parcel />
            <PictureButton parcel />
        </div>
    }
}

#[component]
fn DailyRun(run: CheckedRun) -> impl IntoView {
    let game = run.track.game().title();
    view! {
        <li>
            <MedalBadge mode=run.track.setup().mode score=run.score />
            <p class="points">{run.score}</p>
            <p class="hint">{game}</p>
            {(run.ticks > 0).then(|| view! { <RunButtons code=run.code about=game.into() /> })}
        </li>
    }
}

#[component]
fn Rename(player: Player, name: String, edit: Edit) -> impl IntoView {
    let (typed, player) = (RwSignal::new(name), StoredValue::new(player));
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        let (player, name) = (player.get_value(), typed.get_untracked());
        edit.run((
            "Renamed",
            Box::new(move |friends| friends.people.rename(&player, &name)),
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
fn Merge(league: Memo<League>, player: Player, edit: Edit) -> impl IntoView {
    let this = Who::Friend(player.clone());
    let league = league.read_untracked();
    let (others, options): (Vec<_>, Vec<_>) = league
        .everyone()
        .filter(|(who, _)| **who != this)
        .enumerate()
        .map(|(index, (who, label))| {
            let text = if *who == Who::Me {
                "Me".into()
            } else {
                label.to_string()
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
                Box::new(move |friends| friends.people.merge(&player, &other)),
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
