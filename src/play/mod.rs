//! What a page does with the engine, as plain types: no browser needed to test it.
//!
//! A [`Controller`] plays a run and a [`Viewer`] watches one. Both take commands and elapsed time,
//! and give back a view and [`Request`]s for the page to carry out.

mod coach;
mod controller;
mod demo;
mod ghosts;
mod offer;
mod outcome;
pub mod party;
mod query;
mod readout;
mod request;
mod review;
mod rewind;
mod session;
mod suggestion;
mod unfinished;
mod viewer;
mod ways;

pub use controller::{
    Command, Controller, Frame, OwnGhost, PracticeView, RunView, Screen, Surroundings,
};
pub(crate) use demo::Demo;
pub use ghosts::Rival;
pub use offer::{DailyLeg, MAX_RIVALS, Offer, Stakes};
pub use outcome::{Effort, Outcome, RaceResult, Reactions};
pub use query::Query;
pub use readout::{Readout, Ring};
pub use request::Request;
pub use review::{FaceHits, Gap, Review};
use session::Session;
pub use suggestion::{Destination, Suggestion};
pub use unfinished::UnfinishedRun;
pub use viewer::{TICKS_PER_SLICE, Viewer, ViewerCommand, ViewerView};
pub use ways::{Situation, Way, Ways};
