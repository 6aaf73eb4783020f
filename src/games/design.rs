//! Joins the engine's course model to the roster.

use super::{GameKind, describe};
use crate::engine::course::text::{self, ReadError};
use crate::engine::course::{Design, Kit};

/// Reads a course file of any game. The course that it gives is within the limits.
pub fn read_design(file: &str) -> Result<Design, ReadError> {
    text::read(file, &GameKind::ALL.map(GameKind::kit))
}

impl GameKind {
    pub fn kit(self) -> &'static Kit {
        describe(self).kit
    }
}

impl Design {
    pub fn game(&self) -> GameKind {
        GameKind::ALL[usize::from(self.kit.number)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kit_bears_its_games_place_in_the_roster() {
        for game in GameKind::ALL {
            assert_eq!(Design::new(game.kit()).game(), game);
        }
    }
}
