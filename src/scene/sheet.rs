//! The sprite sheets under `public/art`, and where each picture sits in them.

/// The raccoon's looks. The first three are free.
pub const LOOKS: [&str; 8] = [
    "Dusk", "Ember", "Frost", "Scout", "Sweep", "Pilot", "Panda", "Royal",
];

/// The raccoons of a party's seats, which differ in headgear as well as in colour.
pub const SEAT_SHEETS: [Sheet; 4] = [
    Sheet(&Layout::raccoon("art/raccoon.svg#panda red")),
    Sheet(&Layout::raccoon("art/raccoon.svg#pilot blue")),
    Sheet(&Layout::raccoon("art/raccoon.svg#scout green")),
    Sheet(&Layout::raccoon("art/raccoon.svg#royal gold")),
];

/// An SVG file laid out as a grid of equal cells, numbered row by row. A game may have its own.
#[derive(Clone, Copy, Debug)]
pub struct Sheet(pub(crate) &'static Layout);

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        self.0.file == other.0.file
    }
}

impl Eq for Sheet {}

/// A sheet's file and grid. Sizes are in world pixels.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    file: &'static str,
    pub cell_width: u32,
    pub cell_height: u32,
    pub columns: u32,
    pub rows: u32,
    is_enlarged: bool,
    /// The cells after these are for designed courses.
    pub(crate) seeded_cells: u8,
}

impl Layout {
    pub(crate) const fn new(
        file: &'static str,
        cell: (u32, u32),
        grid: (u32, u32),
        seeded_cells: u8,
    ) -> Self {
        Self {
            file,
            cell_width: cell.0,
            cell_height: cell.1,
            columns: grid.0,
            rows: grid.1,
            is_enlarged: false,
            seeded_cells,
        }
    }

    const fn raccoon(file: &'static str) -> Self {
        Self::new(file, (128, 128), (21, 1), 21).enlarged()
    }

    pub(crate) const fn enlarged(self) -> Self {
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
    pub const RACCOON: Sheet = Sheet(&Layout::raccoon("art/raccoon.svg"));
    pub const MAGPIE: Sheet = Sheet(&Layout::new("art/magpie.svg", (160, 128), (7, 1), 6));
    pub const ITEMS: Sheet = Sheet(&Layout::new("art/items.svg", (64, 64), (19, 1), 11));
    pub const EFFECTS: Sheet =
        Sheet(&Layout::new("art/effects.svg", (64, 64), (23, 1), 15).enlarged());
    pub const PARTY: Sheet = Sheet(&Layout::new("art/party.svg", (72, 72), (8, 5), 40));

    pub fn layout(self) -> Layout {
        *self.0
    }

    /// Its file. For the raccoon, a fragment names the class of the root that gives it `look`.
    pub fn address(self, look: u8) -> String {
        let file = self.layout().file;
        match LOOKS.get(usize::from(look)) {
            Some(name) if self == Sheet::RACCOON && look > 0 => {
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
    pub frames: u8,
}

pub(crate) const fn art(sheet: Sheet, cell: u8, frames: u8) -> Art {
    Art {
        sheet,
        cell,
        frames,
    }
}

impl Art {
    /// The raccoon's feet are 48 px below the centre of its cell.
    pub const IDLE: Art = art(Sheet::RACCOON, 0, 1);
    pub const BLINK: Art = art(Sheet::RACCOON, 1, 1);
    pub const RUN: Art = art(Sheet::RACCOON, 2, 6);
    pub const JUMP: Art = art(Sheet::RACCOON, 8, 1);
    pub const FALL: Art = art(Sheet::RACCOON, 9, 1);
    pub const PARALYSED: Art = art(Sheet::RACCOON, 10, 2);
    pub const FLY: Art = art(Sheet::RACCOON, 12, 4);
    pub const HURT: Art = art(Sheet::RACCOON, 16, 1);
    pub const CHEER: Art = art(Sheet::RACCOON, 17, 1);
    /// Drawn over any pose.
    pub const GROWN_HAT: Art = art(Sheet::RACCOON, 18, 1);
    /// Drawn behind any pose.
    pub const STAR_AURA: Art = art(Sheet::RACCOON, 19, 2);

    pub const MAGPIE_FLY: Art = art(Sheet::MAGPIE, 0, 4);
    pub const MAGPIE_WIND_UP: Art = art(Sheet::MAGPIE, 4, 1);
    pub const MAGPIE_THROW: Art = art(Sheet::MAGPIE, 5, 1);
    pub const MAGPIE_STARTLED: Art = art(Sheet::MAGPIE, 6, 1);

    pub const COIN: Art = art(Sheet::ITEMS, 0, 6);
    pub const MUSHROOM: Art = art(Sheet::ITEMS, 6, 1);
    pub const POISON: Art = art(Sheet::ITEMS, 7, 2);
    pub const STAR: Art = art(Sheet::ITEMS, 9, 2);
    pub const UPDRAFT: Art = art(Sheet::ITEMS, 11, 2);
    pub const GUST: Art = art(Sheet::ITEMS, 13, 2);
    /// At rest, and sprung. Its base is 28 px below the centre of its cell.
    pub const SPRING: Art = art(Sheet::ITEMS, 15, 2);
    /// Repeats downwards every 56 px.
    pub const FINISH: Art = art(Sheet::ITEMS, 17, 1);
    pub const HOARD: Art = art(Sheet::ITEMS, 18, 1);

    pub const DUST: Art = art(Sheet::EFFECTS, 0, 1);
    pub const SPARKLE: Art = art(Sheet::EFFECTS, 1, 1);
    pub const CONFETTI: Art = art(Sheet::EFFECTS, 2, 3);
    pub const FEATHER: Art = art(Sheet::EFFECTS, 5, 1);
    pub const WARNING: Art = art(Sheet::EFFECTS, 6, 1);
    pub const SHADOW: Art = art(Sheet::EFFECTS, 7, 1);
    pub const RING: Art = art(Sheet::EFFECTS, 8, 1);
    pub const PLUS_ONE: Art = art(Sheet::EFFECTS, 9, 1);
    pub const PLUS_FIVE_SECONDS: Art = art(Sheet::EFFECTS, 10, 1);
    pub const LIFE_GAINED: Art = art(Sheet::EFFECTS, 11, 1);
    pub const LIFE_LOST: Art = art(Sheet::EFFECTS, 12, 1);
    /// Edge markers, which point to the right.
    pub(crate) const DANGER_MARKER: Art = art(Sheet::EFFECTS, 13, 1);
    pub(crate) const MAGPIE_MARKER: Art = art(Sheet::EFFECTS, 14, 1);
    pub(crate) const PRIZE_MARKER: Art = art(Sheet::EFFECTS, 22, 1);
    /// One for each flight trail.
    pub const WAKE: Art = art(Sheet::EFFECTS, 15, 5);
    pub const PLUS_THREE: Art = art(Sheet::EFFECTS, 20, 1);
    pub const PLUS_FIVE: Art = art(Sheet::EFFECTS, 21, 1);

    /// One of each for each seat of a party.
    pub const SEAT_MARK: Art = art(Sheet::PARTY, 0, 4);
    pub(crate) const STREAMER: Art = art(Sheet::PARTY, 4, 4);
    /// A ring in the colours of some seats. Its frame has a bit for each of them.
    pub(crate) const CLAIM: Art = art(Sheet::PARTY, 8, 16);
    /// A coin in the colours of some seats, numbered likewise.
    pub(crate) const CLAIMED_COIN: Art = art(Sheet::PARTY, 24, 16);

    /// The picture of the flight trail with this number. The first is none.
    pub fn wake(wake: u8) -> Option<Art> {
        Some(Art::WAKE.frame(wake.checked_sub(1)?.into()))
    }

    pub fn column_and_row(self) -> (u32, u32) {
        let (cell, columns) = (u32::from(self.cell), self.sheet.layout().columns);
        (cell % columns, cell / columns)
    }

    /// The animation's picture number `frame`, looping.
    pub fn frame(self, frame: u32) -> Art {
        art(
            self.sheet,
            self.cell + (frame % u32::from(self.frames)) as u8,
            1,
        )
    }
}
