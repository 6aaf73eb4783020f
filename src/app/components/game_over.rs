use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;
use ringtail_arcade::friends::isolated;
use ringtail_arcade::games::daily;
use ringtail_arcade::play::{Effort, Outcome, Reactions, Stakes};
use ringtail_arcade::scene::Art;

use super::{
    Chart, MedalBadge, NewReward, Picture, Podium, ShareRun, TransferOffer, Value, use_panel_open,
};

const CONFETTI_PIECES: usize = 12;

/// How a run went. `children` are the way onward, and `lesser` joins the small buttons.
#[component]
pub fn GameOver(
    outcome: Arc<Outcome>,
    /// The graph of a race.
    gap: AnyView,
    #[prop(into)] lesser: ViewFn,
    children: Children,
) -> impl IntoView {
    let (track, score, best) = (outcome.run.track(), outcome.run.score(), outcome.best);
    // While this fades, the score board of the next run already has these ids.
    let is_open = use_panel_open();
    let id = move |id: &'static str| move || if is_open.get() { id } else { "" };

    let stakes = match outcome.stakes {
        Stakes::None => String::new(),
        Stakes::Counts(date, leg) => format!("Daily {} of {} · ", leg + 1, daily::legs(date).len()),
        Stakes::Practice => "Daily practice · ".into(),
    };
    let about = format!(
        "{stakes}{} · {}",
        track.game_title(),
        isolated(&track.title())
    );
    let pose = if outcome.is_happy() {
        Art::CHEER
    } else {
        Art::PARALYSED
    };
    let race = outcome.race.clone().map(|race| {
        view! {
            <p class="verdict" class:lost=race.result.is_lt()>{race.verdict}</p>
            <Podium finishers=race.finishers pose />
        }
    });
    let celebration = outcome.celebrates_record().then(|| {
        let pieces = (0..CONFETTI_PIECES)
            .map(|_| view! { <i></i> })
            .collect_view();
        view! { <p class="record">"New record!"</p> <div class="confetti">{pieces}</div> }
    });
    let reactions = outcome
        .reactions
        .clone()
        .map(|reactions| view! { <ReactionFigures reactions /> });
    let (is_race, ending, medal_progress) =
        (race.is_some(), outcome.ending, outcome.medal_progress());
    let is_on_course = outcome.journey.is_some();
    let best_label = if is_on_course { "Best" } else { "High score" };
    let medal = (!medal_progress.is_empty()).then(|| {
        view! {
            <div class="medal-line">
                <MedalBadge medal=outcome.medal_held() />
                <p>{medal_progress}</p>
            </div>
        }
    });
    let rewards = outcome.gain.iter().flat_map(|gain| gain.rewards.clone());
    let rewards = rewards
        .map(|reward| view! { <NewReward reward /> })
        .collect_view();

    let effort = outcome.effort.filter(|_| outcome.is_failure());
    let has_lost = outcome
        .race
        .as_ref()
        .is_some_and(|race| race.result.is_lt());
    let rest = match outcome.offers_share() {
        true => Either::Left(view! { <ShareRun outcome=outcome.clone()>{lesser.run()}</ShareRun> }),
        false => Either::Right(view! { <div class="row">{lesser.run()}</div> }),
    };

    view! {
        <div
            class="result"
            class:raced=is_race
            class:with-gap=!outcome.ghosts.is_empty()
            class:on-course=is_on_course
            class:cleared=outcome.is_cleared()
            class:failed=outcome.is_failure()
        >
            <div class="ending-line">
                // In a race the raccoon stands on the podium instead.
                {(!is_race).then(|| view! { <Picture art=pose /> })}
                <div>
                    <h2>{outcome.heading()}</h2>
                    <p class="ending">{ending}</p>
                </div>
            </div>
            {effort.map(|effort| view! { <EffortBar effort /> })}
            {race}
            <div class="totals">
                <Value id=id("score") label="Score" value=score />
                {best.map(|best| view! { <Value class="best" id=id("best") label=best_label value=best /> })}
                {celebration}
            </div>
            {medal}
            {rewards}
            <p class="hint about">{about}</p>
        </div>
        <div class="onward" class:lost=has_lost>
            {gap}
            {children()}
            {rest}
            <TransferOffer />
            {reactions}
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
            <div aria-hidden="true"><i data-icon="flag"></i></div>
            <p>{effort.words()}</p>
        </div>
    }
}

#[component]
fn ReactionFigures(reactions: Reactions) -> impl IntoView {
    let figure = |id: &'static str, label, class, value: Option<u32>| {
        value.map(|value| view! { <Value id label class value=value as i32 /> })
    };
    let slowest = reactions.each_ms.iter().copied().max();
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
