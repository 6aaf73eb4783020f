//! Writes everything as one JSON file, a row to a line.

use super::{TABLES, format_2, json};
use crate::play::UnfinishedRun;
use crate::play::party::SavedParty;
use crate::store::{DAMAGED, Range, Row, Store, StoreError, Table};

pub(super) const FORMAT: &str = "ringtail-arcade-save";
pub(super) const VERSION: u64 = 2;
const ROWS_PER_READ: u32 = 500;

/// Hands the file to `write` in pieces. It includes the writes that are waiting. If the database
/// could not be read, the file is whole but lacks what is there, and the cause comes back.
pub async fn export(store: &Store, write: &mut dyn FnMut(&str)) -> Option<StoreError> {
    let (mut unreadable, mut trouble) = (Vec::new(), None);
    write(&format!(
        "{{\n\"format\": \"{FORMAT}\",\n\"version\": {VERSION}"
    ));
    let tables = TABLES.iter().map(|table| table.name);
    for table in tables
        .filter(|&name| name != UnfinishedRun::NAME && name != SavedParty::NAME)
        .chain([DAMAGED])
    {
        write(&format!(",\n\"{table}\": ["));
        let mut separator = "";
        let mut write_row = |row: &Row| {
            // Unescaped, this character in a name would look like a wrong encoding.
            let value = row.value.replace(char::REPLACEMENT_CHARACTER, r"\ufffd");
            write(&format!(
                "{}\n{value}",
                std::mem::replace(&mut separator, ",")
            ));
        };
        // A row that an import would refuse must not make the whole file useless.
        let mut sort_row =
            |row: &Row| match json::parse(&row.value).map(|json| format_2::row(table, &json)) {
                Some(Ok(_)) => write_row(row),
                _ => unreadable.push(Row::damaged(&row.key, &row.value)),
            };
        trouble = trouble.or(for_each_row(store, table, &mut sort_row).await);
        if table == DAMAGED {
            unreadable.iter().for_each(write_row);
        }
        write("\n]");
    }
    write("\n}\n");
    trouble
}

/// Reads a table a page at a time. Returns why the database could not be read, if it could not.
pub(super) async fn for_each_row(
    store: &Store,
    table: &str,
    each: &mut dyn FnMut(&Row),
) -> Option<StoreError> {
    let (mut range, mut trouble) = (
        Range::starting(&format!("{table}:")).first(ROWS_PER_READ),
        None,
    );
    loop {
        let (rows, error) = store.fetch(&range).await;
        trouble = trouble.or(error);
        for row in &rows {
            store.platform().breathe().await;
            each(row);
        }
        match rows.last() {
            Some(last) => range = range.after(&last.key),
            None => return trouble,
        }
    }
}
