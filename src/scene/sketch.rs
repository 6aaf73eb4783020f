//! What a game tells the stage: how it is set, and where things are in each frame.

use std::ops::Range;

use super::camera::Focus;
use super::markers::Notable;
use super::shot::Framing;
use super::{DrawList, Layer, Scenery, Sheet, View};
use crate::engine::Game;

/// All that is fixed about a game's picture.
pub struct Staging {
    pub sheets: &'static [Sheet],
    /// The cells of the raccoon's sheet that it uses. The others are never rasterised.
    pub poses: Range<u8>,
    /// The first is the one that it begins in.
    pub backdrops: &'static [&'static str],
    /// Those of its designed courses, one for each land.
    pub land_backdrops: &'static [&'static str],
    /// From the sky forwards, and the same for each of its backdrops.
    pub layers: &'static [Layer],
    /// Art that its elements show from the start.
    pub other_files: &'static [&'static str],
    pub(crate) framing: Framing,
}

impl Staging {
    /// The pictures of the backdrop `name`, from the sky forwards.
    pub fn scenery_files(&self, name: &str) -> Vec<String> {
        Vec::from_iter((0..self.layers.len()).map(|depth| Layer::file(name, depth)))
    }
}

/// A game's state, as something to draw. Places are in world pixels: a scene knows no screen.
pub trait Scene: Game {
    fn staging(&self) -> &'static Staging;

    /// Everything but the player.
    fn draw_course(&self, view: &View, sketch: &mut Sketch);

    /// The player alone, which is also all that is drawn of a ghost.
    fn draw_player(&self, view: &View, list: &mut DrawList);

    /// Where the player is, and where a camera should look.
    fn focus(&self, _view: &View) -> Focus {
        Focus::default()
    }

    fn scenery(&self, _view: &View) -> Scenery {
        Scenery {
            name: self.staging().backdrops.first().unwrap_or(&""),
            scroll: 0.0,
        }
    }
}

/// One frame of a course.
#[derive(Default)]
pub struct Sketch {
    /// What lies behind ghosts and their tags: ledges and shadows.
    pub set: DrawList,
    /// What lies in front of them, so that they hide nothing that matters.
    pub things: DrawList,
    /// What the player passes behind.
    pub front: DrawList,
    /// What gets an edge marker while it is out of view.
    pub notables: Vec<Notable>,
}

impl Sketch {
    pub fn clear(&mut self) {
        self.set.clear();
        self.things.clear();
        self.front.clear();
        self.notables.clear();
    }
}
