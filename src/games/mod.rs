//! The roster, and one folder for each game.

pub mod bots;
pub(crate) mod coin_rush;
mod course_name;
pub mod daily;
mod decor;
mod description;
mod design;
pub mod editing;
mod medal;
mod mishap;
mod music;
mod names;
mod playback;
mod prize;
pub mod raccoon;
mod recording;
pub mod reflex;
mod restart;
mod roster;
mod run;
#[cfg(test)]
pub(crate) mod tests;
mod track;
mod track_id;

pub use course_name::course_name;
pub(crate) use course_name::seed_of_word;
pub use decor::Decor;
pub use description::{
    Badge, Counter, Description, Figure, Hint, Instruction, Lesson, Meter, Surface,
};
pub use design::read_design;
pub use medal::Medal;
pub use mishap::{Mishap, TrialReport};
pub use playback::Playback;
pub use prize::{Prize, PrizeId, PrizeKind};
pub use recording::{Recording, VerifiedRun};
pub use roster::{GameKind, Mode, World, describe, editable};
pub use run::{Phase, Run};
pub use track::{Course, Track};
pub use track_id::{CourseId, TrackId};
