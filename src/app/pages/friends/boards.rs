use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::{League, Topic, course_title, isolated};

use crate::app::browser::{device, focus};
use crate::app::components::{Button, Card};

const SHOWN_AT_FIRST: usize = 6;

/// Every board, latest first. All the days of the Daily are one line.
#[component]
pub(super) fn BoardList(
    league: Memo<League>,
    topics: Memo<Vec<Topic>>,
    open: Memo<Option<Topic>>,
    #[prop(into)] on_pick: Callback<Topic>,
) -> impl IntoView {
    let lines = Memo::new(move |_| {
        let topics = topics.read();
        let days = topics.iter().filter_map(|topic| match topic {
            Topic::Day(date) => Some(*date),
            _ => None,
        });
        let mut latest_day = days.max().map(Topic::Day);
        let line = |topic: &Topic| match topic {
            Topic::Day(_) => latest_day.take(),
            _ => Some(*topic),
        };
        Vec::from_iter(topics.iter().filter_map(line))
    });
    let limit = RwSignal::new(SHOWN_AT_FIRST);
    let has_others = move || lines.read().iter().any(|&line| !is_open(line, open.get()));
    view! {
        <Show when=has_others>
            <Card title="Boards">
                <ul class="board-list">
                    <For each=move || lines.get().into_iter().take(limit.get()) key=|topic| topic.key() let:topic>
                        <Line league topic open on_pick />
                    </For>
                </ul>
                <Show when=move || { limit.get() < lines.read().len() }>
                    <Button
                        class="quiet"
                        label=move || format!("Show all {}", lines.read().len())
                        on_press=move || limit.set(usize::MAX)
                    />
                </Show>
            </Card>
        </Show>
    }
}

fn is_open(line: Topic, open: Option<Topic>) -> bool {
    open == Some(line) || matches!((line, open), (Topic::Day(_), Some(Topic::Day(_))))
}

#[component]
fn Line(
    league: Memo<League>,
    topic: Topic,
    open: Memo<Option<Topic>>,
    on_pick: Callback<Topic>,
) -> impl IntoView {
    let (title, about, art) = match (topic, league.read_untracked().track(topic)) {
        (_, Some(track)) => (
            course_title(&track, device::today()),
            track.game_title(),
            Some(format!("url(art/card-{}.svg)", track.game().slug())),
        ),
        (Topic::Day(date), _) => ("Daily league".into(), date.title(), None),
        _ => Default::default(),
    };
    let leader = move || {
        let tables = league.read().tables(topic);
        let Some(rows) = tables.first().map(|table| &table.rows) else {
            return String::new();
        };
        let (name, score) = (isolated(&rows[0].label.name), rows[0].score);
        match rows.len() {
            1 => format!("{name}: {score}"),
            count => format!("{name}: {score} · {count} players"),
        }
    };
    let pick = move |_| {
        on_pick.run(topic);
        spawn_local(async { focus::move_to(focus::SCREEN) });
    };
    view! {
        <li>
            <button type="button" aria-current=move || is_open(topic, open.get()).to_string() on:click=pick>
                <i data-icon=art.is_none().then_some("calendar") style=("--art", art.clone())></i>
                <span>
                    <b>{title}</b>
                    <small>{about}</small>
                    <small class="leader" prop:textContent=leader></small>
                </span>
            </button>
        </li>
    }
}
