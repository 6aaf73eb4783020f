//! How a run went, in the order that Game Over tells it.

use std::cmp::Ordering;

use super::{Rival, Stakes};
use crate::engine::{Game, Journey, Speed};
use crate::friends::{Finisher, Place, Racer, Role, ordinal};
use crate::games::reflex::{Stats, median};
use crate::games::{Medal, VerifiedRun, World, describe};
use crate::progress::medal_of;
use crate::progress::trail::{Gain, Reward, Stop};

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub run: VerifiedRun,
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
    /// Where it was played from the Trail's own page, and not from a link or a cup.
    pub stop: Option<&'static Stop>,
    /// On a designed course, unless it was a trial.
    pub effort: Option<Effort>,
    /// Everyone who ran beside the player: rivals, or a medal's ghost.
    pub ghosts: Vec<Rival>,
    /// Whether a slip ended it before its time.
    pub has_fallen: bool,
    pub can_practise: bool,
}

/// It lets the view of each frame compare two `Arc`s by address, and not tape by tape.
impl Eq for Outcome {}

/// A try at a designed course, among all of the player's. Reaches are in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub reach: u8,
    /// Of all tries, this one included.
    pub furthest: u8,
    /// Whether it went beyond earlier ones.
    pub is_furthest: bool,
    pub tries: u32,
    /// Whether to suggest practice or a slower speed, which happens once for a course.
    pub offers_help: bool,
}

impl Effort {
    /// Beside a bar that shows the rest.
    pub fn caption(self) -> String {
        match self.is_furthest {
            true => "Furthest yet!".into(),
            false => format!("Try {}", self.tries),
        }
    }

    /// For screen readers.
    pub fn words(self) -> String {
        let (tries, furthest) = (self.tries, self.furthest);
        match furthest {
            _ if self.is_furthest => format!("Try {tries}: your furthest yet!"),
            100.. => format!("Try {tries}. You have cleared it before."),
            _ if tries == 1 => "Try 1".into(),
            _ => format!("Try {tries}. Your furthest is {furthest}%."),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceResult {
    /// The player's score against the best of the others.
    pub result: Ordering,
    pub verdict: String,
    /// Everyone, best first.
    pub finishers: Vec<Finisher>,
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
        run: VerifiedRun,
        world: &World,
        best_before: Option<i32>,
        stakes: Stakes,
        is_out_of_time: bool,
        rivals: &[Rival],
    ) -> Self {
        let (track, score) = (run.track(), run.score());
        let journey = world.journey();
        let counts = journey.is_none_or(|journey| journey.is_cleared);

        Self {
            best: best_before.max(counts.then_some(score)),
            is_record: counts
                && score > best_before.unwrap_or(0).max(0)
                && (journey.is_none() || best_before.is_some()),
            ending: if world.is_over() {
                (describe(track.game()).ending)(world)
            } else if is_out_of_time {
                "Time is up"
            } else {
                "You ended the run"
            },
            stakes,
            race: RaceResult::new(score, rivals),
            reactions: match world {
                World::Reflex(game) if journey.is_none() => {
                    Some(Reactions::new(game.stats(), track.speed))
                }
                _ => None,
            },
            run,
            journey,
            gain: None,
            stop: None,
            effort: None,
            ghosts: Vec::new(),
            has_fallen: world.has_fallen(),
            can_practise: false,
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.journey.is_some_and(|journey| journey.is_cleared)
    }

    /// Whether it is on a designed course, and did not clear it.
    pub fn is_failure(&self) -> bool {
        self.journey.is_some() && !self.is_cleared()
    }

    pub fn has_lost(&self) -> bool {
        self.race.as_ref().is_some_and(|race| race.result.is_lt())
    }

    /// Whether it ended one of the Trail's worlds.
    pub fn has_won_showdown(&self) -> bool {
        self.is_cleared() && self.stop.is_some_and(Stop::is_showdown)
    }

    /// The one thing to say of it. A failure leads with how far it got.
    pub fn verdict(&self) -> String {
        let score = self.run.score();
        match (self.journey.filter(|_| self.is_failure()), &self.race) {
            (
                Some(Journey {
                    percent: 100..,
                    goal: goal @ 1..,
                    ..
                }),
                _,
            ) => format!("{} short", goal as i32 - score),
            (Some(journey), _) => format!("{}% there", journey.reach(score)),
            (_, Some(race)) => race.verdict.clone(),
            _ if self.has_won_showdown() => "You beat the magpie!".into(),
            _ if self.is_cleared() => "Cleared!".into(),
            _ if self.is_record => "New record!".into(),
            _ => "Game Over".into(),
        }
    }

    /// What ended it, where that was a slip that the player may have missed.
    pub fn cause(&self) -> &'static str {
        if self.has_fallen && self.race.is_none() {
            self.ending
        } else {
            ""
        }
    }

    pub(super) fn raced_a_friend(&self) -> bool {
        let mut finishers = self.race.iter().flat_map(|race| &race.finishers);
        finishers.any(|(_, racer)| racer.role == Role::Friend)
    }

    /// Whether to put practice and a slower speed first.
    pub fn offers_help(&self) -> bool {
        self.can_practise && self.effort.is_some_and(|effort| effort.offers_help)
    }

    /// One run's medals never reach two.
    pub fn reward(&self) -> Option<Reward> {
        self.gain.as_ref()?.rewards.last().copied()
    }

    /// The next slower speed, if the player may choose it. A race is run at its rival's.
    pub fn slower_speed(&self) -> Option<Speed> {
        self.run
            .track()
            .speed
            .slower()
            .filter(|_| self.race.is_none())
    }

    /// On the Trail the best that the player holds, and elsewhere this run's.
    pub fn medal_held(&self) -> Option<Medal> {
        self.gain.as_ref().map_or(self.medal(), |gain| gain.held)
    }

    pub fn medal(&self) -> Option<Medal> {
        medal_of(&self.run)
    }

    /// Whether to cheer a new record. A lost race leads, and nothing cheers on top of it.
    pub fn celebrates_record(&self) -> bool {
        self.is_record && !self.has_lost()
    }

    pub fn is_happy(&self) -> bool {
        match &self.race {
            Some(race) => race.result.is_ge() && !self.is_failure(),
            None => self.is_record || self.is_cleared() || self.medal().is_some(),
        }
    }

    /// Whether it has a medal to show or to aim for. A failure has neither.
    pub fn has_medals(&self) -> bool {
        self.journey.is_none() || (self.gain.is_some() && self.is_cleared())
    }

    /// The one above [`Outcome::medal_held`], and the score that earns it.
    pub fn next_medal(&self) -> Option<(Medal, i32)> {
        match self.run.track().mode() {
            Some(mode) => Medal::above(&mode.medal_scores(), self.medal()),
            None => self.gain.as_ref()?.next_medal,
        }
    }

    /// The medal earned or held, and the way to the next.
    pub fn medal_progress(&self) -> String {
        if !self.has_medals() {
            return String::new();
        }
        let held = match self.medal_held() {
            None => String::new(),
            Some(held) if Some(held) == self.medal() => format!("{} medal! ", held.title()),
            Some(held) => format!("You hold {}. ", held.title()),
        };
        held + &self.way_to(self.next_medal())
    }

    fn way_to(&self, next: Option<(Medal, i32)>) -> String {
        match next {
            Some((medal, score)) => format!(
                "{} more for {}.",
                score.saturating_sub(self.run.score()),
                medal.title()
            ),
            None => "There is none higher.".into(),
        }
    }

    /// For screen readers.
    pub(super) fn summary(&self) -> String {
        let (score, best) = (self.run.score(), self.best.unwrap_or(0));
        let mut text = match self.journey {
            None if matches!(self.stakes, Stakes::Counts(..)) => format!("Score {score}."),
            None => format!("Game over. Score {score}, best {best}."),
            Some(_) if self.is_failure() => {
                let effort = self.effort.map(Effort::words).unwrap_or_default();
                format!(
                    "{}. {}. Score {score}. {effort}",
                    self.ending,
                    self.verdict()
                )
            }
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

impl RaceResult {
    fn new(score: i32, rivals: &[Rival]) -> Option<Self> {
        let player = Racer {
            role: Role::Player,
            label: "You".into(),
            given_name: String::new(),
        };
        let others = rivals
            .iter()
            .map(|(run, racer)| (run.score(), racer.clone()));
        let finishers = Place::rank([(score, player)].into_iter().chain(others).collect());
        let &(place, _) = finishers
            .iter()
            .find(|(_, racer)| racer.role == Role::Player)?;
        let (result, gap) = (score.cmp(&place.to_beat?), place.lead().unsigned_abs());
        let verdict = match result {
            Ordering::Greater => format!("You won by {gap}!"),
            Ordering::Equal => "A tie!".into(),
            Ordering::Less if rivals.len() == 1 => format!("You lost by {gap}."),
            Ordering::Less => format!(
                "You came {} of {}.",
                ordinal(place.number),
                place.field_size
            ),
        };
        Some(Self {
            result,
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
