//! Leaderboards with no server: runs that came in links, verified, kept and ranked.
//!
//! [`take_in`] turns text into entries on boards, and a [`League`] ranks them beside the player's
//! own runs. `docs/friends.md` has the rules.

mod board;
mod chat;
mod entry;
mod identity;
mod intake;
mod league;
mod links;
mod people;
mod ranking;
mod report;
mod sentences;
mod share;
#[cfg(test)]
pub(crate) mod tests;

pub use board::{Board, Topic};
pub use chat::{ChatError, MAX_CHAT_BYTES, ZIP_MARK, unzip_chat};
pub(crate) use entry::Entry;
pub use entry::SavedRun;
pub use identity::Identity;
pub use intake::{keep_runs, take_in};
pub use league::{League, Standing, Standings, WEEK_DAYS};
pub use links::board_link;
pub(crate) use people::Friend;
pub use people::{Label, People, Who};
pub use ranking::{Finisher, Place, Racer, Role};
pub use report::Report;
pub use sentences::{course_title, isolated, or_friend, ordinal};
pub use share::{Message, Poster, Sender, Shareable};
