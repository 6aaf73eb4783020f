//! Exports as editors leave them, and files that are no exports.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::Value;

use super::fixtures::{EXPORT_1, EXPORT_2, LATER_EXPORT};
use super::*;
use crate::engine::testing::seeded;

/// `file` with one value replaced. `pointer` is a JSON pointer.
fn with_value(file: &str, pointer: &str, value: &str) -> String {
    let mut json: Value = file.parse().unwrap();
    *json.pointer_mut(pointer).unwrap() = value.parse().unwrap();
    json.to_string()
}

fn imported(file: &str) -> Result<String, ImportError> {
    let store = fresh(1);
    import(&store, file).map(|_| exported(&store))
}

#[track_caller]
fn assert_refused(file: &str, cause: &str) {
    let browser = FakeBrowser::new(1);
    let (store, writes) = (tab(&browser), browser.writes.get());
    let message = import(&store, file).unwrap_err().to_string();
    assert!(
        message.contains(cause) && message.ends_with("Nothing was changed."),
        "{message}"
    );
    assert_eq!(browser.writes.get(), writes);
}

#[test]
fn a_file_that_an_editor_saved_again_imports_the_same() {
    for file in [EXPORT_1, EXPORT_2] {
        // `Value` sorts keys.
        let sorted: Value = file.parse().unwrap();
        for (name, variant) in [
            ("BOM", format!("\u{feff}{file}")),
            ("two marks", format!("\u{feff}\u{feff}{file}")),
            ("CRLF", file.replace('\n', "\r\n")),
            ("tabs", file.replace('\n', "\n\t")),
            ("sorted, on one line", sorted.to_string()),
            ("sorted, indented", format!("\n{sorted:#}")),
            ("escapes", file.replace('ë', r"\u00eb")),
            ("escaped slashes", file.replace('/', r"\/")),
            (
                "decimal points",
                file.replace(":100,", ":100.0,")
                    .replace("000,", "000.0,")
                    .replace(": 2,", ": 2.0,"),
            ),
        ] {
            assert_ne!(variant, file, "{name}");
            assert_eq!(imported(&variant), Ok(imported(file).unwrap()), "{name}");
        }
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_called_cut_short() {
    for file in [EXPORT_1, EXPORT_2] {
        let store = fresh(1);
        for end in (1..file.trim_end().len()).step_by(7) {
            let cut = String::from_utf8_lossy(&file.as_bytes()[..end]);
            assert_eq!(import(&store, &cut), Err(ImportError::CutShort), "{cut}");
        }
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    assert_refused(" \r\n", "is empty");
    assert_refused("\u{fffd}PNG\r\n", "not UTF-8 or UTF-16 text");
    let not_ours = format!("not a {} export", crate::site::NAME);
    assert_refused("game,score\n", &not_ours);
    assert_refused(r#"{"version":1}"#, &not_ours);
    assert_refused(r#"{"name":"ringtail-arcade-save","version":1}"#, &not_ours);
    // It is not parsed, or its nesting would be the complaint.
    assert_refused(&"[".repeat(100_000), &not_ours);
    for file in [EXPORT_1, EXPORT_2] {
        assert_refused(&file.replace('ë', "\u{fffd}"), "save it as UTF-8");
        assert_refused(&file.replace('"', "\"\0"), "save it as UTF-8");
        assert_refused(&file.replacen("\",", "\",,", 1), "line 2");
        assert_refused(&format!("// mine\n{file}"), "line 1");
        assert_refused(&file.replace('ë', r"\ud83d"), "is not valid JSON");
        assert_refused(&with_value(file, "/version", "3"), "newer version");
        assert_refused(
            &file.replace("\"Zoë\"", &("[".repeat(200) + &"]".repeat(200))),
            "nested too deeply",
        );
    }
    assert_refused(
        &"\0".repeat(crate::save::MAX_IMPORT_BYTES + 1),
        "over the limit of 250 MB",
    );
}

#[test]
fn a_bad_value_is_refused_with_its_place() {
    for (file, pointer, value, cause) in [
        (EXPORT_1, "/version", "0", "“version” in the file"),
        (EXPORT_1, "/runs", "{}", "in entry 1 of “runs”"),
        (
            EXPORT_1,
            "/runs/1/score",
            "2147483648",
            "“score” in entry 2 of “runs”",
        ),
        (
            EXPORT_1,
            "/runs/1/score",
            "1.5",
            "“score” in entry 2 of “runs”",
        ),
        (EXPORT_1, "/runs/0/mode", r#""chess""#, "“mode” in entry 1"),
        (EXPORT_1, "/runs/0/speed", "99", "“speed” in entry 1"),
        (
            EXPORT_1,
            "/runs/0/date",
            r#""2026-02-30""#,
            "“date” in entry 1",
        ),
        (
            EXPORT_1,
            "/runs/0/date",
            r#""23/12/2026""#,
            "written as 2026-12-25",
        ),
        (
            EXPORT_1,
            "/runs/0/finished_ms",
            "-1",
            "“finished_ms” in entry 1",
        ),
        (
            EXPORT_1,
            "/runs/0/replay",
            r#""a b""#,
            "“replay” in entry 1",
        ),
        (EXPORT_1, "/daily/2/leg", "3", "“leg” in entry 3 of “daily”"),
        (
            EXPORT_1,
            "/streaks/0/last",
            r#""2020-01-01""#,
            "“last” in entry 1 of “streaks”",
        ),
        (
            EXPORT_1,
            "/settings/music_volume",
            "101",
            "“music_volume” in entry 1 of “settings”",
        ),
        (EXPORT_1, "/settings/look", "3", "“look”"),
        (EXPORT_1, "/settings/reflex", r#""raccoon""#, "“reflex”"),
        (EXPORT_1, "/settings/keys/left", "[]", "“keys”"),
        (EXPORT_1, "/settings/keys/mute/0/key", r#""P""#, "“keys”"),
        (EXPORT_1, "/settings/keys/mute/0/key", r#""Tab""#, "“keys”"),
        (
            LATER_EXPORT,
            "/boards/1/board",
            r#""coin-rush:100:3""#,
            "“results” in entry 2 of “boards”",
        ),
        (
            LATER_EXPORT,
            "/drafts/0/course",
            r#""seconds 99""#,
            "“course” in entry 1 of “drafts”",
        ),
        (
            EXPORT_2,
            "/settings/2/value",
            "99",
            "“speed” in entry 3 of “settings”",
        ),
        (
            EXPORT_2,
            "/runs/1/track",
            r#""v1:raccoon:100:1""#,
            "“track” in entry 2 of “runs”",
        ),
        (
            EXPORT_2,
            "/bests/0/score",
            "null",
            "“score” in entry 1 of “bests”",
        ),
        (
            EXPORT_2,
            "/days/0/bare_total/points",
            "9000",
            "“total” in entry 1 of “days”",
        ),
        (
            EXPORT_2,
            "/entries/0/topic",
            r#""2026-12-25""#,
            "“runs” in entry 1 of “entries”",
        ),
        (
            EXPORT_2,
            "/drafts/0/id",
            "9007199254740993",
            "“id” in entry 1 of “drafts”",
        ),
    ] {
        assert_refused(&with_value(file, pointer, value), cause);
    }
}

#[test]
fn an_imported_name_is_cleaned_and_an_export_never_looks_wrongly_decoded() {
    for (file, pointer) in [
        (EXPORT_1, "/settings/name"),
        (EXPORT_2, "/settings/0/value"),
    ] {
        let store = fresh(1);
        import(&store, &with_value(file, pointer, r#"" Mo\u202e\n""#)).unwrap();
        assert_eq!(Settings::of(&store).name, "Mo");
    }
    let (store, other) = (fresh(1), fresh(2));
    set(&store, |it| it.name = "Zo\u{fffd}".into());
    import(&other, &exported(&store)).unwrap();
    assert_eq!(Settings::of(&other).name, "Zo\u{fffd}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mutated_file_changes_nothing_or_leaves_a_save_that_exports(
        file in prop::sample::select(&[EXPORT_1, EXPORT_2][..]),
        edits in vec((any::<prop::sample::Index>(), prop_oneof![b'0'..=b'9', any::<u8>()]), 1..3),
    ) {
        let mut file = file.as_bytes().to_vec();
        edits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut file) = byte);
        let browser = FakeBrowser::new(1);
        let (store, before) = (tab(&browser), contents(&browser));
        let was_refused = import(&store, &String::from_utf8_lossy(&file)).is_err();
        prop_assert_eq!(was_refused, contents(&browser) == before);
        let reopened = tab(&browser);
        prop_assert!(import(&fresh(2), &exported(&reopened)).is_ok());
        prop_assert!(!reopened.has_met_damage());
    }
}
