use leptos::prelude::*;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{Topic, WEEK_DAYS};
use ringtail_arcade::games::{Track, daily};

use super::standings::Tables;
use crate::app::browser::paths;
use crate::app::components::{Button, Choice, For, Link, Show, Text};
use crate::app::context::{use_league, use_store};
use crate::app::hooks::use_today;

/// The days that a table of the Daily covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub last: Date,
    pub is_week: bool,
}

impl Span {
    pub fn day(last: Date) -> Span {
        Span {
            last,
            is_week: false,
        }
    }

    fn days(self) -> usize {
        if self.is_week { WEEK_DAYS } else { 1 }
    }

    fn first(self) -> Date {
        self.last
            .and_earlier()
            .nth(self.days() - 1)
            .unwrap_or(self.last)
    }

    fn earlier(self) -> Span {
        Span {
            last: self.first().previous(),
            ..self
        }
    }

    fn later(self, latest: Date) -> Span {
        let last = (0..self.days()).fold(self.last, |date, _| date.next());
        Span {
            last: last.min(latest),
            ..self
        }
    }

    fn title(self, today: Date) -> String {
        match (self.is_week, self.last == today) {
            (false, true) => "Today".into(),
            (true, true) => "The last 7 days".into(),
            (false, false) => format!("{} {}", self.last.weekday(), self.last.title()),
            (true, false) => format!("7 days to {}", self.last.title()),
        }
    }
}

/// The Daily's table for a day or a week. `children` end its card.
#[component]
pub fn DailyTables(
    #[prop(into)] span: Signal<Span>,
    #[prop(into)] on_move: Callback<Span>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (store, today) = (use_store(), use_today());
    use_league(move || vec![Topic::Day(today.get().next())]);
    // A friend to the east may have played tomorrow's already.
    let latest = move || {
        let tomorrow = today.get().next();
        if store
            .league(|league| league.tables(Topic::Day(tomorrow)))
            .is_empty()
        {
            today.get()
        } else {
            tomorrow
        }
    };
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
            <div class="pager">
                <Button
                    class="round quiet"
                    icon="left"
                    label="Earlier"
                    on_press=move || on_move.run(span.get().earlier())
                />
                <div aria-live="polite"><Text text=move || span.get().title(today.get()) /></div>
                <Show when=move || { span.get().last < latest() }>
                    <Button
                        class="round quiet"
                        icon="right"
                        label="Later"
                        on_press=move || on_move.run(span.get().later(latest()))
                    />
                </Show>
            </div>
            <For each=move || [span.get()] key=|span| *span let:span>
                <SpanTable span />
            </For>
            {children.map(|children| children())}
        </section>
    }
}

#[component]
fn SpanTable(span: Span) -> impl IntoView {
    let store = use_store();
    let days = move || span.last.and_earlier().take(span.days()).map(Topic::Day);
    let legs = move || daily::tracks(span.last).filter(move |_| !span.is_week);
    let is_loaded = use_league(move || {
        days()
            .chain(legs().map(|track| Topic::Track(track.id())))
            .collect()
    });
    let tables = Memo::new(move |_| match (is_loaded.get(), span.is_week) {
        (false, _) => Vec::new(),
        (true, false) => store.league(|league| league.tables(Topic::Day(span.last))),
        (true, true) => store.league(|league| league.week(span.last)),
    });
    let leg_board = move |track: Track| {
        let (board, label) = (Topic::Track(track.id()), track.game().title());
        let is_contested = move || {
            store
                .league(|league| league.tables(board))
                .iter()
                .any(|table| table.rows.len() > 1)
        };
        view! { <Show when=is_contested><Link class="quiet" icon="" label href=paths::board_path(board) /></Show> }
    };
    view! {
        <Tables tables is_week=span.is_week />
        <Show when=move || is_loaded.get() && tables.read().is_empty()>
            <p class="hint centred">"No results yet."</p>
        </Show>
        <div class="row legs" role="group" aria-label="Each game’s board">{legs().map(leg_board).collect_view()}</div>
    }
}
