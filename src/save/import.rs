//! Merging a file into what is here, and saying what came of it.

use std::collections::BTreeMap;

use super::data::Data;
use super::entry::{Entry, Kind};
use super::entry_store::Reread;
use super::social::{Imported, SocialFile};
use super::{Preferences, Save, Settings, StoreError};

/// With this many runs here, an import brings in only bests, so that an export stays importable.
pub(super) const MAX_RUNS: usize = 1000;

/// Returns what to tell the player.
pub fn import(save: &mut Save, file: Vec<Entry>, social: SocialFile) -> String {
    let before = save.entries.read(Reread::Everything);
    let mut theirs = Data::from_iter(file);
    theirs.drafts.keep_apart_from(&before.drafts);
    let wanted = merge(&before, &theirs);
    let mut admitted = wanted.clone();
    if before.runs.all().len() >= MAX_RUNS {
        admitted.runs = before.runs.clone();
        let bests = wanted.runs.bests().cloned();
        bests.for_each(|run| admitted.runs.add(run));
    }
    let result = save.entries.write_import(&admitted);
    let after = save.entries.data();
    save.data = after.clone();

    let Imported { gained, left_out } = save.import_social(social);
    let gained = [count_new(&before, &after), gained].concat();
    let left_out = [count_new(&after, &wanted), left_out].concat();
    let mut sentences = vec![match (&gained[..], &left_out[..], result) {
        ([], [], _) => "That file holds nothing new.".into(),
        ([], _, _) => "Nothing was imported.".into(),
        (_, _, Err(StoreError::Blocked)) => format!(
            "Imported {} for this visit only, because this browser blocks storage.",
            list(&gained)
        ),
        _ => format!("Imported {}.", list(&gained)),
    }];
    if !left_out.is_empty() {
        let cause = match result {
            Err(StoreError::Full) => "This browser's storage is full",
            _ => "Your history is full",
        };
        sentences.push(format!(
            "{cause}, so there was no room for {}.",
            list(&left_out)
        ));
    }
    sentences.extend(describe_choices(&before, &theirs, &wanted, &after));
    sentences.join(" ")
}

/// All that is `here`, with what the limits let in of `theirs`.
fn merge(here: &Data, theirs: &Data) -> Data {
    // Of two results for one leg of a Daily, the first to be added stays.
    let mut merged = Data::from_iter(here.entries().into_iter().chain(theirs.entries()));
    merged.trim();
    merged.runs.prefer(&here.runs);
    here.entries().into_iter().for_each(|own| merged.add(own));
    merged
        .settings
        .merge(&Settings::default(), &theirs.settings);
    let preferences = &mut merged.preferences;
    preferences.merge(&Preferences::default(), &theirs.preferences);
    merged
}

/// What `new` has and `old` lacks, in phrases such as `settings` and `4 runs`.
fn count_new(old: &Data, new: &Data) -> Vec<String> {
    let mut phrases = Vec::new();
    if (&old.settings, &old.preferences) != (&new.settings, &new.preferences) {
        phrases.push("settings".into());
    }
    let old = BTreeMap::from_iter(old.entries().into_iter().map(|entry| (entry.key(), entry)));
    let new = new.entries();
    for &kind in Kind::ALL {
        let is_new = |entry: &&Entry| entry.kind() == kind && !old.contains_key(&entry.key());
        phrases.extend(counted(
            new.iter().filter(is_new).count(),
            kind.describe().title,
        ));
    }
    let gains_replay = |entry: &&Entry| {
        entry.replay().is_some()
            && old
                .get(&entry.key())
                .is_some_and(|it| it.replay().is_none())
    };
    phrases.extend(counted(new.iter().filter(gains_replay).count(), "replay"));
    phrases
}

/// Names the settings that changed, and those that were kept although the file has others.
fn describe_choices(before: &Data, theirs: &Data, wanted: &Data, after: &Data) -> Vec<String> {
    let [before, theirs, wanted, after] = [before, theirs, wanted, after].map(|data| {
        let mut choices = data.settings.choices();
        choices.extend(data.preferences.choices());
        choices
    });
    let (mut changed, mut kept) = (Vec::new(), Vec::new());
    for (index, choice) in after.iter().enumerate() {
        if *choice != before[index] {
            changed.push(choice.to_string());
        } else if wanted[index] != theirs[index] {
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

pub fn counted(count: usize, title: &str) -> Option<String> {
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
