//! What a device's raw events mean, where that needs no browser to decide.

mod focus;
pub mod keymap;
mod pads;
mod taps;

pub use focus::Focus;
pub use pads::{PadButton, PadSample, Pads};
pub use taps::{Spot, Taps};
