//! `/records`: bests, progress and recent runs for each game.

use leptos::prelude::*;
use ringtail_arcade::friends::Shareable;
use ringtail_arcade::games::{GameKind, Recording};
use ringtail_arcade::link::Head;
use ringtail_arcade::progress::daily::Streaks;
use ringtail_arcade::progress::{Category, Record};
use ringtail_arcade::route::Route;

use crate::app::browser::paths;
use crate::app::components::{
    Button, Card, Chart, DailyCalendar, For, Link, MedalBadge, Page, ShareButton, Show,
};
use crate::app::context::{use_held, use_store};

const SHOWN_AT_FIRST: u32 = 5;
const SHOWN_NEXT: u32 = 50;
/// The chart is of those among this many of the latest runs.
const CHARTED: u32 = 100;

#[component]
pub fn RecordsPage() -> impl IntoView {
    let store = use_store();
    view! {
        <Page title="Records" class="records">
            <div class="cards">
                {GameKind::ALL.map(|game| view! { <GameRecords game /> })}
                <Show when=move || { Streaks::of(&store.get()).best() > 0 }><DailyCalendar /></Show>
            </div>
        </Page>
    }
}

#[component]
fn GameRecords(game: GameKind) -> impl IntoView {
    let (store, shown) = (use_store(), RwSignal::new(SHOWN_AT_FIRST));
    let range = move || Record::latest(game, CHARTED.max(shown.get() + 1));
    use_held(move || vec![range()]);
    let runs = Memo::new(move |_| Record::list(&store.get(), &range()));
    let bests = Memo::new(move |_| Record::bests_in(&store.get(), game));
    let recent =
        Memo::new(move |_| Vec::from_iter(runs.read().iter().take(shown.get() as usize).cloned()));
    let no_runs =
        || view! { <p class="hint">"No runs yet. Your first is sure to be a record."</p> };
    let play = format!("Play {}", game.title());
    view! {
        <Card title=game.title()>
            <Show when=move || !bests.read().is_empty() fallback=no_runs>
                <RunList title="Best" runs=bests />
                {move || progress(&runs.read())}
                <RunList title="Recent runs" runs=recent />
                <Show when=move || { runs.read().len() > recent.read().len() }>
                    <Button class="quiet" label="Show more" on_press=move || *shown.write() += SHOWN_NEXT />
                </Show>
            </Show>
            <Link class="primary" icon="play" label=play href=paths::path(Route::Game(game)) />
        </Card>
    }
}

/// Scores of different modes do not compare, so the chart follows the one played last.
fn progress(latest_first: &[Record]) -> Option<impl IntoView + use<>> {
    let latest = latest_first.first()?;
    let Category::Mode(mode, speed) = latest.category else {
        return None;
    };
    let alike = latest_first
        .iter()
        .take(CHARTED as usize)
        .filter(|run| run.category == latest.category);
    let mut values = Vec::from_iter(alike.map(|run| run.score));
    values.reverse();
    let title = mode.title_at(speed);
    let caption = match values[..] {
        [first, .., last] => format!(
            "{title}: first {first}, latest {last}, best {}",
            values.iter().max()?
        ),
        _ => format!("{title}: one run, of {}", latest.score),
    };
    Some(view! { <Chart caption values /> })
}

#[component]
fn RunList(title: &'static str, runs: Memo<Vec<Record>>) -> impl IntoView {
    let key = |run: &Record| {
        (
            run.finished_ms,
            run.score,
            String::from(run.category),
            run.code.is_some(),
        )
    };
    view! {
        <h3>{title}</h3>
        <ul class="runs"><For each=move || runs.get() key let:run><RunRow run /></For></ul>
    }
}

#[component]
fn RunRow(run: Record) -> impl IntoView {
    let Category::Mode(mode, speed) = run.category else {
        return None;
    };
    let (score, title) = (run.score, mode.title_at(speed));
    let head = run.code.as_deref().and_then(|code| Head::decode(code).ok());
    let course = head.map(|head| view! { <span class="course">{head.track.title()}</span> " " });
    let buttons = run.code.map(|code| {
        let (about, href) = (format!("{score} in {title}"), paths::replay_path(&code));
        let shareable = Signal::derive(move || {
            Some(Shareable::Own(
                Recording::decode(&code).ok()?.verify(),
                Vec::new(),
            ))
        });
        view! {
            <Link class="round" icon="watch" label=format!("Watch or race {about}") href />
            <ShareButton class="round quiet" label=format!("Share {about}") shareable />
        }
    });
    Some(view! {
        <li>
            <MedalBadge medal=mode.medal(score) />
            <p class="points">{score}</p>
            <p class="hint variant">{mode.variant_at(speed)}</p>
            " "
            <p class="hint">{run.date.title()} " " {course}</p>
            {buttons}
        </li>
    })
}
