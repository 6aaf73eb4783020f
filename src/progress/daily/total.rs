//! One number for a day, and the lines that tell a chat of it.

use super::{LEGS, Legs};
use crate::engine::{Date, Speed};
use crate::games::{Medal, Mode};
use crate::site::NAME;

/// What a score that just earns gold is worth, in each game.
const GOLD_POINTS: i64 = 1000;
const SQUARES: i32 = 5;

/// A finished day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub points: i32,
    /// That of its slowest leg. Speeds are ranked apart.
    pub speed: Speed,
}

/// In proportion to the score up to gold. Beyond it points come ever more slowly and never double,
/// or one long flight in Raccoon, which has no end, would outweigh both other games.
pub fn points(mode: Mode, score: i32) -> i32 {
    let (score, gold) = (
        i64::from(score.max(0)),
        i64::from(Medal::Gold.threshold(mode)),
    );
    let points = if score <= gold {
        GOLD_POINTS * score / gold
    } else {
        GOLD_POINTS + GOLD_POINTS * (score - gold) / score
    };
    points as i32
}

/// `None` until all three legs are played.
pub fn total(legs: &Legs) -> Option<Total> {
    let legs = legs.iter().copied().collect::<Option<Vec<_>>>()?;
    let worth = LEGS
        .into_iter()
        .zip(&legs)
        .map(|(mode, leg)| points(mode, leg.score));
    Some(Total {
        points: worth.sum(),
        speed: legs
            .iter()
            .map(|leg| leg.speed)
            .min_by_key(|speed| speed.percent())?,
    })
}

/// A day as a few lines for a chat, to be followed by its link. Five squares are gold.
pub fn result_text(date: Date, legs: &Legs, streak: u32) -> String {
    let mut lines = vec![format!("{NAME} Daily, {}", date.title())];
    for (mode, leg) in LEGS.into_iter().zip(legs) {
        let Some(leg) = leg else { continue };
        let filled = (points(mode, leg.score) * SQUARES / GOLD_POINTS as i32).min(SQUARES);
        let squares = (0..SQUARES).map(|square| if square < filled { '🟨' } else { '⬛' });
        let squares = String::from_iter(squares);
        let mut line = format!("{squares} {}: {}", mode.game().title(), leg.score);
        if leg.speed != Speed::Normal {
            line += &format!(" at {}% speed", leg.speed.percent());
        }
        if let Some(medal) = Medal::earned(mode, leg.score) {
            line += [" 🥉", " 🥈", " 🥇"][medal as usize];
        }
        lines.push(line);
    }
    lines.extend(total(legs).map(|total| format!("Total: {}", total.points)));
    match streak {
        0 => {}
        1 => lines.push("Streak: 1 day".into()),
        days => lines.push(format!("Streak: {days} days")),
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::daily::Leg;
    use crate::testing::seeded;
    use proptest::prelude::*;

    #[test]
    fn gold_is_worth_the_same_in_each_game() {
        for mode in LEGS {
            let gold = Medal::Gold.threshold(mode);
            let worth =
                [-9, 0, gold / 5, gold, 2 * gold, i32::MAX].map(|score| points(mode, score));
            assert_eq!(worth, [0, 0, 200, 1000, 1500, 1999]);
        }
    }

    #[test]
    fn the_text_has_squares_medals_speeds_the_total_and_the_streak() {
        let leg = |score, speed| Some(Leg { score, speed });
        let legs = [
            leg(-2, Speed::Brisk),
            leg(720, Speed::Gentle),
            leg(170, Speed::Normal),
        ];
        assert_eq!(
            total(&legs),
            Some(Total {
                points: 2000,
                speed: Speed::Gentle
            })
        );
        assert_eq!(total(&[legs[0], None, legs[2]]), None);
        assert_eq!(
            result_text(Date::new(2026, 12, 25).unwrap(), &legs, 4),
            format!(
                "{NAME} Daily, 25 Dec 2026\n\
             ⬛⬛⬛⬛⬛ Reflex: -2 at 125% speed\n\
             🟨🟨🟨🟨🟨 Coin Rush: 720 at 75% speed 🥇\n\
             🟨🟨⬛⬛⬛ Raccoon: 170 🥈\n\
             Total: 2000\n\
             Streak: 4 days"
            )
        );
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_higher_score_is_never_worth_less(leg in 0..3usize, score in -50..3000, more in 0..500) {
            prop_assert!(points(LEGS[leg], score) <= points(LEGS[leg], score + more));
        }
    }
}
