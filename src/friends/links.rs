//! The link that holds a board's best runs.

use super::{Standings, Who};
use crate::engine::Player;
use crate::link::{Link, with_breaks};

/// The most that Discord takes in a message.
const MAX_LINK_CHARS: usize = 2000;

/// A link that starts with `page`, which ends in `#`, and how many of the top runs fit in it.
/// Friends go by the names in their own links. `None` if even the best run is too long.
pub fn board_link(table: &Standings, page: &str, own: &Player) -> Option<(String, usize)> {
    let (mut runs, mut longest) = (Vec::new(), None);
    for row in &table.rows {
        let run = row.runs.first()?.recording()?;
        runs.push(if row.who == Who::Me {
            run.by(own.clone())
        } else {
            run
        });
        let code = Link::Board(runs.clone()).encode();
        match code.map(|code| format!("{page}{}", with_breaks(&code))) {
            Ok(address) if address.len() <= MAX_LINK_CHARS => longest = Some((address, runs.len())),
            _ => break,
        }
    }
    longest
}
