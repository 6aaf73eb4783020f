//! What is kept, and what is shown, when a run ends.

use ringtail_arcade::daily::Leg;
use ringtail_arcade::game::reflex::Stats;
use ringtail_arcade::game::{Game, Run, World};
use ringtail_arcade::replay::Replay;
use ringtail_arcade::save::{Record, Save};

use super::Course;
use crate::browser::device;

#[derive(Clone)]
pub struct Outcome {
    pub replay: Replay,
    pub score: i32,
    /// The best score for this mode and speed, this run included.
    pub best: i32,
    pub is_record: bool,
    /// Which game of the Daily this was, if it counted for one.
    pub daily_leg: Option<usize>,
    pub stats: Option<Stats>,
    /// The rival's name and score.
    pub rival: Option<(String, i32)>,
}

pub(super) fn record(save: &mut Save, run: &Run, course: &Course) -> Outcome {
    let (setup, score) = (run.setup(), run.world().status().score);
    let replay = Replay::of(run, &save.settings().name);
    let best_before = save.best(setup.mode, setup.speed).map(|best| best.score);
    save.add_run(Record {
        mode: setup.mode,
        speed: setup.speed,
        score,
        date: course.daily.map_or_else(device::today, |(date, _)| date),
        finished_ms: device::unix_ms(),
        replay: replay.encode().ok(),
    });
    if let Some((date, leg)) = course.daily {
        save.add_daily_leg(
            date,
            leg,
            Leg {
                score,
                speed: setup.speed,
            },
        );
    }
    Outcome {
        replay,
        score,
        best: best_before.map_or(score, |best| best.max(score)),
        is_record: score > best_before.unwrap_or(0),
        daily_leg: course.daily.map(|(_, leg)| leg),
        stats: match run.world() {
            World::Reflex(game) => Some(game.stats().clone()),
            _ => None,
        },
        rival: course
            .rival
            .as_ref()
            .map(|rival| (rival.name().to_owned(), rival.score)),
    }
}
