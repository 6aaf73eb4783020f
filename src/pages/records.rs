//! `/records`: bests, progress and recent runs for each game.

use leptos::prelude::*;
use ringtail_arcade::game::{GameKind, Mode, Speed};
use ringtail_arcade::save::{Record, Save};

use crate::browser::site;
use crate::components::{Card, Chart, Link, MedalBadge, Page, Text, anew};
use crate::hooks::use_arcade;

const RECENT_RUNS: usize = 5;

pub fn records() -> AnyView {
    let arcade = use_arcade();
    let card = move |game: GameKind| {
        view! { <Card title=game.title()>{anew(move || game_records(&arcade.save(), game))}</Card> }
            .into_any()
    };
    view! {
        <Page title="Records" class="records">
            <div class="cards">{Vec::from(GameKind::ALL.map(card))}</div>
        </Page>
    }
    .into_any()
}

fn game_records(save: &Save, game: GameKind) -> AnyView {
    let modes = Mode::ALL.into_iter().filter(|mode| mode.game() == game);
    let bests = modes
        .flat_map(|mode| Speed::ALL.map(|speed| save.best(mode, speed)))
        .flatten();
    let runs = Vec::from_iter(save.history().iter().filter(|run| run.mode.game() == game));
    let play = view! { <Link class="primary" icon="play" label=["Play ", game.title()].concat() href=site::address(game.slug()) /> };
    let Some(latest) = runs.last() else {
        return view! { <Text class="hint" text="No runs yet. Your first is sure to be a record." /> {play} }.into_any();
    };
    // Scores of different modes do not compare, so the chart follows the one played last.
    let is_alike = |run: &&&Record| (run.mode, run.speed) == (latest.mode, latest.speed);
    let values = Vec::from_iter(runs.iter().filter(is_alike).map(|run| run.score));
    view! {
        {list("Best", bests.map(row).collect())}
        <Chart title=["Progress in ", &latest.mode.title_at(latest.speed)].concat() values unit="" />
        {list("Recent runs", runs.iter().rev().take(RECENT_RUNS).map(|run| row(run)).collect())}
        {play}
    }
    .into_any()
}

fn list(title: &'static str, rows: Vec<AnyView>) -> AnyView {
    view! { <h3>{title}</h3> <ul class="runs">{rows}</ul> }.into_any()
}

fn row(run: &Record) -> AnyView {
    let (score, title) = (run.score, run.mode.title_at(run.speed));
    let watch = run.replay.as_ref().map(|code| {
        view! { <Link class="round" icon="watch" label=format!("Watch or race {score} in {title}") href=site::replay_address(code) /> }
    });
    view! {
        <li>
            <MedalBadge mode=run.mode score=Some(score) />
            <Text class="points" text=score.to_string() />
            <Text class="hint" text=[run.mode.variant_at(run.speed), run.date.title()].join("\n").trim_ascii().to_owned() />
            {watch}
        </li>
    }
    .into_any()
}
