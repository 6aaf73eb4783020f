//! The sprite sheets under `public/art`, and where each picture sits in them.

use super::{Decor, Sheet, games};
use crate::games::GameKind;
use crate::progress::trail::LOOKS;

/// A sheet's file and grid. Sizes are in world pixels.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    file: &'static str,
    pub cell_width: u32,
    pub cell_height: u32,
    pub columns: u32,
    pub rows: u32,
    is_enlarged: bool,
}

impl Layout {
    pub(super) const fn new(file: &'static str, cell: (u32, u32), grid: (u32, u32)) -> Self {
        Self {
            file,
            cell_width: cell.0,
            cell_height: cell.1,
            columns: grid.0,
            rows: grid.1,
            is_enlarged: false,
        }
    }

    pub(super) const fn enlarged(self) -> Self {
        Self {
            is_enlarged: true,
            ..self
        }
    }

    /// Whether its pictures are often drawn larger than life, and so need spare pixels.
    pub fn is_enlarged(self) -> bool {
        self.is_enlarged
    }

    pub fn cells(self) -> u8 {
        (self.columns * self.rows) as u8
    }
}

impl Sheet {
    /// The sheets that `game` draws from.
    pub fn used_by(game: GameKind) -> &'static [Sheet] {
        games::staging(game).sheets
    }

    /// Its file. For the raccoon, a fragment names the class of the root that gives it `look`.
    pub fn address(self, look: u8) -> String {
        let file = self.layout().file;
        match LOOKS.get(usize::from(look)) {
            Some(name) if self == Sheet::Raccoon && look > 0 => {
                format!("{file}#{}", name.to_ascii_lowercase())
            }
            _ => file.into(),
        }
    }
}

/// One picture, or the frames of one animation, in a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Art {
    pub sheet: Sheet,
    /// The first cell.
    pub cell: u8,
    pub(super) frames: u8,
}

pub(super) const fn art(sheet: Sheet, cell: u8, frames: u8) -> Art {
    Art {
        sheet,
        cell,
        frames,
    }
}

impl Art {
    /// The raccoon's feet are 48 px below the centre of its cell.
    pub const IDLE: Art = art(Sheet::Raccoon, 0, 1);
    pub const BLINK: Art = art(Sheet::Raccoon, 1, 1);
    pub const RUN: Art = art(Sheet::Raccoon, 2, 6);
    pub const JUMP: Art = art(Sheet::Raccoon, 8, 1);
    pub const FALL: Art = art(Sheet::Raccoon, 9, 1);
    pub const PARALYSED: Art = art(Sheet::Raccoon, 10, 2);
    pub const FLY: Art = art(Sheet::Raccoon, 12, 4);
    pub const HURT: Art = art(Sheet::Raccoon, 16, 1);
    pub const CHEER: Art = art(Sheet::Raccoon, 17, 1);
    /// Drawn over any pose.
    pub const GROWN_HAT: Art = art(Sheet::Raccoon, 18, 1);
    /// Drawn behind any pose.
    pub const STAR_AURA: Art = art(Sheet::Raccoon, 19, 2);

    pub const MAGPIE_FLY: Art = art(Sheet::Magpie, 0, 4);
    pub const MAGPIE_WIND_UP: Art = art(Sheet::Magpie, 4, 1);
    pub const MAGPIE_THROW: Art = art(Sheet::Magpie, 5, 1);
    pub const MAGPIE_STARTLED: Art = art(Sheet::Magpie, 6, 1);

    pub const COIN: Art = art(Sheet::Items, 0, 6);
    pub const MUSHROOM: Art = art(Sheet::Items, 6, 1);
    pub const POISON: Art = art(Sheet::Items, 7, 2);
    pub const STAR: Art = art(Sheet::Items, 9, 2);
    pub const UPDRAFT: Art = art(Sheet::Items, 11, 2);
    pub const GUST: Art = art(Sheet::Items, 13, 2);
    /// At rest, and sprung. Its base is 28 px below the centre of its cell.
    pub const SPRING: Art = art(Sheet::Items, 15, 2);
    /// Repeats downwards every 56 px.
    pub const FINISH: Art = art(Sheet::Items, 17, 1);
    pub const HOARD: Art = art(Sheet::Items, 18, 1);

    pub const HORNET: Art = art(Sheet::Enemies, 0, 4);
    pub const PUFFER: Art = art(Sheet::Enemies, 4, 4);
    pub const HAWK_HOVER: Art = art(Sheet::Enemies, 8, 2);
    pub const HAWK_DIVE: Art = art(Sheet::Enemies, 10, 2);
    pub const THORN_CLOUD: Art = art(Sheet::Enemies, 12, 4);
    pub const BAT: Art = art(Sheet::Enemies, 16, 4);
    /// Repeats downwards every 88 px.
    pub const GATE_BAR: Art = art(Sheet::Enemies, 20, 1);
    /// Points up.
    pub const GATE_TIP: Art = art(Sheet::Enemies, 21, 1);
    pub const ICICLE: Art = art(Sheet::Enemies, 22, 2);
    /// The halves of a ring to fly through: behind the raccoon, and in front of it.
    pub const HOOP_BACK: Art = art(Sheet::Enemies, 24, 1);
    pub const HOOP_FRONT: Art = art(Sheet::Enemies, 25, 1);

    pub const DUST: Art = art(Sheet::Effects, 0, 1);
    pub const SPARKLE: Art = art(Sheet::Effects, 1, 1);
    pub const CONFETTI: Art = art(Sheet::Effects, 2, 3);
    pub const FEATHER: Art = art(Sheet::Effects, 5, 1);
    pub const WARNING: Art = art(Sheet::Effects, 6, 1);
    pub const SHADOW: Art = art(Sheet::Effects, 7, 1);
    pub const RING: Art = art(Sheet::Effects, 8, 1);
    pub const PLUS_ONE: Art = art(Sheet::Effects, 9, 1);
    pub const PLUS_FIVE_SECONDS: Art = art(Sheet::Effects, 10, 1);
    pub const LIFE_GAINED: Art = art(Sheet::Effects, 11, 1);
    pub const LIFE_LOST: Art = art(Sheet::Effects, 12, 1);
    /// Edge markers, which point to the right.
    pub(super) const DANGER_MARKER: Art = art(Sheet::Effects, 13, 1);
    pub(super) const MAGPIE_MARKER: Art = art(Sheet::Effects, 14, 1);
    pub(super) const PRIZE_MARKER: Art = art(Sheet::Effects, 22, 1);
    /// One for each flight trail.
    pub const WAKE: Art = art(Sheet::Effects, 15, 5);
    pub const PLUS_THREE: Art = art(Sheet::Effects, 20, 1);
    pub const PLUS_FIVE: Art = art(Sheet::Effects, 21, 1);

    /// Its standing surface is 200 px wide, and 12 px above the centre of its cell.
    pub const LEDGE: Art = art(Sheet::Ledge, 0, 1);
    pub const SLIDER: Art = art(Sheet::Ledge, 1, 1);
    /// Whole, and cracked.
    pub const CRUMBLER: Art = art(Sheet::Ledge, 2, 2);

    /// Every single picture that `game` may draw on a seeded course.
    pub fn used_by(game: GameKind) -> Vec<Art> {
        Decor::new(game, None).pictures()
    }

    /// The picture of the flight trail with this number. The first is none.
    pub fn wake(wake: u8) -> Option<Art> {
        Some(Art::WAKE.frame(wake.checked_sub(1)?.into()))
    }

    pub fn column_and_row(self) -> (u32, u32) {
        let (cell, columns) = (u32::from(self.cell), self.sheet.layout().columns);
        (cell % columns, cell / columns)
    }

    /// The animation's picture number `frame`, looping.
    pub(super) fn frame(self, frame: u32) -> Art {
        art(
            self.sheet,
            self.cell + (frame % u32::from(self.frames)) as u8,
            1,
        )
    }
}
