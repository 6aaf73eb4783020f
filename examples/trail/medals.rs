//! Picks the four bots' runs that set a course's medals, and writes them as its ghosts.

use std::fs;
use std::ops::Range;

use ringtail_arcade::engine::Player;
use ringtail_arcade::games::bots::{
    BotRun, Entrant, MAX_PRESSES_PER_SECOND, Skill, most_presses_in_a_second,
};
use ringtail_arcade::games::{Medal, Recording};

use crate::{Course, Outcome, PHONE};

const TRIES_FOR_EACH_SKILL: u64 = 50;
/// Bronze is the poorest clear of a slow bot that naps for each of these, so that nearly any clear
/// earns it.
const NAP_TICKS: Range<u32> = 10..90;
/// Where gold and Ringtail stand among the clears of bots that stay awake, in percent.
const PERCENTILES: [usize; 2] = [55, 100];

pub fn record(course: &Course) -> Outcome {
    let tries = |skill| {
        (0..TRIES_FOR_EACH_SKILL)
            .map(move |seed| Entrant::Skilled(skill).play(&course.track, seed, PHONE))
    };
    let is_fit =
        |it: &BotRun| it.is_cleared && most_presses_in_a_second(&it.tape) <= MAX_PRESSES_PER_SECOND;
    let fit = |runs: &mut dyn Iterator<Item = BotRun>| {
        let mut clears = Vec::from_iter(runs.filter(is_fit));
        clears.sort_by_key(|run| run.score);
        clears
    };
    let awake = fit(&mut Skill::ALL.into_iter().flat_map(tries));
    if awake.is_empty() {
        return Err(format!("{}: no bot cleared it.", course.slug).into());
    }
    let [gold, ringtail] = PERCENTILES.map(|it| awake[(awake.len() - 1) * it / 100].score);
    let napping = NAP_TICKS.map(|nap| Entrant::Napping(nap).play(&course.track, nap.into(), PHONE));
    let clears = fit(&mut awake.into_iter().chain(napping));

    let mut scores = Vec::from_iter(clears.iter().map(|run| run.score));
    scores.dedup();
    if scores.len() < Medal::ALL.len() {
        return Err(format!("{}: the bots' clears scored only {scores:?}.", course.slug).into());
    }
    let (bronze, silver) = (scores[0], scores[0].midpoint(gold));
    let (mut text, mut chosen, mut lowest) = (String::new(), Vec::new(), 0);
    for (medal, wanted) in Medal::ALL.into_iter().zip([bronze, silver, gold, ringtail]) {
        // Each medal needs a score of its own, and leaves one for each above it.
        let highest = scores.len() - (Medal::ALL.len() - medal as usize);
        let place = scores
            .partition_point(|&score| score < wanted)
            .clamp(lowest, highest);
        lowest = place + 1;
        let run = &clears[clears.partition_point(|it| it.score < scores[place])];
        let recording = Recording {
            track: course.track.clone(),
            tape: run.tape.clone(),
            player: Player::untagged(&format!("{} bot", medal.title())),
        };
        text += &format!("{}\n", recording.encode()?);
        chosen.push(run.score);
    }
    println!("{}: {chosen:?}, from {} clears", course.slug, clears.len());
    Ok(fs::write(course.ghosts_path(), text)?)
}
