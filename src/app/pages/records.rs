//! `/records`: bests, progress and recent runs for each game.

use leptos::prelude::*;
use ringtail_arcade::engine::Speed;
use ringtail_arcade::friends::Parcel;
use ringtail_arcade::games::{GameKind, Mode};
use ringtail_arcade::link::{Head, Recording};
use ringtail_arcade::route::Route;
use ringtail_arcade::save::Record;

use crate::app::browser::paths;
use crate::app::components::{
    Button, Card, Chart, CopyButton, DailyCalendar, Link, MedalBadge, Page, ShareButton,
    StorageWarning,
};
use crate::app::context::use_save;

const RECENT_RUNS: usize = 5;

#[component]
pub fn RecordsPage() -> impl IntoView {
    let save = use_save().data;
    view! {
        <Page title="Records" class="records">
            <StorageWarning />
            <div class="cards">
                {GameKind::ALL.map(|game| view! { <GameRecords game /> })}
                <Show when=move || save.read().calendar().days().next().is_some()><DailyCalendar /></Show>
            </div>
        </Page>
    }
}

#[component]
fn GameRecords(game: GameKind) -> impl IntoView {
    let save = use_save().data;
    let runs = Memo::new(move |_| {
        Vec::from_iter(
            save.read()
                .history()
                .iter()
                .filter(|run| run.mode.game() == game)
                .cloned(),
        )
    });
    let bests = Signal::derive(move || {
        let save = save.read();
        let modes = Mode::ALL.into_iter().filter(|mode| mode.game() == game);
        Vec::from_iter(
            modes
                .flat_map(|mode| Speed::ALL.map(|speed| save.best(mode, speed).cloned()))
                .flatten(),
        )
    });
    let limit = RwSignal::new(RECENT_RUNS);
    let recent =
        Signal::derive(move || Vec::from_iter(runs.read().iter().rev().take(limit.get()).cloned()));
    let toggle_label = move || {
        if limit.get() == RECENT_RUNS {
            format!("Show all {}", runs.read().len())
        } else {
            "Show fewer".into()
        }
    };
    let toggle = move || {
        limit.update(|limit| {
            *limit = if *limit == RECENT_RUNS {
                usize::MAX
            } else {
                RECENT_RUNS
            }
        })
    };
    view! {
        <Card title=game.title()>
            <Show
                when=move || !runs.read().is_empty()
                fallback=|| view! { <p class="hint">"No runs yet. Your first is sure to be a record."</p> }
            >
                <RunList title="Best" runs=bests />
                {move || progress(&runs.read())}
                <RunList title="Recent runs" runs=recent />
                <Show when=move || { runs.read().len() > RECENT_RUNS }>
                    <Button
                        class="quiet"
                        label=toggle_label
                        on_press=toggle
                    />
                </Show>
            </Show>
            <Link
                class="primary"
                icon="play"
                label=format!("Play {}", game.title())
                href=paths::path(Route::Game(game))
            />
        </Card>
    }
}

/// Scores of different modes do not compare, so the chart follows the one played last.
fn progress(runs: &[Record]) -> Option<impl IntoView + use<>> {
    let latest = runs.last()?;
    let alike = runs
        .iter()
        .filter(|run| (run.mode, run.speed) == (latest.mode, latest.speed));
    let values = Vec::from_iter(alike.map(|run| run.score));
    let title = latest.mode.title_at(latest.speed);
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
fn RunList(title: &'static str, runs: Signal<Vec<Record>>) -> impl IntoView {
    view! {
        <h3>{title}</h3>
        <ul class="runs">
            <For
                each=move || runs.get()
                key=|run| (run.finished_ms, run.score, run.mode.key(), run.replay.clone())
                let:run
            >
                <RunRow run />
            </For>
        </ul>
    }
}

#[component]
fn RunRow(run: Record) -> impl IntoView {
    let (score, title) = (run.score, run.mode.title_at(run.speed));
    // The course is known only from the replay.
    let head = run
        .replay
        .as_deref()
        .and_then(|code| Head::decode(code).ok());
    let course = head.map(|head| view! { <span class="course">{head.track.title()}</span> " " });
    let buttons = run.replay.map(|code| {
        let (about, href) = (format!("{score} in {title}"), paths::replay_path(&code));
        let parcel =
            Signal::derive(move || Some(Parcel::own(Recording::decode(&code).ok()?, score)));
        view! {
            <Link class="round" icon="watch" label=format!("Watch or race {about}") href />
            <ShareButton class="round quiet" label=format!("Share {about}") parcel />
            <CopyButton class="round quiet" label=format!("Copy the link to {about}") parcel />
        }
    });
    view! {
        <li>
            <MedalBadge mode=run.mode score />
            <p class="points">{score}</p>
            <p class="hint variant">{run.mode.variant_at(run.speed)}</p>
            " "
            <p class="hint">{run.date.title()} " " {course}</p>
            {buttons}
        </li>
    }
}
