//! How a run went, in the order that Game Over tells it.

use std::cmp::{Ordering, Reverse};

use super::{Rival, Stakes};
use crate::engine::{Game, Journey, Speed};
use crate::friends::ordinal;
use crate::games::reflex::{Stats, median};
use crate::games::{Medal, World, describe};
use crate::link::Recording;
use crate::progress::trail::Gain;

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub replay: Recording,
    pub score: i32,
    /// The best score for this mode and speed, this run included. On a designed course only a run
    /// that clears it counts.
    pub best: Option<i32>,
    /// Whether it beat the best before it, with a score above zero. A first clear is no record.
    pub is_record: bool,
    /// What ended it, in a few words.
    pub ending: &'static str,
    pub stakes: Stakes,
    pub race: Option<RaceResult>,
    pub reactions: Option<Reactions>,
    /// On a designed course.
    pub journey: Option<Journey>,
    /// On one of the Trail's courses.
    pub gain: Option<Gain>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceResult {
    /// The player's score against that of `best_rival`.
    pub result: Ordering,
    pub best_rival: Rival,
    pub verdict: String,
    /// Everyone, best first.
    pub finishers: Vec<Finisher>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finisher {
    /// From 1. Equal scores share a place.
    pub place: usize,
    pub name: String,
    pub score: i32,
    pub is_player: bool,
}

/// Reflex's figures, in real milliseconds.
#[derive(Clone, Debug, PartialEq)]
pub struct Reactions {
    pub accuracy_percent: Option<u32>,
    pub median_ms: Option<u32>,
    pub best_ms: Option<u32>,
    pub each_ms: Vec<u32>,
}

impl Outcome {
    pub(super) fn new(
        replay: Recording,
        world: &World,
        best_before: Option<i32>,
        stakes: Stakes,
        rivals: &[Rival],
    ) -> Self {
        let (setup, score) = (replay.setup(), world.status().score);
        let journey = world.journey();
        let counts = journey.is_none_or(|journey| journey.is_cleared);
        let has_used_up_race = setup.mode.is_open_ended()
            && (rivals.first()).is_some_and(|it| replay.tape.ticks() >= it.replay.tape.ticks());
        Self {
            score,
            best: best_before.max(counts.then_some(score)),
            is_record: counts
                && score > best_before.unwrap_or(0).max(0)
                && (journey.is_none() || best_before.is_some()),
            ending: if world.is_over() {
                (describe(setup.mode.game()).ending)(world)
            } else if has_used_up_race {
                "The race’s time is up"
            } else {
                "You ended the run"
            },
            stakes,
            race: RaceResult::new(score, rivals),
            reactions: match world {
                World::Reflex(game) if journey.is_none() => {
                    Some(Reactions::new(game.stats(), setup.speed))
                }
                _ => None,
            },
            replay,
            journey,
            gain: None,
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.journey.is_some_and(|journey| journey.is_cleared)
    }

    pub fn heading(&self) -> &'static str {
        match self.journey {
            None => "Game Over",
            Some(_) if self.is_cleared() => "Cleared!",
            Some(_) => "Not this time",
        }
    }

    /// The name of the medal that this run earned.
    pub fn medal(&self) -> Option<&'static str> {
        self.replay.track.medal(self.score, self.is_cleared())
    }

    /// Whether to cheer a new record. A lost race leads, and nothing cheers on top of it.
    pub fn celebrates_record(&self) -> bool {
        self.is_record && self.race.as_ref().is_none_or(|race| race.result.is_ge())
    }

    pub fn is_happy(&self) -> bool {
        match &self.race {
            Some(race) => race.result.is_ge(),
            None => self.is_record || self.is_cleared() || self.medal().is_some(),
        }
    }

    /// The medal earned, and the way to the next.
    pub fn medal_progress(&self) -> String {
        let earned = self.medal().map(|medal| format!("{medal} medal! "));
        let next = match (self.journey, &self.gain) {
            (
                Some(Journey {
                    is_cleared: false,
                    percent,
                    goal,
                    ..
                }),
                _,
            ) => match percent {
                100.. => format!("Score {goal} to clear it."),
                _ => format!("You got {percent}% of the way."),
            },
            (Some(_), None) => String::new(),
            (Some(_), Some(gain)) => way_to(
                gain.next_medal
                    .map(|(medal, score)| (medal.title(), score - self.score)),
            ),
            (None, _) => {
                let next = Medal::next(self.replay.setup().mode, self.score);
                way_to(next.map(|(medal, points)| (medal.title(), points)))
            }
        };
        earned.unwrap_or_default() + &next
    }

    /// For screen readers.
    pub(super) fn summary(&self) -> String {
        let (score, best) = (self.score, self.best.unwrap_or(0));
        let mut text = match self.journey {
            None => format!("Game over. Score {score}, best {best}."),
            Some(_) => format!("{} Score {score}. {}", self.ending, self.medal_progress()),
        };
        if let Some(race) = &self.race {
            text += &format!(" {}", race.verdict);
        }
        if self.celebrates_record() {
            text += " New record!";
        }
        text
    }
}

fn way_to(next: Option<(&str, i32)>) -> String {
    match next {
        Some((medal, points)) => format!("{points} more for {medal}."),
        None => "There is none higher.".into(),
    }
}

impl RaceResult {
    fn new(score: i32, rivals: &[Rival]) -> Option<Self> {
        let best_rival = rivals.iter().min_by_key(|rival| Reverse(rival.score))?;
        let scores = || rivals.iter().map(|rival| rival.score).chain([score]);
        let finisher = |name: &str, score, is_player| Finisher {
            place: 1 + scores().filter(|&other| other > score).count(),
            name: name.into(),
            score,
            is_player,
        };
        let mut finishers = vec![finisher("You", score, true)];
        finishers.extend(rivals.iter().map(|it| finisher(it.name(), it.score, false)));
        let place = finishers[0].place;
        finishers.sort_by_key(|finisher| finisher.place);

        let (result, gap) = (
            score.cmp(&best_rival.score),
            score.abs_diff(best_rival.score),
        );
        let verdict = match result {
            Ordering::Greater => format!("You won by {gap}!"),
            Ordering::Equal => "A tie!".into(),
            Ordering::Less if rivals.len() == 1 => format!("You lost by {gap}."),
            Ordering::Less => format!("You came {} of {}.", ordinal(place), finishers.len()),
        };
        Some(Self {
            result,
            best_rival: best_rival.clone(),
            verdict,
            finishers,
        })
    }
}

impl Reactions {
    fn new(stats: &Stats, speed: Speed) -> Self {
        let each_ms = Vec::from_iter(stats.reactions().iter().map(|&it| speed.real_ms(it)));
        Self {
            accuracy_percent: stats.accuracy(),
            median_ms: median(each_ms.clone()),
            best_ms: stats.best_reaction().map(|ticks| speed.real_ms(ticks)),
            each_ms,
        }
    }
}
