//! Which courses a date's Daily has. They are the same for everyone.

use super::reflex::{Length, Order, ReflexMode};
use super::{CourseId, Mode, Track};
use crate::engine::{Checksum, Date};

const FIRST_LEGS: &[Mode] = &[
    Mode::Reflex(ReflexMode::HighScore(Length::Short, Order::Random)),
    Mode::CoinRush,
    Mode::Raccoon,
];

type YearMonthDay = (i32, u32, u32);

/// The legs from each year, month and day on, oldest first. Links and saves go by this, so a change
/// is a new line with a date that is still to come.
const LINE_UPS: &[(YearMonthDay, &[Mode])] = &[((1, 1, 1), FIRST_LEGS)];

/// How far back a course is recognised as a Daily's.
const DAYS_RECOGNISED: usize = 20 * 366;

/// The games of a day, in the order that they are played.
pub fn legs(date: Date) -> &'static [Mode] {
    let line_up = LINE_UPS.iter().rfind(|(since, _)| *since <= date.parts());
    line_up.map_or(FIRST_LEGS, |(_, legs)| legs)
}

/// At normal speed. Its seed fits in 32 bits, which keeps links short.
pub fn track(date: Date, leg: usize) -> Track {
    let mut checksum = Checksum::default();
    checksum.add(&[date.day_number(), leg as i32]);
    Track::seeded(legs(date)[leg], checksum.value().into())
}

pub fn tracks(date: Date) -> impl Iterator<Item = Track> {
    (0..legs(date).len()).map(move |leg| track(date, leg))
}

/// The day and the leg that `course` is, looking back from tomorrow, which it may already be for a
/// friend.
pub fn leg_of(course: CourseId, today: Date) -> Option<(Date, usize)> {
    let mode = course.mode()?;
    let mut dates = today.next().and_earlier().take(DAYS_RECOGNISED);
    dates.find_map(|date| {
        let leg = legs(date).iter().position(|&other| other == mode)?;
        (track(date, leg).id().course == course).then_some((date, leg))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn christmas() -> Date {
        Date::new(2026, 12, 25).unwrap()
    }

    fn seed(track: Track) -> u64 {
        match track.id().course {
            CourseId::Seeded { seed, .. } => seed,
            CourseId::Designed { .. } => unreachable!(),
        }
    }

    #[test]
    fn seeds_are_pinned() {
        assert_eq!(
            Vec::from_iter(tracks(christmas()).map(seed)),
            [3_748_058_910, 798_168_623, 1_057_904_892]
        );
    }

    #[test]
    fn a_course_is_known_for_a_leg_from_years_ago_until_tomorrow() {
        let today = christmas();
        for date in [today.next(), today, Date::new(2016, 12, 25).unwrap()] {
            for (leg, track) in tracks(date).enumerate() {
                assert_eq!(leg_of(track.id().course, today), Some((date, leg)));
            }
        }
        for seed in [seed(track(today, 1)), 7] {
            assert_eq!(
                leg_of(Track::seeded(Mode::Raccoon, seed).id().course, today),
                None
            );
        }
    }

    #[test]
    fn no_course_comes_twice_in_twenty_years() {
        let all = Date::all_from(2026).take(7305).flat_map(tracks);
        assert_eq!(
            std::collections::BTreeSet::from_iter(all.map(seed)).len(),
            7305 * 3
        );
    }
}
