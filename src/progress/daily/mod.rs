//! The Daily: three legs on one course for each calendar date, the same for everyone.

mod calendar;
mod progress;
mod stakes;
mod total;

use crate::engine::Date;
pub use calendar::{Calendar, Month};
pub use progress::{Step, day_in_play};
pub use stakes::{give_up_try, try_at_stake};
pub use total::{Total, points, result_text, total};

use crate::engine::{Checksum, Speed};
use crate::games::reflex::{Length, Order, ReflexMode};
use crate::games::{Medal, Mode, Setup};
use crate::site::NAME;

/// The games of a Daily, in the order they are played.
pub const LEGS: [Mode; 3] = [
    Mode::Reflex(ReflexMode::HighScore(Length::Short, Order::Random)),
    Mode::CoinRush,
    Mode::Raccoon,
];

/// The result of the first try at one leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub score: i32,
    pub speed: Speed,
}

/// One day's results, in the order of [`LEGS`].
pub type Legs = [Option<Leg>; 3];

/// The course of one leg. It fits in 32 bits, which keeps its links short.
pub fn seed(date: Date, leg: usize) -> u64 {
    let mut checksum = Checksum::default();
    checksum.add(&[date.day_number(), leg as i32]);
    checksum.value().into()
}

/// The day and leg whose course `setup` is, looking back a year from tomorrow, which it may
/// already be for a friend.
pub fn leg_of(setup: Setup, today: Date) -> Option<(Date, usize)> {
    let leg = LEGS.iter().position(|&mode| mode == setup.mode)?;
    let mut dates = days_back_from(today.next()).take(calendar::DAYS_KEPT + 1);
    let date = dates.find(|&date| seed(date, leg) == setup.seed)?;
    Some((date, leg))
}

/// `last`, the day before it, and so on.
pub fn days_back_from(last: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(last), |date| Some(date.previous()))
}

/// A day's results in plain words. [`result_text`] is the form with squares and a total.
pub fn share_text(date: Date, legs: &Legs, streak: u32, link: &str) -> String {
    let mut text = format!("{NAME} Daily, {}\n", date.title());
    for (mode, leg) in LEGS.into_iter().zip(legs) {
        let result = leg.map_or("not played".into(), |leg| describe(mode, leg));
        text += &format!("{}: {result}\n", mode.game().title());
    }
    match streak {
        0 => {}
        1 => text += "Streak: 1 day\n",
        days => text += &format!("Streak: {days} days\n"),
    }
    text + link
}

fn describe(mode: Mode, leg: Leg) -> String {
    let mut text = leg.score.to_string();
    if leg.speed != Speed::Normal {
        text += &format!(" at {}% speed", leg.speed.percent());
    }
    if let Some(medal) = Medal::earned(mode, leg.score) {
        text += &format!(" ({} medal)", medal.title());
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn christmas() -> Date {
        Date::new(2026, 12, 25).unwrap()
    }

    #[test]
    fn seeds_are_pinned() {
        assert_eq!(
            [0, 1, 2].map(|leg| seed(christmas(), leg)),
            [3_748_058_910, 798_168_623, 1_057_904_892]
        );
    }

    #[test]
    fn a_run_is_known_for_a_leg_from_a_year_ago_until_tomorrow() {
        let today = christmas();
        for date in [today.next(), today, Date::new(2025, 12, 25).unwrap()] {
            for (leg, mode) in LEGS.into_iter().enumerate() {
                let setup = Setup::new(mode, seed(date, leg));
                assert_eq!(leg_of(setup, today), Some((date, leg)));
            }
        }
        let other_game = Setup::new(Mode::Raccoon, seed(today, 1));
        assert_eq!(leg_of(other_game, today), None);
        assert_eq!(leg_of(Setup::new(Mode::Raccoon, 7), today), None);
    }

    #[test]
    fn no_course_comes_twice_in_twenty_years() {
        let seeds: std::collections::BTreeSet<_> = Date::all_from(2026)
            .take(7305)
            .flat_map(|date| [0, 1, 2].map(|leg| seed(date, leg)))
            .collect();
        assert_eq!(seeds.len(), 7305 * 3);
    }

    #[test]
    fn shared_text_gives_scores_medals_and_unusual_speeds_in_words() {
        let gold = Medal::Gold.threshold(Mode::CoinRush);
        let leg = |score, speed| Some(Leg { score, speed });
        let legs = [leg(-2, Speed::Normal), leg(gold, Speed::Gentle), None];
        assert_eq!(
            share_text(christmas(), &legs, 4, "https://example.org/daily"),
            format!(
                "{NAME} Daily, 25 Dec 2026\n\
                 Reflex: -2\n\
                 Coin Rush: {gold} at 75% speed (Gold medal)\n\
                 Raccoon: not played\n\
                 Streak: 4 days\n\
                 https://example.org/daily"
            )
        );
        assert!(share_text(christmas(), &legs, 1, "").ends_with("Streak: 1 day\n"));
        assert!(!share_text(christmas(), &legs, 0, "").contains("Streak"));
    }
}
