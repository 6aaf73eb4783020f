//! Which courses a date's Daily has. They are the same for everyone.

use super::reflex::{Length, Order, ReflexMode};
use super::{CourseId, Mode, Track};
use crate::engine::{Checksum, Date};

const FIRST_LEGS: &[Mode] = &[
    Mode::Reflex(ReflexMode::HighScore(Length::Short, Order::Random)),
    Mode::CoinRush,
    Mode::Raccoon,
];

/// The legs from each year, month and day on, oldest first. Links and saves go by this, so a change
/// is a new line with a date that is still to come.
const LINE_UPS: &[((i32, u32, u32), &[Mode])] = &[((1, 1, 1), FIRST_LEGS)];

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
