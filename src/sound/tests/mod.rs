//! What can be checked without a browser. The sound itself is checked in `tests/browser`.

mod accompaniment;
mod effects;
mod sequencing;
mod tunes;

use super::{SCORES, Score};
use crate::games::GameKind;

/// Every score that loops.
fn scores() -> impl Iterator<Item = &'static Score> {
    let of_games = GameKind::ALL.map(GameKind::scores);
    SCORES.iter().chain(of_games.into_iter().flatten()).copied()
}

fn score(name: &str) -> &'static Score {
    scores().find(|score| score.name == name).expect(name)
}
