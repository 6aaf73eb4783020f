//! Data as releases wrote it. These files never change: players hold copies like them.

use super::*;
use crate::engine::Player;
use crate::friends::tests::{shown, topics};
use crate::friends::{Entry, Identity};
use crate::games::Track;
use crate::games::reflex::{Order, ReflexMode};
use crate::input::keymap::{Action, Keymap};
use crate::maker::Editor;
use crate::play::UnfinishedRun;
use crate::progress::daily::Streaks;
use crate::progress::trail::{Outfit, Progress, STOPS};
use crate::settings::Motion;

pub const EXPORT_1: &str = include_str!("../../../tests/fixtures/save-v1.json");
pub const STORAGE_1: &str = include_str!("../../../tests/fixtures/storage-v1.json");
/// The kinds of entry that release 2 added to format 1.
pub const LATER_EXPORT: &str = include_str!("../../../tests/fixtures/save-v1-later-kinds.json");
pub const LATER_STORAGE: &str = include_str!("../../../tests/fixtures/storage-v1-later-kinds.json");
pub const EXPORT_2: &str = include_str!("../../../tests/fixtures/save-v2.json");

/// A browser that an older release has left with these keys.
pub fn left_with(storages: &[&str]) -> Rc<FakeBrowser> {
    let browser = FakeBrowser::new(1);
    for storage in storages {
        let keys: BTreeMap<String, String> = serde_json::from_str(storage).unwrap();
        browser.local.borrow_mut().extend(keys);
    }
    browser
}

fn assert_whole(store: &Store) {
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
        reflex: Mode::Reflex(ReflexMode::Endless(Order::Random)),
        ..Settings::default()
    };
    assert_eq!(Settings::of(store), settings);

    assert_eq!(scores(store), [3, 143, 21, 8]);
    let category = Category::Mode(Mode::CoinRush, Speed::Gentle);
    let coin_rush = Record {
        category,
        date: day(23),
        code: None,
        ..run(1_798_106_400_000, 143)
    };
    assert_eq!(Record::best(store, category), Some(coin_rush));
    let replayed = history(store).into_iter().map(|run| {
        let replay = run.recording()?.verify();
        assert_eq!(run.track, Some(replay.track().id()));
        Some(replay.score())
    });
    assert_eq!(Vec::from_iter(replayed), [Some(3), None, None, Some(8)]);

    let legs = |date| {
        Vec::from_iter(
            Day::of(store, date)
                .legs()
                .map(|(_, leg)| leg.map(|it| (it.score, it.speed.percent()))),
        )
    };
    assert_eq!(legs(day(23)), [(-2, 100), (143, 75), (21, 100)].map(Some));
    assert_eq!(legs(day(24)), [Some((8, 100)), None, None]);
    assert_eq!(Streaks::of(store).current(day(24)), 54);
    assert!(!store.has_met_damage());
}

fn assert_later_kinds_whole(store: &Store) {
    let (settings, progress) = (Settings::of(store), Progress::of(store));
    assert_eq!(
        settings,
        Settings {
            left_handed: true,
            look: 3,
            wake: 1,
            ..Settings::default()
        }
    );
    assert_eq!(
        (progress.medals(), Outfit::of(&settings, &progress)),
        (60, Outfit { look: 3, wake: 1 })
    );
    let file: serde_json::Value = LATER_EXPORT.parse().unwrap();
    for stop in STOPS {
        let mut courses = file["courses"].as_array().unwrap().iter();
        let old = courses
            .find(|it| it["course"] == format!("{:016x}", stop.fingerprint))
            .unwrap();
        let best = Record::best(store, Category::Course(stop.fingerprint)).unwrap();
        assert!(
            best.is_cleared()
                && old["score"] == best.score
                && old["finished_ms"] == best.finished_ms
        );
        assert_eq!(old["replay"].is_string(), best.recording().is_some());
    }
    assert_eq!(Identity::player(store).tag, Some(9.into()));

    let editor = Editor::open(&all::<Draft>(store)[0]).unwrap();
    assert_eq!((editor.id(), &*editor.design().title), (7, "First Flight"));
    assert_eq!(editor.clear().map(VerifiedRun::score), Some(44));

    let tables = Vec::from_iter(topics(store).into_iter().map(|topic| shown(store, topic)));
    let winners = Vec::from_iter(tables.iter().map(|rows| (&*rows[0], rows.len())));
    assert_eq!(
        winners,
        [
            ("1 Ringtail bot 122", 4),
            ("1 Steady bot 1293", 1),
            ("1 Zoom 244", 2)
        ]
    );
    assert_eq!(all::<Entry>(store).len(), 7);
    assert!(!store.has_met_damage());
}

#[test]
fn release_1s_export_opens_whole() {
    let browser = FakeBrowser::new(1);
    assert_eq!(
        import(&tab(&browser), EXPORT_1).unwrap(),
        "Imported settings, 4 runs and 2 Daily results. Changed sound (off), music volume (35%), \
         effects volume (90%), motion (reduced), speed (75%), vibration (off), shortcuts (off), \
         look, name (Zoë), Reflex mode and keys."
    );
    assert_whole(&tab(&browser));
}

#[test]
fn release_2s_export_opens_whole() {
    let browser = FakeBrowser::new(1);
    import(&tab(&browser), LATER_EXPORT).unwrap();
    assert_later_kinds_whole(&tab(&browser));
}

#[test]
fn what_each_release_stored_moves_whole_and_its_export_then_adds_nothing() {
    let releases: [(_, _, fn(&Store)); 2] = [
        (STORAGE_1, EXPORT_1, assert_whole),
        (LATER_STORAGE, LATER_EXPORT, assert_later_kinds_whole),
    ];
    for (storage, export, check) in releases {
        let browser = left_with(&[storage]);
        browser
            .local
            .borrow_mut()
            .insert("another-site".into(), "stays".into());
        check(&tab(&browser));
        assert_eq!(
            Vec::from_iter(browser.local.borrow().keys()),
            ["another-site"]
        );
        check(&tab(&browser));
        assert_eq!(
            import(&tab(&browser), export).unwrap(),
            "There was nothing new in it."
        );
    }
}

#[test]
fn with_no_database_an_older_save_shows_whole_and_stays_where_it_is() {
    let browser = left_with(&[STORAGE_1]);
    let before = browser.local.borrow().clone();
    browser.is_database_gone.set(true);
    assert_whole(&tab(&browser));
    assert!(
        before
            .iter()
            .all(|(key, text)| browser.local.borrow()[key] == *text)
    );
}

#[test]
fn release_2s_totals_and_its_run_in_progress_move_too() {
    let (track, tape, player) = (
        Track::seeded(Mode::Raccoon, 1),
        Default::default(),
        Player::default(),
    );
    let code = crate::games::Recording {
        track,
        tape,
        player,
    }
    .encode()
    .unwrap();
    let browser = FakeBrowser::new(1);
    browser.local.borrow_mut().extend([
        (
            "ringtail:totals".into(),
            r#"{"version":1,"best_streak":40,
            "days":[{"date":"2026-12-01","speed":75,"total":278}]}"#
                .into(),
        ),
        (
            "ringtail:unfinished:7".into(),
            format!(
                r#"{{"version":1,"id":7,"revision":2,"saved_ms":5,
            "date":"2026-12-25","score":20,"replay":"{code}",
            "rivals":[{{"replay":"{code}","score":0,"is_own":false}}],"daily_leg":null}}"#
            ),
        ),
    ]);
    tab(&browser);
    let store = tab(&browser);
    let total = all::<Day>(&store)[0].total().unwrap();
    assert_eq!(
        (total.points, total.speed, Streaks::of(&store).best()),
        (278, Speed::Gentle, 40)
    );
    assert_eq!(
        UnfinishedRun::left_in(Mode::Raccoon.game(), &store)
            .unwrap()
            .score,
        20
    );
}

#[test]
fn any_one_damaged_key_is_set_aside_and_takes_no_other_with_it() {
    let whole = left_with(&[STORAGE_1]).local.take();
    for (key, text) in &whole {
        let (damaged, without) = (left_with(&[STORAGE_1]), left_with(&[STORAGE_1]));
        damaged
            .local
            .borrow_mut()
            .insert(key.clone(), text[..20].into());
        without.local.borrow_mut().remove(key);
        assert!(tab(&damaged).has_met_damage() && !tab(&without).has_met_damage());
        let mut rows = contents(&damaged);
        let (_, kept) = rows
            .extract_if(.., |key, _| key.starts_with("damaged:"))
            .next()
            .unwrap();
        assert_eq!(kept, serde_json::json!({ "key": key, "text": text[..20] }));
        assert_eq!(rows, contents(&without));
    }
}

#[test]
fn format_2_opens_whole_and_is_what_this_build_writes() {
    let browser = FakeBrowser::new(1);
    // The file's rows as they stand, since an import gives settings and the tag new times.
    let mut batch = Batch::default();
    let file: serde_json::Value = EXPORT_2.parse().unwrap();
    for (table, rows) in file.as_object().unwrap() {
        for row in rows.as_array().into_iter().flatten() {
            batch.merge_row(crate::save::format_2::row(table, row).unwrap().unwrap());
        }
    }
    let store = now(crate::save::open(
        browser,
        || Box::pin(async { crate::save::TABLES }),
        batch,
        today(),
    ));
    assert_eq!(exported(&store), EXPORT_2);

    let store = fresh(2);
    import(&store, EXPORT_2).unwrap();
    assert_eq!(
        Identity::player(&store),
        Player {
            name: "Zoë".into(),
            tag: Some(9.into())
        }
    );
    assert!(Identity::of(&store).unwrap().has(4.into()));
    assert_eq!(Settings::of(&store).speed, Speed::Gentle);
    assert_eq!(
        (scores(&store), titles(&store)),
        (vec![3, 44], vec!["Mine".into()])
    );
    assert_eq!(history(&store)[0].recording().unwrap().verify().score(), 3);
    assert_eq!(Progress::of(&store).medals(), 1);
    assert_eq!(
        (
            Streaks::of(&store).current(today()),
            Streaks::of(&store).best()
        ),
        (54, 60)
    );
    assert_eq!(Day::of(&store, day(23)).total().unwrap().points, 900);
    assert_eq!(Day::of(&store, day(24)).leg(0).unwrap().score, 8);
    assert_eq!(shown(&store, topics(&store)[0]), ["1 Zoom 244"]);
}
