//! One cup: what to do next, its table, its rounds, and at the end its podium.

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{
    Cup, CupId, CupTable, News, Racer, Role, Round, Shareable, Standing, Who, isolated,
};
use ringtail_arcade::route::Route;
use ringtail_arcade::scene::Art;

use super::NoSuchCup;
use crate::app::browser::paths;
use crate::app::components::{
    Button, Choice, Confirm, CupPicture, CupStandings, For, Link, NextStep, Page, Podium,
    ShareButton, ShareLink, Show, Text, use_go, use_replace,
};
use crate::app::context::{use_held, use_news, use_store};
use crate::app::hooks::use_today;

/// The season that `date` falls in, or today's.
#[component]
pub(super) fn CupPage(id: CupId, date: Option<Date>) -> impl IntoView {
    let (store, today, is_held) = (
        use_store(),
        use_today(),
        use_held(move || vec![Cup::range(id)]),
    );
    let cup = Memo::new(move |_| Cup::find(&store.get(), id));
    let news = use_news(move || {
        let (cup, today) = (cup.get()?, today.get());
        let is_past = |date: &Date| cup.schedule.season(*date).last < today;
        let date = date.filter(is_past).unwrap_or(today);
        Some((cup, date))
    });
    view! {
        <Show when=move || is_held.get() && cup.read().is_none()><NoSuchCup /></Show>
        <For each=move || news.get() key=|news| news.table.season let:first><Season first news /></For>
    }
}

#[component]
fn Season(first: News, news: Memo<Option<News>>) -> impl IntoView {
    let (name, heading) = (first.table.cup.name.clone(), NodeRef::<html::H1>::new());
    let (has_rounds, has_made_courses) = (
        !first.table.cup.schedule.is_dailies(),
        first.has_made_courses(),
    );
    let is_invitation = RwSignal::new(first.is_invitation);
    let table = Memo::new(move |last: Option<&CupTable>| {
        (news.get().map(|news| news.table).or(last.cloned())).unwrap_or_else(|| first.table.clone())
    });
    let shareable = Signal::derive(move || {
        let mut news = news.get()?;
        news.is_invitation = is_invitation.get();
        Some(Shareable::Cup(news.into()))
    });
    let choices = has_made_courses.then(|| {
        ViewFn::from(move || {
            let label = |is_invitation| {
                if is_invitation {
                    "With the courses"
                } else {
                    "Results only"
                }
            };
            let (options, on_pick) = (vec![true, false], move |picked| is_invitation.set(picked));
            view! { <Choice legend="What to send" options label selected=is_invitation on_pick /> }
        })
    });
    // Whoever has just made a cup is alone in it, and invites before they play.
    let is_alone = move || table.read().group.size() == 0;
    let has_step = move || table.read().next_round().is_some() || table.read().awaits_daily();
    let label = move || match (table.read().is_over(), table.read().own_row().is_some()) {
        (true, _) => "Share the podium",
        (false, true) => "Share result",
        (false, false) => "Share invitation",
    };
    let step = Memo::new(move |_| {
        (
            table.read().next_round(),
            table.read().awaits_daily(),
            is_alone(),
        )
    });
    let step = move || {
        let class = if step.get().2 {
            "large"
        } else {
            "primary large"
        };
        view! { <NextStep class table=table.get_untracked() /> }
    };
    let about = move || {
        format!(
            "{} · {}",
            isolated(table.read().group.name()),
            table.read().stage()
        )
    };
    let is_over = move || table.read().is_over();
    let rule = match has_rounds {
        true => "Your best run on each course counts. A gold score is 1,000 points.",
        false => "Your first try at each Daily counts. Each week’s worst day is dropped.",
    };
    view! {
        <Page title="" class="cup" heading>
            <div class="summary card" class:ended=is_over data-testid="cup" data-name=name.clone()>
                <CupPicture />
                <h1 tabindex="-1" node_ref=heading><bdi translate="no">{name.clone()}</bdi></h1>
                <Text class="hint" text=about />
                <Show when=move || table.read().has_podium()><Winners table /></Show>
                <div class="steps" class:inviting=is_alone class:playing=has_step>
                    {step}
                    <ShareButton class="large share" label shareable choices />
                    <Ending table />
                </div>
                <ShareLink shareable />
            </div>
            <div class="details">
                <Show when=move || !table.read().rows.is_empty()>
                    <section class="card league" aria-label="Table"><CupStandings news /></section>
                </Show>
                <Show when=move || has_rounds><Rounds table /></Show>
                <p class="hint centred">{rule}</p>
                <Lesser table />
            </div>
        </Page>
    }
}

#[component]
fn Winners(table: Memo<CupTable>) -> impl IntoView {
    let finishers = Memo::new(move |_| {
        let finisher = |row: &Standing| {
            let role = if row.who == Who::Me {
                Role::Player
            } else {
                Role::Friend
            };
            (
                row.place,
                Racer {
                    role,
                    ..Racer::named(&row.label.name)
                },
            )
        };
        Vec::from_iter(table.read().rows.iter().take(3).map(finisher))
    });
    view! {
        <Text class="champion" text=move || table.read().headline() />
        {move || view! { <Podium finishers=finishers.get() pose=Art::CHEER /> }}
    }
}

/// Ending a cup that everyone has played, and going on from one that has ended.
#[component]
fn Ending(table: Memo<CupTable>) -> impl IntoView {
    let (store, go, is_asking) = (use_store(), use_go(), RwSignal::new(false));
    let rematch = move || {
        let table = table.get_untracked();
        let cup = table.cup.rematch(table.today);
        store.change(|store| cup.keep(store, &table.group));
        go.run(paths::cup_path(cup.id()));
    };
    let label = if table.read_untracked().cup.schedule.renews() {
        "Rematch is on"
    } else {
        "Rematch"
    };
    let can_end = move || table.read().has_podium() && !table.read().is_over();
    view! {
        <Show when=move || table.read().is_over()><Button icon="again" label on_press=rematch /></Show>
        <Show when=can_end>
            <Button
                class:quiet=move || !table.read().has_everyone_finished()
                icon="trophy"
                label="End the cup"
                on_press=move || is_asking.set(true)
            />
        </Show>
        <Confirm
            open=is_asking
            question="Crown the champion?"
            consequence="The cup ends for everyone who opens your next post. Later runs will not count."
            no="Not yet"
            yes="Yes, end it"
            on_yes=move || store.change(|store| table.get_untracked().cup.close(store))
        />
    }
}

#[component]
fn Rounds(table: Memo<CupTable>) -> impl IntoView {
    let line = |table: &CupTable, index: usize, round: &Round| {
        let leader = table
            .round_leader(index)
            .map(|(row, score)| format!(" · {} {score}", isolated(&row.label.name)));
        let about = match round.is_missing() {
            true => "Open the invitation to get it".into(),
            false => format!("{}{}", round.game().title(), leader.unwrap_or_default()),
        };
        let own = table
            .own_score(index)
            .map(|score| format!("+{}", round.points(score)));
        let own = own.map(|points| view! { <b class="points">{points}</b> });
        let (icon, verb) = if own.is_some() {
            ("again", "Retry")
        } else {
            ("play", "Start")
        };
        let (label, href) = (
            format!("{verb} round {}", index + 1),
            paths::round_path(table.cup.id(), index),
        );
        let can_play = !table.is_over() && !round.is_missing();
        let play = can_play.then(|| view! { <Link class="round quiet" icon label href /> });
        view! {
            <li class="line">
                <i style=("--art", format!("url(art/card-{}.svg)", round.game().slug()))></i>
                <span><b>{format!("{}. {}", index + 1, isolated(&round.title()))}</b> <small>{about}</small></span>
                {own}
                {play}
            </li>
        }
    };
    let lines = move || {
        let table = table.read();
        Vec::from_iter(
            table
                .cup
                .schedule
                .rounds()
                .iter()
                .enumerate()
                .map(|(index, round)| line(&table, index, round)),
        )
    };
    view! { <section class="card" aria-label="Rounds"><ol class="lines">{lines}</ol></section> }
}

#[component]
fn Lesser(table: Memo<CupTable>) -> impl IntoView {
    let (store, replace, is_asking) = (use_store(), use_replace(), RwSignal::new(false));
    let CupTable { cup, season, .. } = table.get_untracked();
    let earlier = cup.schedule.renews().then(|| {
        let href = paths::season_path(cup.id(), season.first.previous());
        view! { <Link class="quiet" icon="left" label="Earlier" href /> }
    });
    let party = (!cup.schedule.is_dailies()).then(|| {
        view! { <Link class="quiet" icon="gamepad" label="Party" href=paths::cup_party_path(cup.id()) /> }
    });
    let remove = move || {
        store.change(|store| table.get_untracked().cup.remove(store));
        replace.run(paths::path(Route::Cups));
    };
    view! {
        <div class="row tight">
            {earlier}
            {party}
            <Link class="quiet" icon="trophy" label="All cups" href=paths::path(Route::Cups) />
            <Button class="quiet" icon="trash" label="Remove" on_press=move || is_asking.set(true) />
        </div>
        <Confirm
            open=is_asking
            question="Remove this cup?"
            consequence="Your trophies stay. Tapping one of its links brings it back."
            no="Keep it"
            yes="Yes, remove it"
            on_yes=remove
        />
    }
}
