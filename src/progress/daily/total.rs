//! One number for a day, and the lines that tell a chat of it.

use serde::{Deserialize, Serialize};

use super::Day;
use crate::engine::Speed;
use crate::games::{Medal, Mode};
use crate::site::NAME;

/// What a score that just earns gold is worth, in each game.
const GOLD_POINTS: i64 = 1000;
const SQUARES: i32 = 5;

/// A finished day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    pub points: i32,
    /// That of its slowest leg. Speeds are ranked apart.
    pub speed: Speed,
}

/// In proportion to the score up to gold. Beyond it points come ever more slowly and never double,
/// or one long flight in Raccoon, which has no end, would outweigh both other games.
pub fn points(mode: Mode, score: i32) -> i32 {
    points_against(mode.medal_scores()[Medal::Gold as usize], score)
}

/// As [`points`], where `gold`, which is above 0, is the score that is worth 1,000.
pub(crate) fn points_against(gold: i32, score: i32) -> i32 {
    let (score, gold) = (i64::from(score.max(0)), i64::from(gold));
    let points = if score <= gold {
        GOLD_POINTS * score / gold
    } else {
        GOLD_POINTS + GOLD_POINTS * (score - gold) / score
    };
    points as i32
}

/// A day as a few lines for a chat, to be followed by its link. Five squares are gold.
pub fn result_text(day: &Day, streak: u32) -> String {
    let mut lines = vec![format!("{NAME} Daily, {}", day.date.title())];
    for (mode, leg) in day.legs() {
        let Some(leg) = leg else { continue };
        let filled = (points(mode, leg.score) * SQUARES / GOLD_POINTS as i32).min(SQUARES);
        let squares = (0..SQUARES).map(|square| if square < filled { '🟨' } else { '⬛' });
        let squares = String::from_iter(squares);
        let mut line = format!("{squares} {}: {}", mode.game().title(), leg.score);
        if leg.speed != Speed::Normal {
            line += &format!(" at {}% speed", leg.speed.percent());
        }
        if let Some(medal) = mode.medal(leg.score) {
            line += [" 🥉", " 🥈", " 🥇"][medal as usize];
        }
        lines.push(line);
    }
    lines.extend(day.total().map(|total| format!("Total: {}", total.points)));
    match streak {
        0 => {}
        1 => lines.push("Streak: 1 day".into()),
        days => lines.push(format!("Streak: {days} days")),
    }
    lines.join("\n")
}
