//! Courses to begin from. Their files are in `public/starters`.

use crate::engine::course::Design;
use crate::games::{GameKind, editable, read_design};

const FILES: &[&str] = &[
    include_str!("../../public/starters/rollercoaster.course"),
    include_str!("../../public/starters/hornet-alley.course"),
    include_str!("../../public/starters/snow-day.course"),
    include_str!("../../public/starters/bounce-house.course"),
    include_str!("../../public/starters/rooftop-relay.course"),
    include_str!("../../public/starters/clap-back.course"),
    include_str!("../../public/starters/snowflake-waltz.course"),
];

/// A new course of `game`. It has no title, so an editor gives it one.
pub fn blank(game: GameKind) -> Design {
    read(editable(game).outline().blank)
}

/// Finished courses of every game.
pub fn starters() -> Vec<Design> {
    FILES.iter().copied().map(read).collect()
}

pub(super) fn is_starter(fingerprint: u64) -> bool {
    starters().iter().any(|it| it.fingerprint() == fingerprint)
}

fn read(file: &str) -> Design {
    read_design(file).expect("a test reads every starter")
}
