//! Leaderboards with no server: runs that came in links, checked, kept and ranked.
//!
//! [`Intake`] turns text into checked runs, [`Friends`] keeps them on boards, and [`League`] ranks
//! them. `docs/friends.md` has the rules.

mod board;
mod chat;
mod intake;
mod league;
mod links;
mod parcel;
mod people;
mod report;
mod run;
mod sentences;
#[cfg(test)]
pub(crate) mod tests;

pub use board::Topic;
pub(crate) use board::{Board, Entry};
pub use chat::{ChatError, MAX_CHAT_BYTES, ZIP_MARK, unzip_chat};
pub use intake::{Haul, Intake};
pub use league::{League, Standing, Table, WEEK_DAYS};
pub use links::{BoardLink, board_link, own_daily};
pub use parcel::{Letter, Parcel, Poster, Sender, Step, or_friend};
pub use people::{Label, People, Player, Who};
pub use report::Report;
pub use run::CheckedRun;
use sentences::{board_text, boast, invitation, reply};
pub use sentences::{course_title, isolated, ordinal};

/// How many courses keep their boards, and how many days of the Daily their tables.
const MAX_COURSES: usize = 300;
const MAX_DAYS: usize = 60;

/// Every board on this device, and who is who.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Friends {
    pub(crate) boards: Vec<Board>,
    pub people: People,
}

impl Friends {
    /// The boards that the links in `text` make by themselves.
    pub fn from_text(text: String) -> (Friends, Report) {
        let mut intake = Intake::new(text, Friends::default(), [], "");
        while !intake.step() {}
        let (mut friends, haul) = (Friends::default(), intake.finish());
        haul.add_to(&mut friends, 0);
        let report = haul.into_report(&friends);
        (friends, report)
    }

    pub(crate) fn board(&self, topic: Topic) -> Option<&Board> {
        self.boards.iter().find(|board| board.topic == topic)
    }

    /// The one with the latest news first.
    pub fn topics(&self) -> Vec<Topic> {
        let mut boards =
            Vec::from_iter(self.boards.iter().filter(|board| !board.entries.is_empty()));
        boards.sort_by_key(|board| std::cmp::Reverse(board.touched_ms));
        boards.iter().map(|board| board.topic).collect()
    }

    /// Puts checked runs on their boards. A later one in the haul is the later news.
    pub(crate) fn add(
        &mut self,
        entries: impl IntoIterator<Item = (Topic, Entry)>,
        now_ms: Option<u64>,
    ) {
        let mut latest = self
            .boards
            .iter()
            .map(|board| board.touched_ms)
            .max()
            .unwrap_or(0);
        for (topic, entry) in entries {
            let place = self.boards.iter().position(|board| board.topic == topic);
            let place = place.unwrap_or_else(|| {
                self.boards.push(Board::new(topic));
                self.boards.len() - 1
            });
            let board = &mut self.boards[place];
            board.add(entry);
            if let Some(now_ms) = now_ms {
                latest = now_ms.max(latest + 1);
                board.touched_ms = latest;
            }
        }
        self.trim();
    }

    /// Takes a row off a board, with the runs that it had beaten.
    pub fn remove(&mut self, topic: Topic, row: &Standing) {
        for board in self.boards.iter_mut().filter(|board| board.topic == topic) {
            board.entries.retain(|entry| {
                entry.class(topic) != row.class || !row.players.contains(entry.player())
            });
        }
        self.boards.retain(|board| !board.is_empty());
    }

    pub fn remove_board(&mut self, topic: Topic) {
        self.boards.retain(|board| board.topic != topic);
    }

    /// Whether a board for `topic` would push out no other.
    pub(crate) fn has_room_for(&self, topic: Topic) -> bool {
        let is_day = |topic| matches!(topic, Topic::Day(_));
        let others = self
            .boards
            .iter()
            .filter(|it| it.topic != topic && is_day(it.topic) == is_day(topic));
        others.count() < if is_day(topic) { MAX_DAYS } else { MAX_COURSES }
    }

    fn trim(&mut self) {
        self.boards.retain(|board| !board.is_empty());
        self.boards.iter_mut().for_each(Board::trim);
        self.boards.sort_by_key(|board| match board.topic {
            Topic::Day(date) => std::cmp::Reverse((Some(date), 0)),
            Topic::Course(_) | Topic::Designed(_) => std::cmp::Reverse((None, board.touched_ms)),
        });
        let (mut courses, mut days) = (0..MAX_COURSES, 0..MAX_DAYS);
        self.boards.retain(|board| match board.topic {
            Topic::Day(_) => days.next().is_some(),
            Topic::Course(_) | Topic::Designed(_) => courses.next().is_some(),
        });
    }
}
