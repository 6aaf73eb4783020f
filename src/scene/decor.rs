//! Which art a course needs.

use super::sheet::art;
use super::{Art, Scenery, Sheet, games};
use crate::engine::course::Land;
use crate::games::{GameKind, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decor {
    pub game: GameKind,
    /// A designed course's.
    pub land: Option<Land>,
}

impl Decor {
    pub fn new(game: GameKind, land: Option<Land>) -> Self {
        Self { game, land }
    }

    pub fn of(track: &Track) -> Self {
        Self::new(track.game(), track.design().map(|design| design.land))
    }

    /// The magpie may turn up on any designed course.
    pub fn sheets(self) -> Vec<Sheet> {
        let mut sheets = Sheet::used_by(self.game).to_vec();
        if self.land.is_some() && !sheets.contains(&Sheet::Magpie) {
            sheets.push(Sheet::Magpie);
        }
        sheets
    }

    /// The first is the one that it begins in.
    pub fn backdrops(self) -> &'static [&'static str] {
        match self.land {
            Some(land) => &games::staging(self.game).land_backdrops[land as usize..][..1],
            None => Scenery::names(self.game),
        }
    }

    /// Every single picture that it may draw, but for the player's wake.
    pub fn pictures(self) -> Vec<Art> {
        let mut pictures = Vec::new();
        for sheet in self.sheets() {
            let cells = match (sheet, self.land) {
                (Sheet::Raccoon, _) => games::staging(self.game).poses.clone(),
                (_, Some(_)) => 0..sheet.layout().cells(),
                (_, None) => 0..sheet.seeded_cells(),
            };
            pictures.extend(cells.map(|cell| art(sheet, cell, 1)));
        }
        pictures
    }
}

impl Sheet {
    /// The cells after these are for designed courses.
    fn seeded_cells(self) -> u8 {
        let first_designed = [
            Art::MAGPIE_STARTLED,
            Art::UPDRAFT,
            Art::GATE_BAR,
            Art::WAKE,
            Art::SLIDER,
        ];
        let first = first_designed.iter().find(|art| art.sheet == self);
        first.map_or(self.layout().cells(), |art| art.cell)
    }
}
