//! How a scene is written down: each actor makes one move after another.

use crate::scene::Art;
use crate::sound::Sound;

/// The middle of a picture, on a stage of 640 by 360.
pub type Spot = (i32, i32);

/// One picture, shown for a while on its way from one spot to another.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub art: Art,
    pub width: u32,
    pub start_ms: u32,
    pub ms: u32,
    pub from: Spot,
    pub to: Spot,
    /// How far it rises over the straight line, half way along.
    pub lift: i32,
    pub faces_left: bool,
    /// Heard as it starts.
    pub sound: Option<Sound>,
}

pub struct Script {
    /// Later ones are drawn in front.
    pub moves: Vec<Move>,
    /// The moment that tells the scene by itself.
    pub(super) still_ms: u32,
}

impl Script {
    pub fn ms(&self) -> u32 {
        let ends = self.moves.iter().map(|it| it.start_ms + it.ms);
        ends.max().unwrap_or_default()
    }

    /// What to show in place of the scene, for less motion.
    pub fn still(&self) -> impl Iterator<Item = &Move> {
        let is_on = |it: &&Move| (it.start_ms..it.start_ms + it.ms).contains(&self.still_ms);
        self.moves.iter().filter(is_on)
    }

    /// An actor that is `percent` of its size in a game, and is first seen at `start_ms`.
    pub(super) fn enter(&mut self, percent: u32, start_ms: u32, spot: Spot) -> Actor<'_> {
        Actor {
            moves: &mut self.moves,
            percent,
            now_ms: start_ms,
            spot,
            faces_left: false,
        }
    }
}

pub(super) struct Actor<'a> {
    moves: &'a mut Vec<Move>,
    percent: u32,
    now_ms: u32,
    spot: Spot,
    faces_left: bool,
}

impl Actor<'_> {
    pub fn leap(&mut self, art: Art, ms: u32, to: Spot, lift: i32) -> &mut Self {
        self.moves.push(Move {
            art,
            width: art.sheet.layout().cell_width * self.percent / 100,
            start_ms: self.now_ms,
            ms,
            from: self.spot,
            to,
            lift,
            faces_left: self.faces_left,
            sound: None,
        });
        (self.now_ms, self.spot) = (self.now_ms + ms, to);
        self
    }

    pub fn go(&mut self, art: Art, ms: u32, to: Spot) -> &mut Self {
        self.leap(art, ms, to, 0)
    }

    pub fn hop(&mut self, art: Art, ms: u32, lift: i32) -> &mut Self {
        self.leap(art, ms, self.spot, lift)
    }

    pub fn stay(&mut self, art: Art, ms: u32) -> &mut Self {
        self.hop(art, ms, 0)
    }

    pub fn turn(&mut self) -> &mut Self {
        self.faces_left = !self.faces_left;
        self
    }

    /// Gives the last move a sound.
    pub fn with(&mut self, sound: Sound) -> &mut Self {
        if let Some(last) = self.moves.last_mut() {
            last.sound = Some(sound);
        }
        self
    }
}
