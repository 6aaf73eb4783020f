use std::cmp::Ordering;

use leptos::prelude::*;
use ringtail_arcade::game::reflex::Stats;
use ringtail_arcade::game::{Medal, Mode, Speed};
use ringtail_arcade::scene::Art;

use super::panel::use_panel_open;
use super::{Chart, MedalBadge, Picture, ShareLink, Text, Value};
use crate::hooks::Outcome;

const CONFETTI_PIECES: usize = 12;

/// How a run went. `onward` is the main button, and `children` join the lesser ones.
#[component]
pub fn GameOver(outcome: Outcome, onward: AnyView, children: Children) -> impl IntoView {
    let Outcome {
        replay,
        score,
        best,
        is_record,
        daily_leg,
        stats,
        rival,
    } = outcome;
    let setup = replay.setup;
    // While this fades, the score board of the next run already has these ids.
    let open = use_panel_open();
    let id = move |id: &'static str| move || if open.get() { id } else { "" };
    let is_happy = match &rival {
        Some((_, theirs)) => score >= *theirs,
        None => is_record || Medal::earned(setup.mode, score).is_some(),
    };
    let daily = daily_leg.map(|leg| format!("Daily {} of 3 · ", leg + 1));
    let share_label = if rival.is_some() {
        "Share your reply"
    } else {
        "Share"
    };
    let verdict = rival.map(
        |(name, theirs)| view! { <Text class="verdict" text=race_result(score, &name, theirs) /> },
    );

    let pose = if is_happy { Art::CHEER } else { Art::PARALYSED };
    let celebration = is_record.then(|| {
        let pieces = "<i></i>".repeat(CONFETTI_PIECES);
        view! { <Text class="record" text="New record!" /> <div class="confetti" inner_html=pieces></div> }
    });
    view! {
        <div class="result">
            <Picture art=pose />
            <h2>"Game Over"</h2>
            <Text class="hint" text=daily.unwrap_or_default() + &setup.mode.title_at(setup.speed) />
            {verdict}
            <div class="totals">
                <Value id=id("score") label="Score" value=score />
                <Value class="best" id=id("best") label="High score" value=best />
                {celebration}
            </div>
            <div class="medal-line">
                <MedalBadge mode=setup.mode score=Some(score) />
                <Text text=medal_progress(setup.mode, score) />
            </div>
        </div>
        <div class="onward">
            {stats.map(|stats| reactions(&stats, setup.speed))}
            {onward}
            <ShareLink replay score label=share_label>{children()}</ShareLink>
        </div>
    }
    .into_any()
}

fn race_result(score: i32, name: &str, theirs: i32) -> String {
    // The isolate marks keep a right-to-left name from reordering the sentence.
    let rival = format!("\u{2068}{name}\u{2069} scored {theirs}.");
    match score.cmp(&theirs) {
        Ordering::Greater => format!("You won by {}! {rival}", score - theirs),
        Ordering::Equal => format!("A tie! {rival}"),
        Ordering::Less => format!("You lost by {}. {rival}", theirs - score),
    }
}

fn medal_progress(mode: Mode, score: i32) -> String {
    let earned = Medal::earned(mode, score).map(|medal| format!("{} medal! ", medal.title()));
    let next = match Medal::next(mode, score) {
        Some((medal, points)) => format!("{points} more for {}.", medal.title()),
        None => "There is none higher.".into(),
    };
    earned.unwrap_or_default() + &next
}

fn reactions(stats: &Stats, speed: Speed) -> AnyView {
    let ms = |ticks| speed.real_ms(ticks) as i32;
    let figure = |id: &'static str, label, class, value: Option<i32>| {
        value.map(|value| view! { <Value id label class value /> })
    };
    let values = Vec::from_iter(stats.reactions().iter().copied().map(ms));
    let chart = (!values.is_empty())
        .then(|| view! { <Chart title="Reaction times over the run".into() values unit=" ms" /> });
    view! {
        <div class="reactions">
            {figure("accuracy", "Accuracy", "percent", stats.accuracy().map(|percent| percent as i32))}
            {figure("median-reaction", "Median reaction", "ms", stats.median_reaction().map(ms))}
            {figure("best-reaction", "Best reaction", "ms", stats.best_reaction().map(ms))}
            {chart}
        </div>
    }
    .into_any()
}
