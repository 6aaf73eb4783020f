//! Merges another save into what is here, none of which is lost, and says what came of it.

use std::collections::{BTreeMap, BTreeSet};

use super::choice::Choice;
use super::export::{FORMAT, VERSION};
use super::json::{self, BadField, Items};
use super::{ImportError, format_1, format_2};
use crate::engine::Checksum;
use crate::friends::{Cup, Entry, Group, Identity};
use crate::maker::Draft;
use crate::progress::daily::{Day, Streaks};
use crate::progress::{Best, Record};
use crate::settings::{Setting, Settings};
use crate::store::{Batch, Range, Row, Store, Table};

/// Well above ten years of heavy play.
pub const MAX_IMPORT_BYTES: usize = 250_000_000;
const ROWS_PER_WRITE: usize = 500;

/// What the answer counts: a table, and what a player calls one row of it.
const COUNTED: [(&str, &str); 6] = [
    (Record::NAME, "run"),
    (Day::NAME, "Daily result"),
    (Draft::NAME, "draft"),
    (Entry::NAME, "board result"),
    (Group::NAME, "group"),
    (Cup::NAME, "cup"),
];

/// Another save, checked whole. Nothing changes until it is [merged](Import::merge).
pub struct Import {
    /// Its other rows, in the order of their keys.
    rows: Vec<Row>,
    identity: Option<Identity>,
    settings: Vec<Setting>,
}

impl Import {
    /// Reads an export of any release. A replacement character in `text` is taken for a byte that
    /// could not be decoded. `progress` hears from 0 to 1.
    pub async fn read(
        store: &Store,
        text: &str,
        progress: &dyn Fn(f64),
    ) -> Result<Import, ImportError> {
        let text = plain(text)?;
        let mut format_1 =
            (version_of(store, text).await? == 1).then(|| format_1::Reader::new(true));
        let (mut items, mut batch) = (Items::new(text), Batch::default());
        while let Some(item) = items.next()? {
            store.platform().breathe().await;
            progress(items.progress());
            let json = items.parse(&item)?;
            let result = match &mut format_1 {
                // Only local storage had kinds with a rest to their names.
                Some(_) if json.is_null() || item.field.contains(':') => Ok(()),
                Some(reader) => reader.add(&item.field, &json).map(|_| ()),
                None => format_2::row(&item.field, &json)
                    .map(|row| row.into_iter().for_each(|row| batch.merge_row(row))),
            };
            result.map_err(|BadField(field)| ImportError::BadValue {
                field,
                place: format!("entry {} of “{}”", item.number, item.field),
            })?;
        }
        Ok(Import::of(format_1.map_or(batch, format_1::Reader::finish)))
    }

    pub(super) fn of(batch: Batch) -> Import {
        let mut rows = batch.into_rows();
        let mut take = |table| Vec::from_iter(rows.extract_if(.., |row| row.table() == table));
        let identity = take(Identity::NAME)
            .iter()
            .filter_map(Row::read)
            .reduce(Identity::merge);
        let mut settings =
            Vec::from_iter(take(Setting::NAME).iter().filter_map(Row::read::<Setting>));
        settings.sort_by_key(|setting| setting.changed_ms);
        rows.sort_by(|a, b| a.key.cmp(&b.key));
        Import {
            rows,
            identity,
            settings,
        }
    }

    /// Whether it is known to be the player's own. Otherwise ask them before merging it.
    pub fn is_own(&self, store: &Store) -> bool {
        let both = Identity::of(store).zip(self.identity.as_ref());
        both.is_some_and(|(own, theirs)| own.has(theirs.signs_with))
    }

    /// The name that its player gave, which may be empty.
    pub fn name(&self) -> String {
        Settings::from_stored(self.settings.clone()).name
    }

    /// Makes its player and this one the same person. Returns what to tell them.
    pub async fn merge(self, store: &Store, progress: &dyn Fn(f64)) -> String {
        let (before, theirs) = (
            Settings::of(store),
            Settings::from_stored(self.settings.clone()),
        );
        store.learn(super::TABLES);
        let mut batch = Batch::default();
        let is_new_identity = self.join_identity(store, &mut batch);
        Settings::change_in(store, &mut batch, &|own| {
            merge_settings(own, &theirs, is_new_identity)
        });
        store.write(batch);
        let after = Settings::of(store);

        let (mut news, mut done) = (News::default(), 0);
        let tables = self.rows.chunk_by(|a, b| a.table() == b.table());
        for rows in tables.flat_map(|rows| rows.chunks(ROWS_PER_WRITE)) {
            merge_rows(store, rows, &mut news).await;
            done += rows.len();
            progress(done as f64 / self.rows.len() as f64);
        }
        store.flush().await;

        let count = |table| {
            news.keys
                .iter()
                .filter(|key| key.split(':').next() == Some(table))
                .count()
        };
        let mut gained = Vec::from_iter((before != after).then(|| "settings".to_owned()));
        gained.extend(
            COUNTED
                .into_iter()
                .filter_map(|(table, title)| counted(count(table), title)),
        );
        gained.extend(counted(count(Best::NAME), "best").filter(|_| count(Record::NAME) == 0));
        let mut sentences = vec![match &gained[..] {
            [] if is_new_identity || news.has_any => "Imported.".into(),
            [] => "There was nothing new in it.".into(),
            gained => format!("Imported {}.", list(gained)),
        }];
        sentences.extend(describe_choices(&before, &theirs, &after));
        sentences.extend(
            store
                .trouble()
                .map(|trouble| super::describe_trouble(trouble).into()),
        );
        sentences.join(" ")
    }

    /// Its tag signs from now on, unless the two were joined before. Returns whether the tag changes.
    fn join_identity(&self, store: &Store, batch: &mut Batch) -> bool {
        let Some(mut theirs) = self.identity.clone() else {
            return false;
        };
        let own = Identity::of(store).unwrap_or_else(|| Identity::draw(store));
        let was_joined =
            own.signs_with == theirs.signs_with || (own.has(theirs.signs_with) && own.rank > 0);
        if !was_joined {
            theirs.rank = (store.platform().unix_ms() as i64).max(own.rank.saturating_add(1));
        } else if !theirs.has(own.signs_with) {
            // It is from before the join. Where each took on the other's tag, the later choice stands.
            theirs.rank = i64::MIN;
        }
        let joined = own.clone().merge(theirs);
        batch.merge(&joined);
        joined.signs_with != own.signs_with
    }
}

/// The text without a byte order mark, if it may be an export. Other files are never parsed.
fn plain(text: &str) -> Result<&str, ImportError> {
    // Half a character at the very end only means that the file was cut short.
    let text = text
        .strip_suffix(char::REPLACEMENT_CHARACTER)
        .unwrap_or(text);
    let text = text.trim_start_matches('\u{feff}');
    match text.trim() {
        _ if text.len() > MAX_IMPORT_BYTES => Err(ImportError::TooLarge),
        "" => Err(ImportError::Empty),
        _ if text.contains('\0') || text.contains(char::REPLACEMENT_CHARACTER) => {
            Err(ImportError::NotText)
        }
        _ if text.contains(FORMAT) => Ok(text),
        start
            if start.len() < 2 * FORMAT.len()
                && start.starts_with('{')
                && !start.ends_with('}') =>
        {
            Err(ImportError::CutShort)
        }
        _ => Err(ImportError::NotASave),
    }
}

/// It stands at the top, unless a tool has sorted the fields.
async fn version_of(store: &Store, text: &str) -> Result<u64, ImportError> {
    let (mut items, mut is_ours, mut version) = (Items::new(text), false, None);
    while !(is_ours && version.is_some())
        && let Some(item) = items.next()?
    {
        store.platform().breathe().await;
        match item.field.as_str() {
            "format" => is_ours = json::parse(item.text).is_some_and(|json| json == FORMAT),
            "version" => version = Some(json::parse(item.text).and_then(|json| json.as_u64())),
            _ => {}
        }
    }
    match version.flatten() {
        _ if !is_ours => Err(ImportError::NotASave),
        Some(version @ 1..=VERSION) => Ok(version),
        Some(1..) => Err(ImportError::Newer),
        _ => Err(ImportError::BadValue {
            field: "version".into(),
            place: "the file".into(),
        }),
    }
}

/// Each setting that is still at its default takes theirs. Friends know a person by tag and name
/// together, so a new tag brings its name.
fn merge_settings(own: &mut Settings, theirs: &Settings, is_new_identity: bool) {
    let (defaults, their_fields) = (Settings::default().fields(), theirs.fields());
    let lessons = &own.lessons_learnt | &theirs.lessons_learnt;
    let pick = |(name, value): (String, _)| Setting {
        value: if defaults[&name] == value {
            their_fields[&name].clone()
        } else {
            value
        },
        name,
        changed_ms: 0,
    };
    *own = Settings::from_stored(own.fields().into_iter().map(pick).collect());
    own.lessons_learnt = lessons;
    if is_new_identity && !theirs.name.is_empty() {
        own.name = theirs.name.clone();
    }
}

/// What an import has brought.
#[derive(Default)]
struct News {
    /// Of the rows that count: new ones, and days and bests that have gained something.
    keys: BTreeSet<String>,
    has_any: bool,
}

/// `rows` are of one table, in order.
async fn merge_rows(store: &Store, rows: &[Row], news: &mut News) {
    let table = rows[0].table();
    let range = match table {
        Draft::NAME => Range::under::<Draft>(""),
        _ => Range::of(rows[0].key.clone(), rows[rows.len() - 1].key.clone()),
    };
    let (known, _) = store.fetch(&range).await;
    let drafts = Vec::from_iter(
        known
            .iter()
            .filter(|_| table == Draft::NAME)
            .filter_map(Row::read),
    );
    let mut known = BTreeMap::from_iter(known.into_iter().map(|row| (row.key.clone(), row)));
    let (mut batch, mut days) = (Batch::default(), Vec::new());
    for row in rows {
        store.platform().breathe().await;
        let draft = (table == Draft::NAME).then(|| row.read()).flatten();
        let row = draft.map_or_else(|| row.clone(), |it| Row::of(&placed_among(&drafts, it)));
        let here = known.get(&row.key);
        let row = store.merged(here, &row).unwrap_or(row);
        if here == Some(&row) {
            continue;
        }
        news.has_any = true;
        if here.is_none() || [Day::NAME, Best::NAME].contains(&table) {
            news.keys.insert(row.key.clone());
        }
        if table == Day::NAME {
            days.extend(row.read::<Day>());
        }
        known.insert(row.key.clone(), row.clone());
        batch.merge_row(row);
    }
    // Legs from two devices may finish a day between them.
    let streaks = Streaks::of_days(&days);
    if streaks != Streaks::default() {
        batch.merge(&streaks);
    }
    store.write_through(batch).await;
}

/// Another version of one of the player's `drafts` becomes a draft of its own. Its id keeps its low
/// bits, by which it is known again when it comes back to the device that it came from.
fn placed_among(drafts: &[Draft], mut theirs: Draft) -> Draft {
    const LOW_BITS: u32 = 20;
    let low = |draft: &Draft| draft.id % (1 << LOW_BITS);
    let is_same = |own: &&Draft| low(own) == low(&theirs) && own.course == theirs.course;
    if let Some(mut own) = drafts.iter().find(is_same).cloned() {
        theirs.clears.retain(|code| !own.clears.contains(code));
        own.saved_ms += u64::from(!theirs.clears.is_empty());
        own.clears.append(&mut theirs.clears);
        return own;
    }
    let mut high = Checksum::of_text(&theirs.course);
    while drafts.iter().any(|own| own.id == theirs.id) {
        theirs.id = u64::from(high) << LOW_BITS | low(&theirs);
        high = high.wrapping_add(1);
    }
    theirs
}

/// Names the settings that changed, and those that were kept although theirs differ.
fn describe_choices(before: &Settings, theirs: &Settings, after: &Settings) -> Vec<String> {
    let [defaults, before, theirs, after] =
        [&Settings::default(), before, theirs, after].map(Choice::all);
    let (mut changed, mut kept) = (Vec::new(), Vec::new());
    for (index, choice) in after.iter().enumerate() {
        if *choice != before[index] {
            changed.push(choice.to_string());
        } else if *choice != theirs[index] && theirs[index] != defaults[index] {
            kept.push(choice.title.into());
        }
    }
    let sentence =
        |start, items: &[String]| (!items.is_empty()).then(|| format!("{start} {}.", list(items)));
    let sentences = [
        sentence("Changed", &changed),
        sentence("Kept your own", &kept),
    ];
    sentences.into_iter().flatten().collect()
}

fn counted(count: usize, title: &str) -> Option<String> {
    match count {
        0 => None,
        1 => Some(format!("1 {title}")),
        _ => Some(format!("{count} {title}s")),
    }
}

fn list(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
