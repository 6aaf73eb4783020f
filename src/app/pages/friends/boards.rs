use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::{Board, Group, Topic, course_title, isolated};

use crate::app::browser::{device, focus};
use crate::app::components::{Button, Card, For, Show};
use crate::app::context::{use_held, use_league, use_store};

const SHOWN_AT_FIRST: u32 = 6;
const SHOWN_NEXT: u32 = 30;

/// The boards, latest first. All the days of the Daily are one line.
#[component]
pub(super) fn BoardList(
    open: Memo<Option<Topic>>,
    #[prop(into)] on_pick: Callback<Topic>,
) -> impl IntoView {
    let (store, shown) = (use_store(), RwSignal::new(SHOWN_AT_FIRST));
    let range = move || Board::latest(shown.get() + 1);
    use_held(move || vec![range()]);
    let topics = Memo::new(move |_| {
        let (boards, today) = (Board::list(&store.get(), &range()), device::today());
        Vec::from_iter(boards.iter().map(|board| board.topic.as_of(today)))
    });
    let lines = move || Vec::from_iter(topics.get().into_iter().take(shown.get() as usize));
    use_league(lines);
    let has_others = move || topics.read().iter().any(|&line| !is_open(line, open.get()));
    view! {
        <Show when=has_others>
            <Card title="Boards">
                <ul class="board-list">
                    <For each=lines key=Topic::to_string let:topic><Line topic open on_pick /></For>
                </ul>
                <Show when=move || { topics.read().len() > shown.get() as usize }>
                    <Button class="quiet" label="Show more" on_press=move || *shown.write() += SHOWN_NEXT />
                </Show>
            </Card>
        </Show>
    }
}

fn is_open(line: Topic, open: Option<Topic>) -> bool {
    open == Some(line) || matches!((line, open), (Topic::Day(_), Some(Topic::Day(_))))
}

#[component]
fn Line(topic: Topic, open: Memo<Option<Topic>>, on_pick: Callback<Topic>) -> impl IntoView {
    let store = use_store();
    let words = Memo::new(move |_| {
        store.league(|league| {
            let [title, about] = match topic {
                Topic::Day(date) => ["Daily league".into(), date.title()],
                Topic::Track(id) => league
                    .track(id)
                    .map(|it| [course_title(&it, device::today()), it.game_title()])
                    .unwrap_or_default(),
            };
            let group = league.groups_on(topic).into_iter().next();
            let group = group.unwrap_or_else(|| Group::loose(&store.get()));
            let leader = league.tables(topic, &group).first().map(|table| {
                let (name, score) = (
                    isolated(&table.rows[0].label.name),
                    table.rows[0].place.score,
                );
                match table.rows.len() {
                    1 => format!("{name}: {score}"),
                    count => format!("{name}: {score} · {count} players"),
                }
            });
            [title, about, leader.unwrap_or_default()]
        })
    });
    let word = move |index: usize| move || words.read()[index].clone();
    let art = match topic {
        Topic::Track(id) => Some(format!("url(art/card-{}.svg)", id.course.game().slug())),
        Topic::Day(_) => None,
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
                    <b prop:textContent=word(0)></b> " " <small prop:textContent=word(1)></small> " "
                    <small class="leader" prop:textContent=word(2)></small>
                </span>
            </button>
        </li>
    }
}
