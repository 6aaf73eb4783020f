//! Export and import, with files as editors leave them.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::Value;

use super::fixtures::EXPORT;
use super::*;
use crate::save::dailies::DAYS_KEPT;
use crate::save::runs::{MAX_REPLAY_BYTES, REPLAYS_PER_GAME, RUNS_PER_GAME};
use crate::testing::seeded;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// The fixture with one value replaced. `pointer` is a JSON pointer.
fn with_value(pointer: &str, value: &str) -> Vec<u8> {
    let mut json: Value = EXPORT.parse().unwrap();
    *json.pointer_mut(pointer).unwrap() = value.parse().unwrap();
    json.to_string().into()
}

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let browser = MemoryStore::default();
    let mut save = browser.tab();
    save.add_run(run(1, 7));
    let before = (browser.contents(), save.export());
    let message = save.import(file).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
    assert_eq!((browser.contents(), save.export()), before);
}

#[test]
fn a_file_that_an_editor_saved_again_imports_the_same() {
    let marked = format!("\u{feff}{EXPORT}");
    // `Value` sorts keys.
    let sorted: Value = EXPORT.parse().unwrap();
    let variants: [(&str, Vec<u8>); 10] = [
        ("BOM", marked.clone().into()),
        ("CRLF", EXPORT.replace('\n', "\r\n").into()),
        ("UTF-16 LE, BOM", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE, BOM", utf16(&marked, u16::to_be_bytes)),
        ("two marks", format!("\u{feff}{marked}").into()),
        ("sorted, on one line", sorted.to_string().into()),
        ("sorted, indented", format!("\n{sorted:#}").into()),
        ("escapes", EXPORT.replace('ë', r"\u00eb").into()),
        ("escaped slashes", EXPORT.replace('/', r"\/").into()),
        ("decimal points", EXPORT.replace(":100,", ":100.0,").into()),
    ];
    for (name, file) in variants {
        assert_ne!(file, EXPORT.as_bytes(), "{name}");
        let mut save = fresh_save();
        assert_eq!(save.import(&file).err(), None, "{name}");
        assert_eq!(save.export(), EXPORT, "{name}");
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    assert_refused(b" \r\n", "is empty");
    assert_refused(b"\x89PNG\r\n", "not UTF-8 or UTF-16 text");
    let not_ours = format!("not a {} export", crate::site::NAME);
    assert_refused(b"game,score\n", &not_ours);
    assert_refused(br#"{"version":1}"#, &not_ours);
    assert_refused(&EXPORT.as_bytes()[..900], "cut short");
    let marked = format!("\u{feff}{EXPORT}");
    assert_refused(&utf16(&marked, u16::to_le_bytes)[..901], "cut short");
    assert_refused(&utf16(EXPORT, u16::to_le_bytes), "save it as UTF-8");
    assert_refused(
        &encoding_rs::WINDOWS_1252.encode(EXPORT).0,
        "save it as UTF-8",
    );
    assert_refused(EXPORT.replacen(": 1,", ": 1,,", 1).as_bytes(), "line 3");
    assert_refused(format!("// mine\n{EXPORT}").as_bytes(), "line 1");
    assert_refused(&with_value("/version", "2"), "newer version");
    assert_refused(&[b'['; 100_000], "nested too deeply");
    assert_refused(&vec![b' '; MAX_IMPORT_BYTES + 1], "too large");
    let endless: Vec<_> = (0..6000).map(|time| run(time, 1)).collect();
    assert_refused(&file_of(&endless), "too large");
}

#[test]
fn a_bad_value_is_refused_with_its_place() {
    for (pointer, value, cause) in [
        ("/version", "0", "“version” in the file"),
        ("/runs", "{}", "“runs” in the file"),
        ("/runs/1/score", "2147483648", "“score” in run 2"),
        ("/runs/1/score", "1.5", "“score” in run 2"),
        ("/runs/0/mode", r#""chess""#, "“mode” in run 1"),
        ("/runs/0/speed", "99", "“speed” in run 1"),
        ("/runs/0/date", r#""2026-02-30""#, "“date” in run 1"),
        ("/runs/0/date", r#""23/12/2026""#, "written as 2026-12-25"),
        ("/runs/0/finished_ms", "-1", "“finished_ms” in run 1"),
        ("/runs/0/replay", r#""a b""#, "“replay” in run 1"),
        ("/daily/2/leg", "3", "“leg” in Daily result 3"),
        (
            "/streaks/0/last",
            r#""2020-01-01""#,
            "“last” in Daily streak",
        ),
        (
            "/settings/music_volume",
            "101",
            "“music_volume” in settings",
        ),
        ("/settings/look", "3", "“look” in settings"),
        ("/settings/reflex", r#""raccoon""#, "“reflex” in settings"),
        ("/settings/keys/left", "[]", "“keys” in settings"),
        ("/settings/keys/mute/0/key", r#""P""#, "“keys” in settings"),
        (
            "/settings/keys/mute/0/key",
            r#""Tab""#,
            "“keys” in settings",
        ),
    ] {
        assert_refused(&with_value(pointer, value), cause);
    }
}

#[test]
fn an_imported_name_is_cleaned() {
    let mut save = fresh_save();
    let file = with_value("/settings/name", r#"" Mo\u202e\n""#);
    save.import(&file).unwrap();
    assert_eq!(save.settings().name, "Mo");
}

#[test]
fn an_import_fills_in_only_settings_still_at_their_defaults() {
    let mut theirs = fresh_save();
    theirs.change_settings(&|settings| (settings.look, settings.muted) = (1, true));
    theirs.add_run(run(1, 7));
    let mut save = fresh_save();
    save.change_settings(&|settings| settings.look = 2);

    let sentence = save.import(theirs.export().as_bytes()).unwrap();
    assert_eq!(
        sentence,
        "Imported settings and 1 run. Changed sound (off). Kept your own look."
    );
    assert_eq!((save.settings().look, save.settings().muted), (2, true));
}

#[test]
fn the_largest_export_fits_the_import_limit_as_utf16() {
    let mut runs = Vec::new();
    // The oldest runs are the bests, so that they keep replays on top of the latest runs.
    for (mode, speed) in Mode::ALL.iter().flat_map(|&m| Speed::ALL.map(|s| (m, s))) {
        let best = run_with_replay(0, i32::MAX, MAX_REPLAY_BYTES);
        runs.push(Record {
            mode,
            speed,
            ..best
        });
    }
    for mode in crate::progress::daily::LEGS {
        for age in 0..RUNS_PER_GAME {
            let time = format::MAX_INTEGER - age as u64;
            let bytes = if age < REPLAYS_PER_GAME {
                MAX_REPLAY_BYTES
            } else {
                1
            };
            runs.push(Record {
                mode,
                ..run_with_replay(time, i32::MIN, bytes)
            });
        }
    }
    let mut save = fresh_save();
    (0..DAYS_KEPT).for_each(|number| finish_daily(&mut save, day(number * 2)));
    save.import(&file_of(&runs)).unwrap();
    assert_eq!(save.history().len(), runs.len());
    assert!(save.export().len() * 2 < MAX_IMPORT_BYTES);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_mutated_file_changes_nothing_or_leaves_storage_readable(
        edits in vec((0..EXPORT.len(), prop_oneof![b'0'..=b'9', any::<u8>()]), 1..3),
    ) {
        let mut file = EXPORT.as_bytes().to_vec();
        edits.into_iter().for_each(|(place, byte)| file[place] = byte);
        let browser = MemoryStore::default();
        let mut save = browser.tab();
        let was_refused = save.import(&file).is_err();
        prop_assert_eq!(was_refused, browser.used() == 0);
        let mut reopened = browser.tab();
        prop_assert_eq!(reopened.export(), save.export());
        prop_assert!(reopened.take_notices().is_empty());
    }
}
