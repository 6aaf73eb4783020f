//! Boards, people and totals in an export. Boards go without their scores: whoever imports them
//! plays the runs again.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::boards;
use super::totals::Totals;
use crate::friends::{Board, People, Topic};
use crate::link::Head;
use crate::save::format::{self, BadField};
use crate::save::import::counted;
use crate::save::{Save, StoreError, fields};

#[derive(Serialize, Deserialize)]
struct FileBoard {
    board: String,
    #[serde(deserialize_with = "fields::unix_ms")]
    touched_ms: u64,
    /// One code for each result on a course, and three for each on a day.
    results: Vec<Vec<String>>,
}

impl FileBoard {
    fn topic(&self) -> Option<Topic> {
        let topic = Topic::from_key(&self.board)?;
        let fits = |codes: &Vec<String>| {
            let tracks = codes
                .iter()
                .map(|code| Head::decode(code).map(|head| head.track));
            tracks
                .collect::<Result<Vec<_>, _>>()
                .is_ok_and(|tracks| topic.is_made_of(&tracks))
        };
        self.results.iter().all(fits).then_some(topic)
    }
}

/// The fields of an export that this module reads.
#[derive(Deserialize)]
pub struct SocialFile {
    totals: Option<Totals>,
    people: Option<People>,
    boards: Option<Vec<FileBoard>>,
}

impl SocialFile {
    pub fn read(json: &Value) -> Result<SocialFile, BadField> {
        let file: SocialFile = format::read(json, &["totals", "people", "boards"])?;
        let is_sound = file
            .boards
            .iter()
            .flatten()
            .all(|board| board.topic().is_some());
        is_sound.then_some(file).ok_or(BadField("boards"))
    }
}

/// What an import did, in phrases such as `4 friends' runs`.
#[derive(Default)]
pub struct Imported {
    pub gained: Vec<String>,
    pub left_out: Vec<String>,
}

impl Save {
    /// The export's further fields, each after a comma. Those with nothing in them are left out.
    pub(in crate::save) fn export_social(&self) -> String {
        let mut text = String::new();
        if let Some(totals) = self.totals() {
            text += &format!(",\n  \"totals\":\n    {}", format::to_json(&totals));
        }
        let friends = self.friends();
        if friends.people != People::default() {
            text += &format!(",\n  \"people\":\n    {}", format::to_json(&friends.people));
        }
        let line = |board: &Board| {
            let board = FileBoard {
                board: board.topic.key(),
                touched_ms: board.touched_ms,
                results: board.codes(),
            };
            format!("\n    {}", format::to_json(&board))
        };
        if !friends.boards.is_empty() {
            let lines = Vec::from_iter(friends.boards.iter().map(line));
            text += &format!(",\n  \"boards\": [{}\n  ]", lines.join(","));
        }
        text
    }

    /// Nothing that is here gives way: what does not fit is left out.
    pub(in crate::save) fn import_social(&mut self, file: SocialFile) -> Imported {
        let mut imported = Imported::default();
        let days = file.totals.map_or(0, |totals| self.import_totals(&totals));
        imported.gained.extend(counted(days, "Daily total"));

        let mut friends = self.friends();
        let people = friends.people.clone();
        friends.people.import(&file.people.unwrap_or_default());
        self.put_people(&friends.people);
        imported.gained.extend(
            friends
                .people
                .has_other_notes_than(&people)
                .then(|| "friends' names".into()),
        );

        let mut theirs = file.boards.unwrap_or_default();
        theirs.sort_by_key(|board| std::cmp::Reverse(board.touched_ms));
        let mut used: usize = friends
            .boards
            .iter()
            .map(|board| boards::text(board).len())
            .sum();
        let (mut gained, mut left_out) = (0, 0);
        for (topic, theirs) in theirs
            .into_iter()
            .filter_map(|board| Some((board.topic()?, board)))
        {
            let old = friends.board(topic);
            let mut board = old.cloned().unwrap_or_else(|| Board {
                touched_ms: theirs.touched_ms,
                ..Board::new(topic)
            });
            let (admitted, refused) = board.admit_unchecked(theirs.results);
            let growth = boards::text(&board).len() - old.map_or(0, |old| boards::text(old).len());
            let fits = used + growth <= boards::MAX_BYTES && friends.has_room_for(topic);
            left_out += refused;
            if admitted > 0 && fits && self.put_imported(&board) {
                (gained, used) = (gained + admitted, used + growth);
                friends.remove_board(topic);
                friends.boards.push(board);
            } else {
                left_out += admitted;
            }
        }
        imported.gained.extend(counted(gained, "board run"));
        imported.left_out.extend(counted(left_out, "board run"));
        imported
    }

    fn put_imported(&mut self, board: &Board) -> bool {
        let key = boards::key(board.topic);
        let waits = self.unstored.contains_key(&key);
        match self.put_board(board) {
            Err(StoreError::Full) if !waits => return false,
            Err(_) => _ = self.unstored.insert(key, boards::text(board)),
            Ok(()) => {}
        }
        true
    }
}
