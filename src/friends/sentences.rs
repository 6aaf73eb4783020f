//! What goes with a link into a chat.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::{Standing, Standings, Who};
use crate::engine::Date;
use crate::games::{Track, daily};

/// The course's name, and its date if it is one of the Daily's.
pub fn course_title(track: &Track, today: Date) -> String {
    let name = isolated(&track.title());
    match daily::leg_of(track.id().course, today) {
        Some((date, _)) => format!("{name} (Daily, {})", date.title()),
        None => name,
    }
}

pub fn boast(track: &Track, score: i32, today: Date) -> String {
    let (game, course) = (track.game_title(), course_title(track, today));
    format!("I scored {score} in {game} on {course}. Can you beat my ghost?")
}

/// For a course that the player has made, or remixed.
pub fn invitation(track: &Track, score: i32) -> String {
    let (game, course) = (track.game_title(), isolated(&track.title()));
    let made = match track.design().and_then(|design| design.after.as_deref()) {
        None => format!("I made a {game} course"),
        Some("") => format!("I remixed a friend’s {game} course"),
        Some(maker) => format!("I remixed a {game} course by {}", isolated(maker)),
    };
    format!("{made}, {course}, and scored {score} on it. Can you beat my ghost?")
}

/// Whose a designed course is, where it names anyone. `maker` is what to call its maker.
pub fn credit(maker: &str, after: Option<&str>) -> Option<String> {
    let name = |name: &str| {
        if name.is_empty() {
            "a friend".into()
        } else {
            isolated(name)
        }
    };
    match after {
        None => (!maker.is_empty()).then(|| format!("by {}", name(maker))),
        Some(after) => Some(format!("by {}, after {}", name(maker), name(after))),
    }
}

/// The answer to a run by `rival`, who scored `theirs`.
pub fn reply(track: &Track, score: i32, rival: &str, theirs: i32, today: Date) -> String {
    let rival = if rival.is_empty() {
        "a friend".into()
    } else {
        isolated(rival)
    };
    let margin = score.abs_diff(theirs);
    let (game, course) = (track.game_title(), course_title(track, today));
    let verdict = match score.cmp(&theirs) {
        Ordering::Greater => format!("I beat {rival} by {margin}"),
        Ordering::Equal => format!("I tied with {rival}"),
        Ordering::Less => {
            let dare = format!("Who can beat my {score} in {game} on {course}?");
            return format!("I want a rematch with {rival}! {dare}");
        }
    };
    format!("{verdict} on {course}, with {score} in {game}. Your turn!")
}

/// A board's top three, for a link that holds `runs` of its runs.
pub fn board_text(
    track: &Track,
    table: &Standings,
    runs: usize,
    own_name: &str,
    today: Date,
) -> String {
    let mut lines = vec![format!(
        "{}: {}",
        course_title(track, today),
        track.game_title()
    )];
    lines.extend(top_three(&table.rows[..runs], own_name));
    lines.push(match runs {
        1 => "Race the best run:".into(),
        _ => format!("Race the top {runs}:"),
    });
    lines.join("\n")
}

pub fn top_three(rows: &[Standing], own_name: &str) -> impl Iterator<Item = String> {
    rows.iter().take(3).map(move |row| {
        let (place, name) = (
            ordinal(row.place.number),
            isolated(sent_name(row, own_name)),
        );
        format!("{place} {name}: {}", row.place.score)
    })
}

/// The name that the row's player gave.
pub fn sent_name<'a>(row: &'a Standing, own_name: &'a str) -> &'a str {
    match row.who {
        Who::Me if own_name.is_empty() => "Me",
        Who::Me => own_name,
        Who::Friend(_) => or_friend(&row.player.name),
    }
}

/// Who won, where a friend's run meets the player's `own` best on its course.
pub fn duel(own: i32, theirs: i32) -> String {
    match own.cmp(&theirs) {
        Ordering::Greater => format!("You won, {own} to {theirs}!"),
        Ordering::Equal => format!("A tie, at {own} each."),
        Ordering::Less => format!("They beat your {own}. Win it back?"),
    }
}

/// `name`, fenced in if it is written from right to left, so that it cannot draw the numbers and
/// words beside it into its own order. Other names are left bare, as some apps show the fences.
pub fn isolated(name: &str) -> String {
    let is_right_to_left = |letter: char| {
        const SCRIPTS: [RangeInclusive<u32>; 5] = [
            0x590..=0x8ff,
            0xfb1d..=0xfdff,
            0xfe70..=0xfefc,
            0x10800..=0x10fff,
            0x1e800..=0x1efff,
        ];
        SCRIPTS.iter().any(|script| script.contains(&letter.into()))
    };
    if name.chars().any(is_right_to_left) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.into()
    }
}

/// The name to show for a link's player.
pub fn or_friend(name: &str) -> &str {
    if name.is_empty() { "A friend" } else { name }
}

pub fn ordinal(place: usize) -> String {
    let suffix = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{suffix}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Speed;
    use crate::games::{Mode, Track, course_name};

    #[test]
    fn a_boast_names_the_course_an_unusual_speed_and_a_daily() {
        let today = Date::new(2026, 12, 25).unwrap();
        let slow = Track::seeded(Mode::Raccoon, 7).at_speed(Speed::Half);
        let expected = format!(
            "I scored 3 in Raccoon · 50% speed on {}. Can you beat my ghost?",
            course_name(7)
        );
        assert_eq!(boast(&slow, 3, today), expected);
        let leg = daily::track(today, 2);
        assert!(boast(&leg, 3, today).contains("(Daily, 25 Dec 2026)"));
    }

    #[test]
    fn a_reply_gives_the_verdict_and_fences_a_right_to_left_name() {
        for (score, rival, start) in [
            (42, "Ada", "I beat Ada by 12"),
            (30, "Zoë", "I tied with Zoë"),
            (
                -1,
                "مريم",
                "I want a rematch with \u{2068}مريم\u{2069}! Who can beat my -1 in Coin Rush",
            ),
        ] {
            let text = reply(
                &Track::seeded(Mode::CoinRush, 7),
                score,
                rival,
                30,
                Date::default(),
            );
            assert!(
                text.starts_with(&format!("{start} on {}", course_name(7))),
                "{text}"
            );
        }
    }

    #[test]
    fn places_are_in_english() {
        assert_eq!(
            [1, 2, 3, 4, 11, 22, 113].map(ordinal),
            ["1st", "2nd", "3rd", "4th", "11th", "22nd", "113th"]
        );
    }
}
