//! Data as version 1 wrote it. These files never change: players hold copies like them.

use super::*;
use crate::engine::Game;
use crate::friends::tests::{paste, rows};
use crate::games::reflex::{Order, ReflexMode};
use crate::input::keymap::{Action, Keymap};
use crate::link::{Playback, Replay};
use crate::maker::Editor;

pub const EXPORT: &str = include_str!("../../../tests/fixtures/save-v1.json");
const STORAGE: &str = include_str!("../../../tests/fixtures/storage-v1.json");
/// The kinds of entry that release 1 did not have.
const LATER_EXPORT: &str = include_str!("../../../tests/fixtures/save-v1-later-kinds.json");
const LATER_STORAGE: &str = include_str!("../../../tests/fixtures/storage-v1-later-kinds.json");

fn assert_whole(save: &mut Save) {
    let mut keymap = Keymap::default();
    keymap.bind(Action::Act, "ц", "KeyW").unwrap();
    let settings = Settings {
        muted: true,
        music_volume: 35,
        effects_volume: 90,
        motion: Motion::Reduced,
        speed: Speed::Gentle,
        vibration: false,
        shortcuts: false,
        keymap,
        look: 2,
        name: "Zoë".into(),
        reflex: ReflexMode::Endless(Order::Random),
    };
    assert_eq!(save.settings(), &settings);

    assert_eq!(scores(save), [3, 143, 21, 8]);
    let coin_rush = Record {
        mode: Mode::CoinRush,
        speed: Speed::Gentle,
        score: 143,
        date: Date::new(2026, 12, 24).unwrap(),
        finished_ms: 1_798_106_400_000,
        replay: None,
    };
    assert_eq!(save.best(Mode::CoinRush, Speed::Gentle), Some(&coin_rush));
    let replays = save
        .history()
        .iter()
        .map(|run| run.replay.as_deref().map(verified_score));
    assert_eq!(Vec::from_iter(replays), [Some(3), None, None, Some(8)]);

    let gentle = Leg {
        score: 143,
        speed: Speed::Gentle,
    };
    assert_eq!(save.daily(day(23)), [leg(-2), gentle, leg(21)].map(Some));
    assert_eq!(save.daily(day(24)), [Some(leg(8)), None, None]);
    assert_eq!(save.streak(day(24)), 54);
    assert_eq!(save.take_notices(), [""; 0]);
}

fn verified_score(code: &str) -> i32 {
    let mut playback = Playback::new(Replay::decode(code).unwrap());
    playback.seek(u32::MAX, u32::MAX);
    playback.world().status().score
}

#[test]
fn the_version_1_export_opens_whole() {
    let mut save = fresh_save();
    assert_eq!(
        save.import(EXPORT.as_bytes()).unwrap(),
        "Imported settings, 4 runs, 4 Daily results and 1 Daily streak. Changed sound (off), music \
         volume (35%), effects volume (90%), motion (reduced), speed (75%), vibration (off), \
         shortcuts (off), look, name (Zoë), Reflex mode and keys."
    );
    assert_whole(&mut save);
}

#[test]
fn version_1_storage_opens_whole() {
    let browser = MemoryStore::default();
    browser
        .contents
        .replace(serde_json::from_str(STORAGE).unwrap());
    assert_whole(&mut browser.tab());
}

#[test]
fn this_build_writes_what_the_fixtures_hold() {
    let browser = MemoryStore::default();
    let mut save = browser.tab();
    save.import(EXPORT.as_bytes()).unwrap();
    assert_eq!(save.export(), EXPORT);
    assert_eq!(browser.contents(), serde_json::from_str(STORAGE).unwrap());
}

fn assert_later_kinds_whole(save: &mut Save) {
    let (progress, outfit) = (save.progress(), save.outfit());
    assert_eq!((progress.medals(), outfit.look, outfit.wake), (60, 3, 1));
    assert!(save.preferences().left_handed);
    assert_eq!(save.own_tag(), Some(9.into()));

    let editor = Editor::open(&save.drafts()[0]).unwrap();
    assert_eq!(editor.design().title, "First Flight");
    assert_eq!(editor.clear().map(|(_, score)| score), Some(44));

    // Imported runs wait until a page plays them.
    paste(save, "");
    let league = save.league();
    let topics = league.friends().topics().into_iter();
    let tables = topics.flat_map(|topic| league.tables(topic));
    let mut winners = Vec::from_iter(tables.map(|table| rows(&table).remove(0)));
    winners.sort();
    assert_eq!(
        winners,
        ["1 Ringtail bot 122", "1 Steady bot 1293", "1 Zoom 244"]
    );
    assert_eq!(save.take_notices(), [""; 0]);
}

#[test]
fn the_later_kinds_open_whole_from_storage_and_from_an_export() {
    let browser = MemoryStore::default();
    browser
        .contents
        .replace(serde_json::from_str(LATER_STORAGE).unwrap());
    assert_eq!(browser.tab().export(), LATER_EXPORT);
    assert_later_kinds_whole(&mut browser.tab());

    let mut save = fresh_save();
    save.import_text(LATER_EXPORT).unwrap();
    assert_later_kinds_whole(&mut save);
}
