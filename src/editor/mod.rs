//! The Maker's model: a Raccoon course, and all that edits it.

mod strip;

pub use strip::{Strip, StripLayer};
