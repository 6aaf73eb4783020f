//! An import never costs what was here, and says what it really did.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::Value;

use super::fixtures::EXPORT;
use super::*;
use crate::save::dailies::DAYS_KEPT;
use crate::save::entry::Kind;
use crate::save::runs::RUNS_PER_GAME;
use crate::testing::seeded;

fn lower_runs(count: u64) -> Vec<Record> {
    let modes = crate::progress::daily::LEGS.into_iter().cycle();
    let run = |(mode, time)| Record {
        mode,
        ..run_with_replay(time, 1, 300)
    };
    modes.zip(1000..1000 + count).map(run).collect()
}

#[test]
fn into_full_storage_it_drops_nothing_and_counts_what_was_stored() {
    for (room, expected) in [
        (
            0,
            "Nothing was imported. This browser's storage is full, so there was no room for 300 runs.",
        ),
        (
            1500,
            "Imported 10 runs. This browser's storage is full, so there was no room for 290 runs and 10 replays.",
        ),
    ] {
        let browser = MemoryStore::default();
        let mut save = browser.tab();
        a_best_of_everything()
            .into_iter()
            .for_each(|best| save.add_run(best));
        browser.leave_room_for(room);
        let before = browser.contents();
        browser.writes.set(0);

        assert_eq!(save.import(&file_of(&lower_runs(344))).unwrap(), expected);
        assert!(browser.writes.get() < 20, "{}", browser.writes.get());
        save.change_settings(&|settings| settings.muted = true);
        let after = browser.contents();
        assert!(before.iter().all(|(key, text)| after[key] == *text));
        assert_eq!(save.history(), browser.tab().history());
    }
}

#[test]
fn with_little_room_a_best_comes_in_before_later_runs() {
    let browser = MemoryStore::default();
    browser.leave_room_for(300);
    let file = file_of(&[run(1, 50), run(2, 1), run(3, 2), run(4, 3)]);
    browser.tab().import(&file).unwrap();
    assert_eq!(scores(&browser.tab()), [50, 3]);
}

#[test]
fn what_waited_in_memory_outlasts_an_import_that_does_not_fit() {
    let browser = MemoryStore::default();
    let mut save = browser.tab();
    browser.leave_room_for(0);
    save.add_run(run_with_replay(1, 7, 10));
    save.change_settings(&|settings| settings.look = 1);
    let before = save.export();
    let report = save.import_text(EXPORT).unwrap();
    assert!(report.starts_with("Nothing was imported."), "{report}");
    assert_eq!(save.export(), before);
}

#[test]
fn into_blocked_storage_it_lasts_for_the_visit_and_says_so() {
    let browser = MemoryStore::default();
    browser.blocked.set(true);
    let mut save = browser.tab();
    let report = save.import_text(EXPORT).unwrap();
    assert!(
        report.contains("1 Daily streak for this visit only"),
        "{report}"
    );
    assert_eq!(save.export(), EXPORT);
}

#[test]
fn later_runs_push_out_none_of_ours_and_history_then_shrinks_slowly() {
    let mut save = fresh_save();
    (1..=30).for_each(|time| save.add_run(run_with_replay(time, 5, 10)));
    let ours = save.history().to_vec();
    let later = Vec::from_iter((101..=200).map(|time| run_with_replay(time, 9, 10)));
    assert_eq!(save.import(&file_of(&later)).unwrap(), "Imported 100 runs.");
    save.change_settings(&|settings| settings.muted = true);
    assert_eq!(save.history()[..30], ours);

    save.add_run(run(300, 1));
    assert_eq!(save.history().len(), 129);
    (301..340).for_each(|time| save.add_run(run(time, 1)));
    assert_eq!(save.history().len(), RUNS_PER_GAME + 1);
}

#[test]
fn later_dailies_push_out_none_of_ours() {
    let (mut save, mut theirs) = (fresh_save(), fresh_save());
    finish_daily(&mut save, day(0));
    (1..=DAYS_KEPT).for_each(|number| finish_daily(&mut theirs, day(number * 2)));
    save.import_text(&theirs.export()).unwrap();
    assert_eq!(save.daily(day(0)), [Some(leg(10)); 3]);
    assert_eq!(save.streak(day(0)), 1);
}

#[test]
fn a_replay_fills_a_gap_but_replaces_none() {
    let mut save = fresh_save();
    save.add_run(run(1, 1));
    save.add_run(run_with_replay(2, 2, 5));
    let file = file_of(&[run_with_replay(1, 1, 9), run_with_replay(2, 2, 9)]);
    assert_eq!(save.import(&file).unwrap(), "Imported 1 replay.");
    assert_eq!(
        save.history(),
        [run_with_replay(1, 1, 9), run_with_replay(2, 2, 5)]
    );
}

#[test]
fn a_very_long_history_takes_only_bests() {
    let mut save = fresh_save();
    for start in (0..import::MAX_RUNS as u64).step_by(RUNS_PER_GAME) {
        let runs = (start..).take(RUNS_PER_GAME).map(|time| run(time, 1));
        save.import(&file_of(&Vec::from_iter(runs))).unwrap();
    }
    assert_eq!(
        save.import(&file_of(&[run(5000, 9), run(5001, 1)]))
            .unwrap(),
        "Imported 1 run. Your history is full, so there was no room for 1 run."
    );
}

#[test]
fn it_names_the_settings_that_it_changed_and_those_that_it_kept() {
    let mut theirs = fresh_save();
    theirs.change_settings(&|it| (it.muted, it.speed, it.name) = (true, Speed::Half, "Bo".into()));
    let mut save = fresh_save();
    save.change_settings(&|it| it.name = "Al".into());
    assert_eq!(
        save.import_text(&theirs.export()).unwrap(),
        "Imported settings. Changed sound (off) and speed (50%). Kept your own name."
    );
    assert_eq!(
        save.import_text(&theirs.export()).unwrap(),
        "That file holds nothing new. Kept your own name."
    );
}

#[test]
fn text_that_was_decoded_wrongly_is_refused_and_an_export_never_looks_so() {
    let garbled = EXPORT.replace('ë', "\u{fffd}");
    let mut save = fresh_save();
    assert_eq!(save.import_text(&garbled), Err(ImportError::NotText));
    save.import(garbled.as_bytes()).unwrap();
    let mut other = fresh_save();
    other.import_text(&save.export()).unwrap();
    assert_eq!(other.settings().name, "Zo\u{fffd}");
}

#[test]
fn a_refusal_can_name_every_field_of_every_kind() {
    let mut save = fresh_save();
    save.import_text(EXPORT).unwrap();
    save.change_preferences(&|it| it.left_handed = true);
    for entry in save.data.entries() {
        let kind: Kind = entry.kind();
        let whole = serde_json::to_value(&entry).unwrap();
        for field in whole.as_object().unwrap().keys() {
            let mut json = whole.clone();
            json[field] = Value::from(vec![0.5]);
            assert_eq!(kind.read(&json).unwrap_err().0, field);
            json.as_object_mut().unwrap().remove(field);
            match kind.read(&json) {
                Err(missing) => assert_eq!(missing.0, field),
                Ok(_) => assert!(kind == Kind::Preferences || field == "replay", "{field}"),
            }
        }
    }
}

fn runs() -> impl Strategy<Value = Vec<Record>> {
    let fields = (0..400_u64, 0..9, 0..400_usize);
    let record = fields.prop_map(|(time, score, bytes)| match bytes {
        0..100 => run(time, score),
        _ => run_with_replay(time, score, bytes),
    });
    vec(record, 0..150)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn whatever_the_room_nothing_is_lost_and_the_count_is_true(
        ours in runs(),
        theirs in runs(),
        room in 0..20_000_usize,
    ) {
        let browser = MemoryStore::default();
        let mut save = browser.tab();
        save.import(&file_of(&ours)).unwrap();
        let before = save.history().to_vec();
        browser.leave_room_for(room);
        let report = save.import(&file_of(&theirs)).unwrap();

        let reopened = browser.tab();
        prop_assert_eq!(save.history(), reopened.history());
        for old in &before {
            let new = save.history().iter().find(|run| run.identity() == old.identity());
            prop_assert!(new.is_some_and(|new| old.replay.is_none() || new == old));
        }
        let claimed = report.strip_prefix("Imported ").and_then(|rest| {
            rest.split_once(" run")?.0.parse().ok()
        });
        prop_assert_eq!(claimed.unwrap_or(0), save.history().len() - before.len(), "{}", report);
    }

    #[test]
    fn whatever_the_room_play_never_lowers_the_stored_best(runs in runs(), room in 0..6000_usize) {
        let browser = MemoryStore::default();
        browser.leave_room_for(room);
        let mut save = browser.tab();
        let best = |save: &Save| save.best(Mode::Raccoon, Speed::Normal).map(|run| run.score);
        let (mut played, mut stored) = (None, None);
        for run in runs.into_iter().take(50) {
            played = played.max(Some(run.score));
            save.add_run(run);
            let stored_now = best(&browser.tab());
            prop_assert!(stored_now >= stored);
            prop_assert_eq!(best(&save), played);
            stored = stored_now;
        }
    }
}
