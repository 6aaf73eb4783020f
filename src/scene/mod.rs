//! Game state in, a draw list out. Nothing here can change a run.
//!
//! A game sketches its world as a [`Scene`]. A [`Shot`] says how a screen frames it, the
//! camera where it looks, and the [`Stage`] puts the three together for each frame.

mod backdrop;
mod camera;
mod governor;
mod halo;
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
pub(crate) use camera::{Focus, Operator, Sight, the_short_way};
pub use governor::Quality;
pub use halo::Halo;
pub(crate) use markers::Notable;
pub(crate) use sheet::art;
pub use sheet::{Art, LOOKS, Layout, SEAT_SHEETS, Sheet};
pub(crate) use shot::{Framing, WIDTH};
pub use shot::{Rect, Shot, Viewport};
pub(crate) use sketch::Sketch;
pub use sketch::{Scene, Staging};
pub use sprite::{DrawList, Sprite};
pub use stage::{Ghost, Stage};
pub use tags::NameTag;
pub(crate) use view::{View, wave};
