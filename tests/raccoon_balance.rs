//! In Raccoon, better play scores more. `examples/balance.rs` prints the full spread.

use ringtail_arcade::bot::{Entrant, Skill, Trial};
use ringtail_arcade::game::{Medal, Mode};

const SEEDS: usize = 31;

fn trials(entrant: Entrant) -> [Trial; SEEDS] {
    std::array::from_fn(|seed| entrant.trial(Mode::Raccoon, seed as u64))
}

fn median_score(entrant: Entrant) -> i32 {
    let mut scores = trials(entrant).map(|trial| trial.score);
    scores.sort_unstable();
    scores[SEEDS / 2]
}

fn usually_reaches(skill: Skill, level: u8) -> bool {
    let trials = trials(Entrant::Skilled(skill));
    trials.iter().filter(|trial| trial.level >= level).count() > SEEDS * 3 / 4
}

#[test]
fn better_play_scores_more_and_earns_better_medals() {
    let [idle, random] = [Entrant::Idle, Entrant::Random].map(median_score);
    let [slow, steady, quick] = Skill::ALL.map(Entrant::Skilled).map(median_score);
    let medians = [idle, random, slow, steady, quick];
    assert!(medians.is_sorted_by(|a, b| a * 5 < b * 4), "{medians:?}");

    let [bronze, silver, gold] = Medal::ALL.map(|medal| medal.threshold(Mode::Raccoon));
    let ladder = [random, bronze, slow, silver, steady, gold];
    assert!(ladder.is_sorted(), "{ladder:?}");
    assert!((gold - quick).abs() < quick / 4, "{gold} against {quick}");
}

#[test]
fn the_slow_bot_usually_reaches_level_two() {
    assert!(usually_reaches(Skill::Slow, 2));
}

#[test]
fn the_quick_bot_usually_reaches_level_three() {
    assert!(usually_reaches(Skill::Quick, 3));
}
