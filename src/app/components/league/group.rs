//! Choosing a group, saying who is in it, and sharing with it.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use ringtail_arcade::engine::Player;
use ringtail_arcade::friends::{Group, GroupId, People, Shareable};

use crate::app::browser::device;
use crate::app::components::{Choice, Popup, ShareButton};
use crate::app::context::use_store;

/// The one of `groups` that is `picked`, or else the first, or else the loose people.
pub(super) fn use_group(groups: Memo<Vec<Group>>, picked: Signal<Option<GroupId>>) -> Memo<Group> {
    let store = use_store();
    Memo::new(move |_| {
        let groups = groups.read();
        let group = groups
            .iter()
            .find(|it| Some(it.id) == picked.get())
            .or(groups.first());
        group.cloned().unwrap_or_else(|| Group::loose(&store.get()))
    })
}

/// It shows only where there is more than one.
#[component]
pub(super) fn GroupChoice(
    groups: Memo<Vec<Group>>,
    group: Memo<Group>,
    on_pick: Callback<GroupId>,
) -> impl IntoView {
    let names = Memo::new(move |_| {
        Vec::from_iter(groups.read().iter().map(|it| (it.id, it.name().to_owned())))
    });
    let selected = Signal::derive(move || group.read().id);
    move || {
        let names = names.get();
        let options = Vec::from_iter(names.iter().map(|(id, _)| *id));
        let label = move |id| {
            let name = names
                .iter()
                .find(|(other, _)| *other == id)
                .map(|(_, name)| name.clone());
            view! { <bdi translate="no">{name}</bdi> }
        };
        let on_pick = move |id| on_pick.run(id);
        (options.len() > 1).then(
            || view! { <Choice class="chips" legend="Group" options label selected on_pick /> },
        )
    }
}

/// Share for one group's table. The loose people are first made a group, by asking who belongs.
#[component]
pub fn GroupShare(
    #[prop(into)] group: Signal<Group>,
    /// The friends in the table.
    #[prop(into)]
    friends: Signal<Vec<Player>>,
    shareable: Signal<Option<Shareable>>,
    label: &'static str,
    on_made: Callback<GroupId>,
) -> impl IntoView {
    let (open, is_asking) = (RwSignal::new(false), RwSignal::new(false));
    let must_ask = move || {
        let is_cup = matches!(*shareable.read(), Some(Shareable::Cup(_)));
        group.read().is_loose() && (is_cup || !friends.read().is_empty())
    };
    let press = move || {
        if must_ask() {
            is_asking.set(true)
        } else {
            open.set(true)
        }
    };
    let made = move |id| {
        is_asking.set(false);
        on_made.run(id);
        open.set(true);
    };
    let shareable = Signal::derive(move || shareable.get().filter(|_| !must_ask()));
    view! {
        <ShareButton label shareable open on_press=press />
        <Popup open=is_asking title="Who is in this chat?">
            <GroupEditor group=group.get_untracked() suggested=friends.get_untracked() on_done=made />
        </Popup>
    }
}

/// A group's name and people. From the loose people it makes a new group.
#[component]
pub fn GroupEditor(
    group: Group,
    /// Those who are ticked at first in a new group.
    #[prop(optional)]
    suggested: Vec<Player>,
    #[prop(into)] on_done: Callback<GroupId>,
) -> impl IntoView {
    let (store, is_new) = (use_store(), group.is_loose());
    let (now, name) = (store.untracked(), if is_new { "" } else { group.name() });
    let (people, name) = (People::of(&now), RwSignal::new(name.to_owned()));
    let id = if is_new {
        GroupId::draw(&now)
    } else {
        group.id
    };
    let everyone = Vec::from_iter(
        group
            .candidates(&now, &suggested)
            .into_iter()
            .map(|(player, was_in)| (player, was_in, RwSignal::new(was_in))),
    );
    let persons = Vec::from_iter(everyone.iter().map(|(player, ..)| people.person(player)));
    let boxes = Vec::from_iter(everyone.iter().zip(&persons).map(|(&(_, _, is_in), who)| {
        let label = people.label(who, &persons).to_string();
        view! { <label><input type="checkbox" bind:checked=is_in /> <bdi translate="no">{label}</bdi></label> }
    }));
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let those = |is_in: bool| {
            let changed = everyone
                .iter()
                .filter(|it| it.2.get() == is_in && (is_new || it.1 != is_in));
            Vec::from_iter(changed.map(|(player, ..)| player.clone()))
        };
        store.change(|store| match is_new {
            true => _ = Group::make(store, id, &name.get(), &those(true), device::today()),
            false => {
                group.clone().rename(store, &name.get());
                group.clone().set_members(store, &those(true), true);
                group.clone().set_members(store, &those(false), false);
            }
        });
        on_done.run(id);
    };
    view! {
        <form class="group-editor" on:submit=save>
            <label class="field text">
                <span>"Group name"</span>
                <input type="text" dir="auto" autocomplete="off" placeholder="Family, Work…" bind:value=name />
            </label>
            <div class="people" role="group" aria-label="People">{boxes}</div>
            <p class="hint">"Only these people’s names and scores are sent to this group."</p>
            <button class="button primary large" data-icon="check">"Done"</button>
        </form>
    }
}
