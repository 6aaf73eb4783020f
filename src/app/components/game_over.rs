use std::sync::Arc;

use leptos::prelude::*;
use ringtail_arcade::play::{Effort, Outcome, Reactions};
use ringtail_arcade::scene::Art;

use super::{Chart, MedalBadge, Picture, Podium, Text, Value, speed_tag, use_panel_open};

const CONFETTI_PIECES: usize = 12;

/// How a run went: one verdict, and its numbers.
#[component]
pub fn GameOver(outcome: Arc<Outcome>) -> impl IntoView {
    let (score, best, is_showdown) = (
        outcome.run.score(),
        outcome.best,
        outcome.has_won_showdown(),
    );
    // While this fades, the score board of the next run already has these ids.
    let is_open = use_panel_open();
    let id = move |id: &'static str| move || if is_open.get() { id } else { "" };

    let pose = if outcome.is_happy() {
        Art::CHEER
    } else {
        Art::PARALYSED
    };
    let podium = outcome
        .race
        .clone()
        .map(|race| view! { <Podium finishers=race.finishers pose /> });
    let is_race = podium.is_some();
    // In a race the raccoon stands on the podium instead.
    let cast = match (is_race, is_showdown) {
        (true, _) => vec![],
        (_, true) => vec![pose, Art::HOARD, Art::MAGPIE_STARTLED],
        _ => vec![pose],
    };
    let confetti = (outcome.celebrates_record() || is_showdown).then(|| {
        let pieces = (0..CONFETTI_PIECES).map(|_| view! { <i></i> });
        view! { <div class="confetti">{pieces.collect_view()}</div> }
    });
    let best_label = if outcome.journey.is_some() {
        "Best"
    } else {
        "High score"
    };
    let effort = outcome.effort.filter(|_| outcome.is_failure() && !is_race);
    let medals =
        (outcome.has_medals() && !is_race).then(|| view! { <MedalLine outcome=outcome.clone() /> });
    view! {
        <div
            class="result"
            class:raced=is_race
            class:happy=outcome.is_happy()
            class:on-course=outcome.journey.is_some()
            class:failed=outcome.is_failure()
            class:showdown=is_showdown
        >
            <div class="ending-line">
                <div class="cast">{cast.into_iter().map(|art| view! { <Picture art /> }).collect_view()}</div>
                <div>
                    <h2>{outcome.verdict()}</h2>
                    {(!outcome.cause().is_empty()).then(|| view! { <p class="hint">{outcome.cause()}</p> })}
                </div>
            </div>
            {effort.map(|effort| view! { <EffortBar effort /> })}
            {podium}
            <div class="totals" class:record=outcome.celebrates_record()>
                <Value id=id("score") label="Score" value=score />
                {best.map(|best| view! { <Value class="best" id=id("best") label=best_label value=best /> })}
                {confetti}
            </div>
            {medals}
            <Text class="tag" text=speed_tag(outcome.run.track().speed) />
        </div>
    }
}

/// The medal held, and a bar that fills towards the next. Its words are only read out.
#[component]
fn MedalLine(outcome: Arc<Outcome>) -> impl IntoView {
    let next = outcome.next_medal().map(|(medal, score)| {
        let reach = 100 * outcome.run.score().clamp(0, score) / score.max(1);
        view! {
            <div class="bar" style=format!("--reach: {reach}")></div>
            <div class="next-medal" aria-hidden="true"><MedalBadge medal=Some(medal) /> <b>{score}</b></div>
        }
    });
    view! {
        <div class="medal-line">
            {outcome.medal_held().map(|medal| view! { <MedalBadge medal=Some(medal) /> })}
            {next}
            <p class="unseen">{outcome.medal_progress()}</p>
        </div>
    }
}

/// How far this try got, and a flag at the furthest of all.
#[component]
fn EffortBar(effort: Effort) -> impl IntoView {
    view! {
        <div
            class="effort"
            class:new=effort.is_furthest
            data-testid="effort"
            data-value=effort.furthest
            style=format!("--reach: {}; --at: {}", effort.reach, effort.furthest)
        >
            <div class="bar" aria-hidden="true"><i data-icon="flag"></i></div>
            <p>{effort.caption()}</p>
        </div>
    }
}

#[component]
pub fn ReactionFigures(reactions: Reactions) -> impl IntoView {
    let figure = |id: &'static str, label, class, value: Option<u32>| {
        value.map(|value| view! { <Value id label class value=value as i32 /> })
    };
    let slowest = reactions
        .each_ms
        .iter()
        .copied()
        .max()
        .filter(|_| reactions.each_ms.len() > 1);
    let chart = reactions.best_ms.zip(slowest).map(|(best, slowest)| {
        let range = if best == slowest {
            best.to_string()
        } else {
            format!("{best} to {slowest}")
        };
        let values = Vec::from_iter(reactions.each_ms.iter().map(|&ms| ms as i32));
        view! { <Chart caption=format!("Reaction times over the run: {range} ms") values /> }
    });
    view! {
        <div class="reactions">
            {figure("accuracy", "Accuracy", "percent", reactions.accuracy_percent)}
            {figure("median-reaction", "Median reaction", "ms", reactions.median_ms)}
            {figure("best-reaction", "Best reaction", "ms", reactions.best_ms)}
            {chart}
        </div>
    }
}
