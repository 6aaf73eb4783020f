//! Making a cup. Every field starts with a good answer, so one tap is enough.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{Cup, Group, GroupId, ROUNDS, Round, Schedule, Season};

use super::picker::{Face, Picker};
use crate::app::browser::{device, paths};
use crate::app::components::{Button, Choice, For, Page, Popup, Show, Text, use_replace};
use crate::app::context::{use_held, use_store};
use crate::app::hooks::use_rounds;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Courses,
    Week,
    Month,
    Dates,
}

/// `codes` are runs, parted by commas, whose courses it starts with.
#[component]
pub(super) fn NewCup(codes: String, group: Option<GroupId>) -> impl IntoView {
    let (linked, is_held) = (use_rounds(&codes), use_held(|| vec![Group::range()]));
    let rounds = move || {
        let rounds = linked.get().filter(|_| is_held.get())?;
        Some(if rounds.is_empty() {
            Round::surprise(device::random())
        } else {
            rounds
        })
    };
    view! {
        <Page title="New cup" class="cups">
            <For each=rounds key=|_| () let:rounds><Form rounds group /></For>
        </Page>
    }
}

#[component]
fn Form(rounds: Vec<Round>, group: Option<GroupId>) -> impl IntoView {
    let (store, replace, today) = (use_store(), use_replace(), device::today());
    let (kind, rounds) = (RwSignal::new(Kind::Courses), RwSignal::new(rounds));
    let (name, group_name) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let fortnight = (1..14).fold(today, |date, _| date.next());
    let (first, last) = (
        RwSignal::new(today.to_string()),
        RwSignal::new(fortnight.to_string()),
    );
    let groups = StoredValue::new(Group::joined(&store.untracked()));
    let new_group = GroupId::draw(&store.untracked());
    let known = Vec::from_iter(groups.read_value().iter().map(|it| it.id));
    let only = known.first().copied().filter(|_| known.len() == 1);
    let group = RwSignal::new(
        group
            .filter(|id| known.contains(id))
            .or(only)
            .unwrap_or(new_group),
    );
    let known_group = move |id| groups.read_value().iter().find(|it| it.id == id).cloned();

    let schedule = Memo::new(move |_| {
        let schedule = match kind.get() {
            Kind::Courses => Schedule::Courses {
                first: today,
                rounds: rounds.get(),
            },
            Kind::Week => Schedule::Weekly,
            Kind::Month => Schedule::Monthly,
            Kind::Dates => match Date::parse(&first.read()).zip(Date::parse(&last.read())) {
                Some((_, last)) if last < today => return Err("The last day has passed."),
                Some((first, last)) => Schedule::Dates(Season { first, last }),
                None => return Err("Choose both dates."),
            },
        };
        schedule.fault().map_or(Ok(schedule), Err)
    });
    let make = move |event: SubmitEvent| {
        event.prevent_default();
        let Ok(schedule) = schedule.get() else { return };
        let cup = Cup::new(group.get(), &name.read(), schedule, today);
        let group = known_group(cup.group).unwrap_or(Group::new(cup.group, &group_name.read()));
        store.change(|store| cup.keep(store, &group));
        replace.run(paths::cup_path(cup.id()));
    };

    let kind_label = |kind| match kind {
        Kind::Courses => "Courses",
        Kind::Week => "Week",
        Kind::Month => "Month",
        Kind::Dates => "Dates",
    };
    let about = move || match kind.get() {
        Kind::Courses => "",
        Kind::Week => "The Dailies from Monday to Sunday. A new cup starts each week.",
        Kind::Month => "The Dailies of this month. A new cup starts each month.",
        Kind::Dates => "The Dailies between two dates.",
    };
    let group_choice = (!known.is_empty()).then(|| {
        let label = move |id| known_group(id).map_or("New group".into(), |it| it.name().to_owned());
        let (options, on_pick) = ([known, vec![new_group]].concat(), move |id| group.set(id));
        view! { <Choice class="chips" legend="For" options label selected=group on_pick /> }
    });
    let usual_name = move || {
        schedule
            .get()
            .map(|it| Cup::usual_name(&it))
            .unwrap_or_default()
    };
    let options = vec![Kind::Courses, Kind::Week, Kind::Month, Kind::Dates];
    view! {
        <form class="card new-cup" on:submit=make>
            <Choice legend="Play" options label=kind_label selected=kind on_pick=move |picked| kind.set(picked) />
            <Text class="hint" text=about />
            <Show when=move || kind.get() == Kind::Courses><Courses rounds /></Show>
            <Show when=move || kind.get() == Kind::Dates>
                <div class="pair">
                    <label class="field text"><span>"First day"</span> <input type="date" bind:value=first /></label>
                    <label class="field text"><span>"Last day"</span> <input type="date" bind:value=last /></label>
                </div>
            </Show>
            {group_choice}
            <div class="pair">
                <label class="field text">
                    <span>"Cup name"</span>
                    <input type="text" dir="auto" placeholder=usual_name bind:value=name />
                </label>
                <label class="field text" hidden=move || group.get() != new_group>
                    <span>"Group name"</span>
                    <input type="text" dir="auto" placeholder="Our group" bind:value=group_name />
                </label>
            </div>
            <div role="status"><Text class="status" text=move || schedule.get().err().unwrap_or_default() /></div>
            <button class="button primary large" data-icon="trophy" disabled=move || schedule.read().is_err()>
                "Make the cup"
            </button>
        </form>
    }
}

#[component]
fn Courses(rounds: RwSignal<Vec<Round>>) -> impl IntoView {
    let is_picking = RwSignal::new(false);
    let add = move |round: Round| {
        if is_picking.get_untracked() {
            is_picking.set(false);
            rounds.write().push(round);
        }
    };
    let line = move |round: Round| {
        let (label, track) = (format!("Remove {}", round.title()), round.track);
        let remove = move || rounds.write().retain(|it| it.track != track);
        view! { <li class="line"><Face round /> <Button class="round quiet" icon="close" label on_press=remove /></li> }
    };
    let surprise = move || rounds.set(Round::surprise(device::random()));
    view! {
        <ol class="lines"><For each=move || rounds.get() key=|it| it.track.to_string() children=line /></ol>
        <div class="row tight">
            <Button icon="again" label="Surprise me" on_press=surprise />
            <Show when=move || { rounds.read().len() < *ROUNDS.end() }>
                <Button icon="map" label="Add a course" on_press=move || is_picking.set(true) />
            </Show>
        </div>
        <Popup open=is_picking title="Add a course"><Picker chosen=rounds.get_untracked() on_pick=add /></Popup>
    }
}
