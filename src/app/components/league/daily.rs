use leptos::prelude::*;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{Cup, Group, GroupId, Schedule, Shareable, Standings, Topic};
use ringtail_arcade::games::{Track, daily};

use super::group::{GroupChoice, use_group};
use super::{CupStandings, GroupShare, Tables};
use crate::app::browser::paths;
use crate::app::components::{Button, Choice, For, Link, Show, Text};
use crate::app::context::{use_cups, use_league, use_news, use_store};
use crate::app::hooks::use_today;

/// Which table of the Daily to show: a date's or its week's, and whose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub date: Date,
    pub is_week: bool,
    pub group: Option<GroupId>,
}

impl Span {
    pub fn day(date: Date) -> Span {
        Span {
            date,
            is_week: false,
            group: None,
        }
    }

    /// Its first and last day.
    fn ends(self) -> (Date, Date) {
        let week = Schedule::Weekly.season(self.date);
        if self.is_week {
            (week.first, week.last)
        } else {
            (self.date, self.date)
        }
    }

    fn title(self, today: Date) -> String {
        let (first, last) = self.ends();
        match (self.is_week, (first..=last).contains(&today)) {
            (false, true) => "Today".into(),
            (true, true) => "This week".into(),
            (false, false) => format!("{} {}", first.weekday(), first.title()),
            (true, false) => Schedule::Weekly.season(first).title(),
        }
    }
}

/// The Daily's table for a day, or the week's cup. `children` end its card.
#[component]
pub fn DailyTables(
    #[prop(into)] span: Signal<Span>,
    #[prop(into)] on_move: Callback<Span>,
    /// Unless the page has a Share of its own.
    #[prop(optional)]
    has_share: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (store, today, cups) = (use_store(), use_today(), use_cups());
    let day = move || Topic::Day(span.get().date);
    let legs =
        move || Vec::from_iter(daily::tracks(span.get().date).filter(|_| !span.get().is_week));
    let is_loaded = use_league(move || {
        let legs = legs().into_iter().map(|track| Topic::Track(track.id()));
        legs.chain([day(), Topic::Day(today.get().next())])
            .collect()
    });
    let groups = Memo::new(move |_| {
        let mut groups = Group::shown(&store.get());
        let playing = store.league(|league| league.groups_on(day()));
        groups.extend(
            playing
                .into_iter()
                .find(|it| it.is_loose() && !groups.contains(it)),
        );
        groups
    });
    let fullest = move || Some(store.league(|league| league.groups_on(day())).first()?.id);
    let group = use_group(
        groups,
        Signal::derive(move || span.get().group.or_else(fullest)),
    );
    let week = use_news(move || {
        let cups = cups.get().filter(|_| has_share || span.get().is_week)?;
        Some((
            Cup::week_of(group.read().id, &cups, today.get()),
            span.get().date,
        ))
    });
    let tables_of = move |topic| store.league(|league| league.tables(topic, &group.read()));
    let tables = Memo::new(move |_| {
        if is_loaded.get() {
            tables_of(day())
        } else {
            Vec::new()
        }
    });
    let is_empty = move || match span.get().is_week {
        true => week
            .read()
            .as_ref()
            .is_some_and(|news| news.table.rows.is_empty()),
        false => is_loaded.get() && tables.read().is_empty(),
    };
    // A friend to the east may have played tomorrow's already.
    let latest = move || match tables_of(Topic::Day(today.get().next())).is_empty() {
        true => today.get(),
        false => today.get().next(),
    };
    let go_to = move |date| {
        on_move.run(Span {
            date,
            group: Some(group.read_untracked().id),
            ..span.get_untracked()
        })
    };
    let on_pick = Callback::new(move |id| {
        on_move.run(Span {
            group: Some(id),
            ..span.get_untracked()
        })
    });
    let leg_board = move |track: Track| {
        let (board, label) = (Topic::Track(track.id()), track.game().title());
        let is_contested = move || tables_of(board).iter().any(|table| table.rows.len() > 1);
        let href = move || format!("{}&group={}", paths::board_path(board), group.read().id);
        move || is_contested().then(|| view! { <Link class="quiet" icon="" label href=href() /> })
    };
    let friends = Signal::derive(move || {
        week.get()
            .map(|it| Standings::friends(&it.table.rows))
            .unwrap_or_default()
    });
    let shareable = Signal::derive(move || Some(Shareable::Cup(week.get()?.into())));
    let label = |is_week| if is_week { "Week" } else { "Day" };
    view! {
        <section class="card league daily-league">
            <div class="title">
                <h2>"Daily league"</h2>
                <Choice
                    legend="Table"
                    options=vec![false, true]
                    label
                    selected=Signal::derive(move || span.get().is_week)
                    on_pick=move |is_week| on_move.run(Span { is_week, ..span.get_untracked() })
                />
            </div>
            <GroupChoice groups group on_pick />
            <div class="pager">
                <Button
                    class="round quiet"
                    icon="left"
                    label="Earlier"
                    on_press=move || go_to(span.get().ends().0.previous())
                />
                <div aria-live="polite"><Text text=move || span.get().title(today.get()) /></div>
                <Show when=move || { span.get().ends().1 < latest() }>
                    <Button
                        class="round quiet"
                        icon="right"
                        label="Later"
                        on_press=move || go_to(span.get().ends().1.next())
                    />
                </Show>
            </div>
            <Show when=move || span.get().is_week fallback=move || view! { <Tables tables /> }>
                <CupStandings news=week />
            </Show>
            <Show when=is_empty><p class="hint centred">"No results yet."</p></Show>
            <div class="row legs" role="group" aria-label="Each game’s board">
                <For each=legs key=|track| track.id().to_string() children=leg_board />
            </div>
            {children.map(|children| children())}
            {has_share.then(|| view! { <GroupShare label="Share the week" group friends shareable on_made=on_pick /> })}
        </section>
    }
}
