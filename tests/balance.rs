//! Better play scores more. `docs/balance.md` has the full table, over more seeds.

use ringtail_arcade::games::bots::{BotRun, Entrant, Skill};
use ringtail_arcade::games::reflex::ReflexMode;
use ringtail_arcade::games::{GameKind, Medal, Mode};
use ringtail_arcade::scene::Viewport;

const SEEDS: u64 = 41;
/// A tenth is a small difference between two medians, and takes more seeds to see.
const CAMERA_SEEDS: u64 = 101;
const SLOW: Entrant = Entrant::Skilled(Skill::Slow);
const STEADY: Entrant = Entrant::Skilled(Skill::Steady);
const QUICK: Entrant = Entrant::Skilled(Skill::Quick);
const WORST_TO_BEST: [Entrant; 5] = [Entrant::Idle, Entrant::Random, SLOW, STEADY, QUICK];

fn runs(bot: Entrant, mode: Mode) -> Vec<BotRun> {
    (1..=SEEDS)
        .map(|seed| bot.play_seed(mode, seed, None))
        .collect()
}

fn median_score(runs: &[BotRun]) -> i32 {
    let mut scores = Vec::from_iter(runs.iter().map(|run| run.score));
    scores.sort_unstable();
    scores[scores.len() / 2]
}

fn assert_rising(mode: Mode, scores: &[i32]) {
    assert!(
        scores.is_sorted_by(|a, b| a < b),
        "{}: {scores:?}",
        mode.title()
    );
}

/// Luck earns nothing, and each step of skill earns the next medal.
fn assert_medals_fit(mode: Mode, medians: [i32; 5]) {
    let [bronze, silver, gold] = [Medal::Bronze, Medal::Silver, Medal::Gold].map(Some);
    assert_eq!(
        medians.map(|score| mode.medal(score)),
        [None, None, bronze, silver, gold],
        "{}: {medians:?}",
        mode.title()
    );
}

fn percent_where(runs: &[BotRun], holds: fn(&BotRun) -> bool) -> usize {
    100 * runs.iter().filter(|run| holds(run)).count() / runs.len()
}

#[test]
fn in_coin_rush_better_play_earns_more_coins_and_more_time() {
    let runs = WORST_TO_BEST.map(|bot| runs(bot, Mode::CoinRush));
    let medians = runs.each_ref().map(|runs| median_score(runs));
    assert_rising(Mode::CoinRush, &medians);
    assert_medals_fit(Mode::CoinRush, medians);

    let [_, _, slow, _, quick] = &runs;
    assert!(percent_where(slow, |run| run.time_bonuses == 1) > 50);
    assert!(percent_where(quick, |run| run.time_bonuses >= 3) > 50);
}

#[test]
fn in_raccoon_better_play_earns_more_stars_and_flies_further() {
    let runs = WORST_TO_BEST.map(|bot| runs(bot, Mode::Raccoon));
    let medians = runs.each_ref().map(|runs| median_score(runs));
    assert!(medians.is_sorted_by(|a, b| a * 5 < b * 4), "{medians:?}");
    assert_medals_fit(Mode::Raccoon, medians);

    let [_, _, slow, _, quick] = &runs;
    assert!(percent_where(slow, |run| run.level >= 2) > 75);
    assert!(percent_where(quick, |run| run.level >= 3) > 75);
}

fn assert_an_upright_phone_is_fair(mode: Mode) {
    let seeds = || 1..=CAMERA_SEEDS;
    let whole = Vec::from_iter(seeds().map(|seed| STEADY.play_seed(mode, seed, None)));
    let upright = seeds().map(|seed| STEADY.play_seed(mode, seed, Some(Viewport::UPRIGHT_PHONE)));
    let upright = Vec::from_iter(upright);
    assert_ne!(upright, whole, "the phone hid nothing from the bot");
    let (upright, whole) = (median_score(&upright), median_score(&whole));
    assert!(upright * 100 >= whole * 90, "{upright} of {whole}");
}

#[test]
fn in_coin_rush_an_upright_phone_keeps_nine_tenths_of_the_score() {
    assert_an_upright_phone_is_fair(Mode::CoinRush);
}

#[test]
fn in_raccoon_an_upright_phone_keeps_nine_tenths_of_the_score() {
    assert_an_upright_phone_is_fair(Mode::Raccoon);
}

#[test]
fn in_reflex_better_play_scores_more() {
    for mode in Mode::ALL
        .into_iter()
        .filter(|mode| mode.game() == GameKind::Reflex)
    {
        let medians = WORST_TO_BEST.map(|bot| median_score(&runs(bot, mode)));
        assert_medals_fit(mode, medians);
        let mut expected = medians;
        // In Classic a blind press averages −2 and waiting is free, so random is below idle.
        if mode == Mode::Reflex(ReflexMode::Classic) {
            expected.swap(0, 1);
        }
        assert_rising(mode, &expected);
    }
}
