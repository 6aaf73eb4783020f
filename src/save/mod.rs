//! All that a player keeps, as a whole: opening it, moving older saves in, export, import and erase.
//! `docs/save-format.md` specifies the format.

mod choice;
mod error;
mod export;
mod format_1;
mod format_2;
mod import;
mod json;
mod moving;
mod retention;
#[cfg(test)]
pub(crate) mod tests;
mod transfer;
mod usage;

pub use error::ImportError;
pub use export::export;
pub use import::{Import, MAX_IMPORT_BYTES};
pub use moving::{has_older_save, older_save};
pub use retention::{Host, Showing};
pub use transfer::transfer_code;
pub use usage::{Share, Usage};

use std::rc::Rc;

use crate::engine::Date;
use crate::friends::{
    Board, Cup, Entry, Friend, Group, Identity, People, ReportedDay, Tally, Trophy,
};
use crate::maker::{Deleted, Draft};
use crate::play::UnfinishedRun;
use crate::play::party::SavedParty;
use crate::progress::daily::{Day, Streaks};
use crate::progress::trail::Progress;
use crate::progress::{Best, Record, Tries};
use crate::settings::{Setting, Settings};
use crate::store::{AllTables, Batch, DAMAGED, Platform, Range, Schema, Store, StoreError, Table};

/// In the order of an export.
pub const TABLES: &[Schema] = &[
    Schema::of::<Identity>(),
    Schema::of::<Setting>(),
    Schema::of::<Streaks>(),
    Schema::of::<Friend>(),
    Schema::of::<Best>(),
    Schema::of::<Tries>(),
    Schema::of::<Day>(),
    Schema::of::<Draft>(),
    Schema::of::<Deleted>(),
    Schema::of::<Record>(),
    Schema::of::<Board>(),
    Schema::of::<Entry>(),
    Schema::of::<Group>(),
    Schema::of::<Cup>(),
    Schema::of::<Tally>(),
    Schema::of::<ReportedDay>(),
    Schema::of::<Trophy>(),
    Schema::of::<UnfinishedRun>(),
    Schema::of::<SavedParty>(),
];

/// Those that the first screen reads, and so has the code of.
const FIRST_TABLES: &[Schema] = &[
    Schema::of::<Identity>(),
    Schema::of::<Setting>(),
    Schema::of::<Streaks>(),
    Schema::of::<Friend>(),
    Schema::of::<Best>(),
    Schema::of::<Tries>(),
    Schema::of::<Day>(),
    Schema::of::<UnfinishedRun>(),
];

/// Holds what any page may read at once, none of which grows with the player's history. `older` is
/// what [`older_save`] found, and `all_tables` gives [`TABLES`].
pub async fn open(
    platform: Rc<dyn Platform>,
    all_tables: AllTables,
    older: Batch,
    today: Date,
) -> Store {
    let has_damage = older
        .rows()
        .iter()
        .any(|row| row.key.starts_with(DAMAGED) && !row.key.contains(":damaged:"));
    let store = Store::new(platform, FIRST_TABLES, all_tables, older);
    if has_damage {
        store.note_damage();
    }
    // Far enough ahead for a page that stays open, and no further, whatever a wrong clock has left.
    let days = Day::range(today.previous().previous(), Date::LAST).first(30);
    let ranges = [
        Settings::range(),
        Identity::range(),
        People::range(),
        Streaks::range(),
        Record::mode_bests(),
        UnfinishedRun::range(),
        any_best(),
        days.clone(),
    ];
    store
        .hold(ranges.into_iter().chain(Progress::ranges()).collect())
        .await;
    let mut batch = Batch::default();
    if Identity::of(&store).is_none() {
        batch.merge(&Identity::draw(&store));
    }
    let unfinished = store.list::<UnfinishedRun>(&UnfinishedRun::range());
    store
        .hold(
            unfinished
                .iter()
                .filter_map(UnfinishedRun::day_range)
                .collect(),
        )
        .await;
    for run in unfinished {
        run.begin_day(&store, &mut batch);
    }
    // A tab that could not read a day's other legs did not know that it had finished the day.
    let streaks = Streaks::of(&store).merge(Streaks::of_days(&store.list(&days)));
    if streaks != Streaks::of(&store) {
        batch.merge(&streaks);
    }
    store.write(batch);
    store
}

/// Whether the player has anything to lose.
pub fn has_results(store: &Store) -> bool {
    !store.list::<Best>(&any_best()).is_empty() || Streaks::of(store).best() > 0
}

fn any_best() -> Range {
    Range::under::<Best>("").first(1)
}

/// Removes everything. The player goes on as someone new.
pub fn erase(store: &Store) {
    store.erase();
    store.write(Batch::of(&Identity::draw(store)));
}

/// What to tell the player while [`Store::trouble`] lasts.
pub fn describe_trouble(trouble: StoreError) -> &'static str {
    match trouble {
        StoreError::Full => {
            "This browser’s storage is full, so your latest changes are waiting to be saved."
        }
        StoreError::Unavailable => {
            "This browser is not saving anything just now. You can play on, and export what is new."
        }
        StoreError::Newer => {
            "Your saved data comes from a newer version of the arcade. Reload to update."
        }
    }
}

pub const DAMAGE_NOTICE: &str =
    "Some saved data was damaged and has been set aside. The rest is unaffected.";
