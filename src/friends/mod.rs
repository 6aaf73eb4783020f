//! Leaderboards with no server: runs that came in links, verified, kept and ranked.
//!
//! [`take_in`] turns text into entries on boards, and a [`League`] ranks them beside the player's
//! own runs, for one [`Group`] at a time, alone or in a [`Cup`]. `docs/friends.md` has the rules.

mod board;
mod chat;
mod cups;
mod dated;
mod entry;
mod group;
mod identity;
mod intake;
mod league;
mod people;
mod ranking;
mod report;
mod sentences;
mod share;
#[cfg(test)]
pub(crate) mod tests;

pub use board::{Board, Topic};
pub use chat::{ChatError, ChatFile, MAX_CHAT_BYTES, is_chat_file, read_chat};
pub use cups::{
    Cup, CupId, CupTable, MAX_DAYS, News, Post, ROUNDS, Round, Schedule, Season, Trophy,
};
pub(crate) use cups::{ReportedDay, Tally};
pub(crate) use entry::Entry;
pub use entry::SavedRun;
pub use group::{Group, GroupId};
pub use identity::Identity;
pub use intake::{keep_runs, take_in};
pub use league::{League, Standing, Standings};
pub(crate) use people::Friend;
pub use people::{Label, People, Who};
pub use ranking::{Finisher, Place, Racer, Role};
pub use report::{Gathering, Report};
pub use sentences::{course_title, credit, duel, isolated, or_friend, ordinal};
pub use share::{MAX_MESSAGE_CHARS, Message, Poster, Sender, Shareable};
