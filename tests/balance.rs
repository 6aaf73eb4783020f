//! Better play scores more. `docs/balance.md` has the full table, over more seeds.

use ringtail_arcade::bot::{Entrant, Skill, Trial};
use ringtail_arcade::game::reflex::ReflexMode;
use ringtail_arcade::game::{GameKind, Medal, Mode};

const SEEDS: u64 = 41;
const SLOW: Entrant = Entrant::Skilled(Skill::Slow);
const STEADY: Entrant = Entrant::Skilled(Skill::Steady);
const QUICK: Entrant = Entrant::Skilled(Skill::Quick);
const WORST_TO_BEST: [Entrant; 5] = [Entrant::Idle, Entrant::Random, SLOW, STEADY, QUICK];

fn trials(bot: Entrant, mode: Mode) -> Vec<Trial> {
    (1..=SEEDS).map(|seed| bot.trial(mode, seed)).collect()
}

fn median_score(trials: &[Trial]) -> i32 {
    let mut scores = Vec::from_iter(trials.iter().map(|trial| trial.score));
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

/// Bronze takes more than luck and less than the slow bot; gold takes more than the steady one.
fn assert_medals_fit(mode: Mode, [idle, random, slow, steady, _]: [i32; 5]) {
    let [bronze, _, gold] = Medal::ALL.map(|medal| medal.threshold(mode));
    assert_rising(mode, &[idle.max(random), bronze, slow, steady, gold]);
}

#[test]
fn in_coin_rush_better_play_earns_more_coins_and_more_time() {
    let trials = WORST_TO_BEST.map(|bot| trials(bot, Mode::CoinRush));
    let medians = trials.each_ref().map(|trials| median_score(trials));
    assert_rising(Mode::CoinRush, &medians);
    assert_medals_fit(Mode::CoinRush, medians);

    let [_, _, slow, _, quick] = &trials;
    let usually = |trials: &[Trial], test: fn(i32) -> bool| {
        trials
            .iter()
            .filter(|trial| test(trial.time_bonuses))
            .count()
            * 2
            > trials.len()
    };
    assert!(usually(slow, |bonuses| bonuses == 1));
    assert!(usually(quick, |bonuses| bonuses >= 3));
}

#[test]
fn in_reflex_better_play_scores_more() {
    for mode in Mode::ALL
        .into_iter()
        .filter(|mode| mode.game() == GameKind::Reflex)
    {
        let medians = WORST_TO_BEST.map(|bot| median_score(&trials(bot, mode)));
        assert_medals_fit(mode, medians);
        let mut expected = medians;
        // In Classic a blind press averages −2 and waiting is free, so random is below idle.
        if mode == Mode::Reflex(ReflexMode::Classic) {
            expected.swap(0, 1);
        }
        assert_rising(mode, &expected);
    }
}
