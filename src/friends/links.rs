//! The links that hold several runs: a board's, and the player's own Daily.

use super::{Friends, Table, Topic, Who};
use crate::engine::{Date, Tape};
use crate::games::Setup;
use crate::link::{Link, Recording, Tag, with_breaks};
use crate::progress::daily::{self, LEGS, Legs};
use crate::save::Record;

/// The most that Discord takes in a message.
const MAX_LINK_CHARS: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardLink {
    pub address: String,
    /// How many of the top runs it holds.
    pub runs: usize,
}

/// As many top runs of a course's `table` as fit in a link that starts with `page`, which ends in
/// `#`. Friends go by the names in their own links. `None` if even the best run is too long.
pub fn board_link(
    table: &Table,
    page: &str,
    own_name: &str,
    own_tag: Option<Tag>,
) -> Option<BoardLink> {
    let (mut runs, mut longest) = (Vec::new(), None);
    for row in &table.rows {
        let mut run = row.runs.first()?.signed()?;
        if row.who == Who::Me {
            (run.replay.name, run.tag) = (own_name.into(), own_tag);
        }
        runs.push(run);
        let address = Link::Board(runs.clone())
            .encode()
            .map(|code| format!("{page}{}", with_breaks(&code)));
        match address {
            Ok(address) if address.len() <= MAX_LINK_CHARS => {
                longest = Some(BoardLink {
                    address,
                    runs: runs.len(),
                })
            }
            _ => break,
        }
    }
    longest
}

/// The runs that counted on `date`, without a name. `None` if a leg is unplayed, or its replay is
/// no longer kept.
pub fn own_daily(
    date: Date,
    legs: &Legs,
    history: &[Record],
    friends: &Friends,
) -> Option<Vec<Recording>> {
    let entries = friends
        .board(Topic::Day(date))
        .into_iter()
        .flat_map(|board| &board.entries);
    let own = entries.filter(|entry| friends.people.is_own(entry.player().tag));
    let on_board = own
        .flat_map(|entry| &entry.runs)
        .map(|run| (run.score, &run.code));
    let recorded = history
        .iter()
        .filter_map(|record| Some((record.score, record.replay.as_ref()?)));
    let candidates = Vec::from_iter(on_board.chain(recorded));

    let counted = |(index, mode)| {
        let leg: daily::Leg = legs[index]?;
        let setup = Setup {
            speed: leg.speed,
            ..Setup::new(mode, daily::seed(date, index))
        };
        let alike = candidates.iter().filter(|(score, _)| *score == leg.score);
        let found = alike
            .filter_map(|(_, code)| Recording::decode(code).ok())
            .find(|replay| replay.track == setup.into());
        // A try that was given up by watching has no run, and an empty one scores its 0.
        let tape = found
            .map(|replay| replay.tape)
            .or_else(|| (leg.score == 0).then(Tape::default))?;
        Some(Recording {
            track: setup.into(),
            tape,
            name: String::new(),
        })
    };
    LEGS.into_iter().enumerate().map(counted).collect()
}
