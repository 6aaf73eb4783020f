//! Which art a course needs.

use crate::engine::course::Land;
use crate::games::{GameKind, Track, describe};
use crate::scene::{Art, SEAT_SHEETS, Sheet, Staging, art};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decor {
    pub game: GameKind,
    /// A designed course's.
    pub land: Option<Land>,
    /// In a party, a bit for each seat that is taken.
    pub seats: u8,
}

impl Decor {
    pub fn new(game: GameKind, land: Option<Land>) -> Self {
        Self {
            game,
            land,
            seats: 0,
        }
    }

    pub fn of(track: &Track) -> Self {
        Self::new(track.game(), track.design().map(|design| design.land))
    }

    /// The magpie may turn up on any designed course.
    pub fn sheets(self) -> Vec<Sheet> {
        let mut sheets = self.game.staging().sheets.to_vec();
        if self.land.is_some() && !sheets.contains(&Sheet::MAGPIE) {
            sheets.push(Sheet::MAGPIE);
        }
        if self.seats != 0 {
            sheets.retain(|&sheet| sheet != Sheet::RACCOON);
            sheets.push(Sheet::PARTY);
            let taken = SEAT_SHEETS
                .iter()
                .enumerate()
                .filter(|(seat, _)| self.seats >> seat & 1 == 1);
            sheets.extend(taken.map(|(_, sheet)| sheet));
        }
        sheets
    }

    /// The first is the one that it begins in.
    pub fn backdrops(self) -> &'static [&'static str] {
        match self.land {
            Some(land) => &self.game.staging().land_backdrops[land as usize..][..1],
            None => self.game.staging().backdrops,
        }
    }

    /// Every single picture that it may draw, but for the player's wake.
    pub fn pictures(self) -> Vec<Art> {
        let mut pictures = Vec::new();
        for sheet in self.sheets() {
            let cells = match self.land {
                _ if sheet == Sheet::RACCOON || SEAT_SHEETS.contains(&sheet) => {
                    self.game.staging().poses.clone()
                }
                Some(_) => 0..sheet.layout().cells(),
                None => 0..sheet.layout().seeded_cells,
            };
            pictures.extend(cells.map(|cell| art(sheet, cell, 1)));
        }
        pictures
    }
}

impl GameKind {
    pub fn staging(self) -> &'static Staging {
        describe(self).staging
    }

    /// The art that it needs before it can start, relative to the site's root. Later levels'
    /// scenery is not among it.
    pub fn opening_files(self) -> Vec<String> {
        let staging = self.staging();
        let sheets = staging.sheets.iter().map(|sheet| sheet.address(0));
        let first_backdrop = staging.backdrops.iter().take(1);
        let scenery = first_backdrop.flat_map(|name| staging.scenery_files(name));
        let others = staging.other_files.iter().map(|&file| file.to_owned());
        sheets.chain(scenery).chain(others).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_opens_with_files_that_exist_and_without_later_scenery() {
        for game in GameKind::ALL {
            let files = game.opening_files();
            assert!(!files.is_empty());
            for file in files {
                assert!(std::fs::exists(format!("public/{file}")).unwrap(), "{file}");
                let later = game.staging().backdrops.iter().skip(1);
                assert_eq!(later.filter(|name| file.contains(*name)).count(), 0);
            }
        }
    }

    #[test]
    fn every_sheet_stretches_to_the_box_that_it_is_given() {
        let sheets = GameKind::ALL
            .into_iter()
            .flat_map(|game| game.staging().sheets);
        let only_in_styles = ["art/faces.svg", "art/icons.svg", "art/medals.svg"];
        let files = sheets.map(|sheet| sheet.address(0));
        for file in files.chain(only_in_styles.map(String::from)) {
            let svg = std::fs::read_to_string(format!("public/{file}")).unwrap();
            assert!(svg.contains("preserveAspectRatio=\"none\""), "{file}");
        }
    }
}
