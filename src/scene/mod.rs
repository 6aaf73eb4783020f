//! Game state in, a draw list out. Nothing here can change a run.
//!
//! A game's own file in `games` sketches its world. A [`Shot`] says how a screen frames it, the
//! camera where it looks, and the [`Stage`] puts the three together for each frame.

mod backdrop;
mod camera;
mod decor;
mod games;
mod lens;
mod markers;
mod particles;
mod sheet;
mod shot;
mod sketch;
mod sprite;
mod stage;
mod tags;
mod view;
mod wake;

pub use backdrop::{Layer, Scenery};
pub(crate) use camera::{Operator, Sight};
pub use decor::Decor;
pub use games::{Sheet, piece_path, piece_sprites};
pub use sheet::{Art, Layout};
pub use shot::{Rect, Shot, Viewport};
pub use sprite::{DrawList, Sprite};
pub use stage::{Ghost, Stage};
pub use tags::{Standing, Tag};
use view::View;

use crate::games::GameKind;

/// The art that `game` needs before it can start, relative to the site's root. Later levels'
/// scenery is not among it.
pub fn opening_files(game: GameKind) -> Vec<String> {
    let staging = games::staging(game);
    let sheets = staging.sheets.iter().map(|sheet| sheet.address(0));
    let first_backdrop = staging.backdrops.iter().take(1);
    let scenery = first_backdrop.flat_map(|name| Scenery::files(game, name));
    let others = staging.other_files.iter().map(|&file| file.to_owned());
    sheets.chain(scenery).chain(others).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_opens_with_files_that_exist_and_without_later_scenery() {
        for game in GameKind::ALL {
            let files = opening_files(game);
            assert!(!files.is_empty());
            for file in files {
                assert!(std::fs::exists(format!("public/{file}")).unwrap(), "{file}");
                let later = Scenery::names(game).iter().skip(1);
                assert_eq!(later.filter(|name| file.contains(*name)).count(), 0);
            }
        }
    }

    #[test]
    fn every_sheet_stretches_to_the_box_that_it_is_given() {
        let sheets = GameKind::ALL.into_iter().flat_map(Sheet::used_by);
        let only_in_styles = ["art/faces.svg", "art/icons.svg", "art/medals.svg"];
        let files = sheets.map(|sheet| sheet.address(0));
        for file in files.chain(only_in_styles.map(String::from)) {
            let svg = std::fs::read_to_string(format!("public/{file}")).unwrap();
            assert!(svg.contains("preserveAspectRatio=\"none\""), "{file}");
        }
    }
}
