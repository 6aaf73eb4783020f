use leptos::prelude::*;
use ringtail_arcade::friends::{
    Board, Cup, Group, GroupId, Standing, Standings, Topic, Who, course_title, isolated, ordinal,
};

use crate::app::browser::paths;
use crate::app::components::{
    Button, CupPicture, GroupEditor, Link, NextStep, Popup, Tables, Text,
};
use crate::app::context::{use_news, use_store};
use crate::app::hooks::use_today;

const ROWS_SHOWN: usize = 3;

/// What a group is playing for just now.
#[derive(Clone, Default, PartialEq)]
struct Current {
    title: String,
    address: String,
    rows: Vec<Standing>,
}

/// One group, with its current table: its cup's, or else its latest board's.
#[component]
pub(super) fn GroupCard(
    id: GroupId,
    cups: Memo<Option<Vec<Cup>>>,
    boards: Memo<Vec<Board>>,
) -> impl IntoView {
    let (store, today, is_editing) = (use_store(), use_today(), RwSignal::new(false));
    let group = Memo::new(move |_| Group::find(&store.get(), id).unwrap_or(Group::new(id, "")));
    let cups = Memo::new(move |_| Cup::by_news(id, cups.get().unwrap_or_default(), today.get()));
    let news = use_news(move || {
        let cup = cups.read().first().cloned();
        Some((cup.unwrap_or(Cup::weekly(id, today.get())), today.get()))
    });
    let latest_board = move || {
        store.league(|league| {
            boards.read().iter().find_map(|&Board { topic, .. }| {
                let Topic::Track(track) = topic else {
                    return None;
                };
                let table = league.tables(topic, &group.read()).pop();
                Some(Current {
                    rows: table
                        .filter(|table| !Standings::friends(&table.rows).is_empty())?
                        .rows,
                    title: course_title(&league.track(track)?, today.get()),
                    address: format!("{}&group={id}", paths::board_path(topic)),
                })
            })
        })
    };
    // With whether it is the cup's.
    let current = Memo::new(move |_| {
        let table = news.get()?.table;
        let is_quiet = table.cup.schedule.renews() && Standings::friends(&table.rows).is_empty();
        let address = match cups.read().is_empty() {
            true => format!(
                "{}&week&group={id}",
                paths::board_path(Topic::Day(today.get()))
            ),
            false => paths::cup_path(table.cup.id()),
        };
        let title = format!("{} · {}", isolated(&table.cup.name), table.stage());
        let board = is_quiet
            .then(latest_board)
            .flatten()
            .map(|board| (board, false));
        board.or(Some((
            Current {
                title,
                address,
                rows: table.rows,
            },
            true,
        )))
    });
    let tables = Memo::new(move |_| {
        let rows = current
            .get()
            .map(|(it, _)| it.rows)
            .filter(|rows| !rows.is_empty());
        Vec::from_iter(rows.map(|rows| Standings {
            heading: None,
            rows,
        }))
    });
    let place = move || {
        let rows = current.get().map(|(it, _)| it.rows).unwrap_or_default();
        let place = rows
            .iter()
            .find(|row| row.who == Who::Me && rows.len() > 1)
            .map(|row| row.place);
        place
            .map(|it| format!("You’re {} of {}", ordinal(it.number), it.field_size))
            .unwrap_or_default()
    };
    let onward = move || {
        let (current, is_cup) = current.get()?;
        let step = news.get().filter(|_| is_cup && id != GroupId::LOOSE);
        let step = step.map(|news| view! { <NextStep class="primary" table=news.table /> });
        let others = cups.get().into_iter().skip(usize::from(is_cup));
        let others =
            others.filter(|cup| !cup.is_over(cup.schedule.season(today.get()), today.get()));
        let other = |cup: Cup| {
            let href = paths::cup_path(cup.id());
            view! { <Link class="quiet" icon="trophy" href label=cup.name /> }
        };
        let label = if is_cup { "Full table" } else { "Open board" };
        Some(
            view! { {step} <Link icon="" label href=current.address /> {others.map(other).collect_view()} },
        )
    };
    let leave = move || {
        is_editing.set(false);
        store.change(|store| group.get_untracked().set_left(store, true));
    };
    // Runs that came with an import are played first, which can take seconds.
    let title = move || {
        current
            .get()
            .map_or("Checking the scores…".into(), |(it, _)| it.title)
    };
    let new_cup = move || format!("{}&group={id}", paths::new_cup_path(&[]));
    let name = move || group.read().name().to_owned();
    let friends = move || {
        current
            .get_untracked()
            .map(|(it, _)| Standings::friends(&it.rows))
            .unwrap_or_default()
    };
    view! {
        <section class="card league group" data-testid="group" data-name=name>
            <div class="heading">
                <CupPicture />
                <div>
                    <h2><bdi translate="no" prop:textContent=name></bdi></h2>
                    <Text class="hint" text=title />
                </div>
                <Button
                    class="round quiet"
                    icon="edit"
                    label=move || format!("Edit {}", name())
                    on_press=move || is_editing.set(true)
                />
            </div>
            <Text class="own-place" text=place />
            <Tables tables most=ROWS_SHOWN />
            <div class="row">{onward}</div>
            <Popup open=is_editing title="Who is in this chat?">
                <GroupEditor group=group.get_untracked() suggested=friends() on_done=move |_| is_editing.set(false) />
                <div class="row" hidden={id == GroupId::LOOSE}>
                    <Link class="quiet" icon="trophy" label="New cup" href=new_cup() />
                    <Button class="quiet" icon="trash" label="Leave group" on_press=leave />
                </div>
            </Popup>
        </section>
    }
}
