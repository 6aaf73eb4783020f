//! The part of a race that cost the most, and why. All ticks are the course's.

use super::log::Log;
use crate::engine::units::{millis, seconds};
use crate::engine::{Event, Game, Speed};
use crate::friends::Racer;
use crate::games::PrizeKind;
use crate::play::controller::in_sentence;
use crate::play::rewind::RUN_UP_TICKS;

/// Practice from the end of a stretch takes in all of it.
const LONGEST_TICKS: u32 = RUN_UP_TICKS;
/// Poison that was met this long before a stretch still holds the player in it.
const POISON_TICKS: u32 = seconds(2);
/// The replay shows this much of what follows a hit.
const AFTER_HIT_TICKS: u32 = millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stretch {
    /// The lead falls by `cost` between these two ticks.
    pub after: u32,
    pub until: u32,
    pub cost: i32,
    pub cause: Cause,
    /// The first and the last tick of the player's run that show the cause.
    pub to_see: (u32, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    // The run ended, and the rival's went on.
    Fell,
    OutOfLives,
    HitRed,
    OutOfTime,
    Stopped,

    /// Each life that is left scores at the finish.
    FewerLives,
    Poisoned,
    WrongPresses(usize),
    GreensMissed(usize),
    Missed(PrizeKind, usize),
    /// The points that each of the two made.
    Outscored(i32, i32),
}

impl Stretch {
    /// `None` if the player never lost ground.
    pub fn worst(own: &Log, rival: &Log) -> Option<Stretch> {
        let lead = |tick| own.score_at(tick) - rival.score_at(tick);
        let changes = own
            .scores
            .iter()
            .chain(&rival.scores)
            .map(|&(tick, _)| tick);
        let mut changes = Vec::from_iter(changes.filter(|&tick| tick <= own.end));
        changes.sort_unstable();
        changes.dedup();

        // Of two that cost the same the shorter is worse, and then the earlier.
        let mut worst = (0, 0, 0);
        for (index, &first) in changes.iter().enumerate() {
            let after = first.saturating_sub(1);
            for &until in changes[index..]
                .iter()
                .take_while(|&&it| it - after <= LONGEST_TICKS)
            {
                let cost = lead(after) - lead(until);
                if cost > worst.0 || (cost == worst.0 && until - after < worst.2 - worst.1) {
                    worst = (cost, after, until);
                }
            }
        }
        let (cost, after, until) = worst;
        let cost_of_ending = lead(own.end) - lead(rival.end.max(own.end));
        if cost_of_ending > 0 && cost_of_ending >= cost {
            return Some(Stretch {
                after: own.end,
                until: rival.end,
                cost: cost_of_ending,
                cause: ending_of(own),
                to_see: (own.end.saturating_sub(seconds(1)), own.end),
            });
        }
        (cost > 0).then(|| {
            let (cause, to_see) = cause_between(own, rival, after, until);
            Stretch {
                after,
                until,
                cost,
                cause,
                to_see,
            }
        })
    }
}

fn ending_of(own: &Log) -> Cause {
    match own.mishaps.last().map(|it| it.event) {
        _ if !own.world.is_over() => Cause::Stopped,
        _ if !own.world.has_fallen() => Cause::OutOfTime,
        Some(Event::Fell) => Cause::Fell,
        Some(Event::HitRed) => Cause::HitRed,
        _ => Cause::OutOfLives,
    }
}

fn cause_between(own: &Log, rival: &Log, after: u32, until: u32) -> (Cause, (u32, u32)) {
    let is_within = |tick: u32| after < tick && tick <= until;
    let mishaps = |is_one: fn(Event) -> bool| {
        let mishaps = own.mishaps.iter().filter(move |it| is_one(it.event));
        mishaps.map(|it| it.tick)
    };

    let is_clear = |log: &Log| log.world.journey().is_some_and(|it| it.is_cleared);
    let has_fewer_lives = own.world.status().lives < rival.world.status().lives;
    if is_within(rival.end)
        && is_clear(own)
        && is_clear(rival)
        && has_fewer_lives
        && let Some(hit) = mishaps(|it| matches!(it, Event::Hurt { .. })).next_back()
    {
        return (Cause::FewerLives, (hit, own.end.min(hit + AFTER_HIT_TICKS)));
    }
    let mut poisonings = mishaps(|it| matches!(it, Event::Poisoned { .. }));
    if let Some(tick) = poisonings.find(|&tick| tick < until && tick + POISON_TICKS > after) {
        return (Cause::Poisoned, (tick, until.min(tick + seconds(1))));
    }

    let wrong = mishaps(|it| matches!(it, Event::Hit { .. })).filter(|&it| is_within(it));
    let greens = own.greens_missed.iter().filter(|&&it| is_within(it));
    // A mushroom scores nothing, so it explains nothing.
    let kinds = [PrizeKind::Coin, PrizeKind::Star, PrizeKind::Ring];
    let missed = kinds.map(|kind| {
        let missed = rival.taken_without(own, after, until);
        (missed.filter(|id| id.kind() == kind).count(), kind)
    });
    let most_missed = missed.iter().max_by_key(|(count, _)| *count);
    let gain = |log: &Log| log.score_at(until) - log.score_at(after);
    let cause = match (wrong.count(), greens.count(), most_missed) {
        (count @ 1.., ..) => Cause::WrongPresses(count),
        (_, count @ 1.., _) => Cause::GreensMissed(count),
        (.., Some(&(count @ 1.., kind))) => Cause::Missed(kind, count),
        _ => Cause::Outscored(gain(own), gain(rival)),
    };
    (cause, (after, until))
}

/// Says what happened in `stretch`, and what it cost.
pub(super) fn sentence(stretch: Option<Stretch>, rival: &Racer, speed: Speed) -> String {
    let rival = in_sentence(rival);
    let Some(Stretch {
        after,
        cost,
        cause,
        to_see,
        ..
    }) = stretch
    else {
        return format!("You never lost ground to {rival}.");
    };
    let (time, end) = (speed.clock(to_see.0), speed.clock(after));
    let ended = |how: &str| format!("{how} at {end}, and {rival} went on to score {cost} more.");
    let slipped = |how: &str| format!("At {time} {how}, and {rival} gained {cost}.");
    let missed = |count: usize, thing: &str| match count {
        1 => slipped(&format!("you missed a {thing}")),
        _ => slipped(&format!("you missed {count} {thing}s")),
    };
    match cause {
        Cause::Fell => ended("You fell"),
        Cause::OutOfLives => ended("You ran out of lives"),
        Cause::HitRed => ended("You hit a red"),
        Cause::OutOfTime => ended("Your time ran out"),
        Cause::Stopped => ended("You stopped"),
        Cause::FewerLives => {
            format!("At {time} you lost a life, and at the finish {rival} gained {cost}.")
        }
        Cause::Poisoned => slipped("poison stopped you"),
        Cause::WrongPresses(1) => slipped("you hit the wrong face"),
        Cause::WrongPresses(count) => slipped(&format!("you made {count} wrong hits")),
        Cause::GreensMissed(count) => missed(count, "green"),
        Cause::Missed(PrizeKind::Coin, count) => missed(count, "coin"),
        Cause::Missed(PrizeKind::Star, count) => missed(count, "star"),
        Cause::Missed(PrizeKind::Ring, count) => missed(count, "ring"),
        Cause::Missed(PrizeKind::Mushroom, count) => missed(count, "mushroom"),
        Cause::Outscored(own, theirs) => {
            format!("At {time} {rival} scored {theirs} while you scored {own}.")
        }
    }
}
