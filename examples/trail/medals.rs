//! Picks the four bots' runs that set a course's medals, and writes them as its ghosts.

use std::fs;

use ringtail_arcade::bot::{Attempt, MAX_PRESSES_PER_SECOND, Skill, most_presses_in_a_second};
use ringtail_arcade::replay::Recording;
use ringtail_arcade::trail::TrailMedal;

use crate::{Course, Outcome};

const TRIES_FOR_EACH_SKILL: u64 = 100;
/// Where each medal's score stands among all the clears, in percent. Bronze is about what any clear
/// gets, and Ringtail is the best of all.
const PERCENTILES: [usize; 4] = [0, 35, 80, 100];

pub fn record(course: &Course) -> Outcome {
    let tries =
        |skill| (0..TRIES_FOR_EACH_SKILL).map(move |seed| Attempt::new(&course.track, skill, seed));
    let is_fit = |it: &Attempt| {
        it.is_cleared && most_presses_in_a_second(&it.tape) <= MAX_PRESSES_PER_SECOND
    };
    let mut clears = Vec::from_iter(Skill::ALL.into_iter().flat_map(tries).filter(is_fit));
    clears.sort_by_key(|attempt| attempt.score);

    let mut scores = Vec::from_iter(clears.iter().map(|attempt| attempt.score));
    scores.dedup();
    if scores.len() < PERCENTILES.len() {
        return Err(format!("{}: the bots' clears scored only {scores:?}.", course.slug).into());
    }
    let (mut text, mut chosen, mut lowest) = (String::new(), Vec::new(), 0);
    for (medal, percentile) in TrailMedal::ALL.into_iter().zip(PERCENTILES) {
        let wanted = clears[(clears.len() - 1) * percentile / 100].score;
        // Each medal needs a score of its own, and leaves one for each above it.
        let highest = scores.len() - (PERCENTILES.len() - medal as usize);
        let place = scores
            .partition_point(|&score| score < wanted)
            .clamp(lowest, highest);
        lowest = place + 1;
        let attempt = &clears[clears.partition_point(|it| it.score < scores[place])];
        let recording = Recording {
            track: course.track.clone(),
            tape: attempt.tape.clone(),
            name: format!("{} bot", medal.title()),
        };
        text += &format!("{}\n", recording.encode()?);
        chosen.push(attempt.score);
    }
    println!("{}: {chosen:?}, from {} clears", course.slug, clears.len());
    Ok(fs::write(course.ghosts_path(), text)?)
}
