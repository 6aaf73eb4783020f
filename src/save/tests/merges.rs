//! The laws that make retries, tabs and imports safe, for every table.

use std::fmt::Debug;

use proptest::collection::{btree_set, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::*;
use crate::engine::Player;
use crate::engine::testing::seeded;
use crate::friends::tests::{course, run_on, topic};
use crate::friends::{Board, Cup, Entry, Friend, Group, Identity, ReportedDay, Tally, Trophy};
use crate::play::UnfinishedRun;
use crate::play::party::SavedParty;
use crate::progress::daily::Streaks;
use crate::progress::{Best, Tries};
use crate::save::TABLES;
use crate::settings::Setting;
use crate::store::Row;

/// `values` share a key, and are few, so that ties are common. Returns the table's name.
fn assert_laws<T: Table>(
    values: impl Strategy<Value = impl serde::Serialize + Debug>,
) -> &'static str {
    let merge = |a: &Row, b: &Row| Row::of(&a.read::<T>().unwrap().merge(b.read().unwrap()));
    proptest!(seeded(100), |(values in vec(values, 3))| {
        let row = |place: usize| Row::of(&serde_json::from_value::<T>(json!(values[place])).unwrap());
        let [a, b, c] = [0, 1, 2].map(row);
        let both = merge(&a, &b);
        prop_assert_eq!(&both.key, &a.key);
        prop_assert_eq!(&merge(&b, &a), &both);
        prop_assert_eq!(merge(&both, &c), merge(&a, &merge(&b, &c)));
        prop_assert_eq!([merge(&both, &a), merge(&both, &both)], [both.clone(), both]);
    });
    T::NAME
}

fn records(
    times: std::ops::Range<u64>,
    scores: std::ops::Range<i32>,
) -> impl Strategy<Value = Record> {
    let states = select(vec![
        Attainment::Tried,
        Attainment::Skipped,
        Attainment::Cleared,
    ]);
    (times, scores, states, option::of("[ab]"), 0..2usize).prop_map(
        |(time, score, state, code, date)| Record {
            state,
            code,
            date: day(date),
            ..run(time, score)
        },
    )
}

fn days() -> impl Strategy<Value = Value> {
    let speeds = || select(vec![75, 100]);
    let leg = (0..2, speeds(), 0..2).prop_map(
        |(score, speed, time)| json!({ "score": score, "speed": speed, "finished_ms": time }),
    );
    let total =
        (0..2, speeds()).prop_map(|(points, speed)| json!({ "points": points, "speed": speed }));
    (vec(option::of(leg), 0..4), option::of(total), any::<bool>()).prop_map(|(legs, total, is_begun)| {
        json!({ "date": today(), "legs": legs, "bare_total": total, "is_begun": is_begun })
    })
}

fn dated(
    values: impl Strategy<Value = impl serde::Serialize + Debug>,
) -> impl Strategy<Value = Value> {
    (0..2, values).prop_map(|(time, value)| json!({ "changed_ms": time, "value": value }))
}

fn player(tag: u32) -> impl Strategy<Value = Value> {
    "[ab]?".prop_map(move |name| json!({ "name": name, "tag": tag }))
}

fn groups() -> impl Strategy<Value = Value> {
    let member = ((1..3u32).prop_flat_map(player), dated(any::<bool>()));
    let member = member.prop_map(|(player, is_in)| json!({ "player": player, "is_in": is_in }));
    (dated("[ab]"), vec(member, 0..3), dated(any::<bool>())).prop_map(|(name, members, is_left)| {
        json!({ "id": 7, "name": name, "members": members, "is_left": is_left })
    })
}

fn cups() -> impl Strategy<Value = Value> {
    let changes = (
        option::of("[ab]"),
        any::<bool>(),
        0..2usize,
        dated(any::<bool>()),
    );
    changes.prop_map(|(code, is_closed, settled, is_removed)| {
        let rounds = [json!({ "track": course(1).id(), "par": 45, "code": code })];
        json!({
            "group": 7, "name": "Cup", "schedule": { "courses": { "first": today(), "rounds": rounds } },
            "edition": 0, "is_closed": is_closed, "settled": day(settled), "is_removed": is_removed
        })
    })
}

fn tallies(player: BoxedStrategy<Value>) -> impl Strategy<Value = Value> {
    let best = (0..2, any::<bool>(), 0..2).prop_map(|(revision, came_with_run, score)| {
        json!({ "revision": revision, "came_with_run": came_with_run, "score": score })
    });
    let days = (0..2, btree_set(0..3, 1..3), 0..2).prop_map(|(total, played, latest)| {
        json!({ "total": total, "played": played, "latest": latest, "speed": 100 })
    });
    (player, 0..2, vec(option::of(best), 0..3), option::of(days)).prop_map(|(player, named_at, bests, days)| {
        let results = json!({ "bests": bests, "days": days });
        json!({ "cup": [7, 1], "first": today(), "player": player, "named_at": named_at, "results": results })
    })
}

#[test]
fn every_tables_merge_ignores_order_grouping_and_repetition() {
    let entry = Entry::unverified(
        topic(1),
        vec![run_on(course(1), "Ada", None, 5).encode().unwrap()],
    )
    .unwrap();
    let setting = |name: &str, value: Value, changed_ms| Setting {
        name: name.into(),
        value,
        changed_ms,
    };
    assert_laws::<Setting>(
        (btree_set("[abc]", 0..3), 0..3u64)
            .prop_map(|(lessons, time)| setting("lessons_learnt", json!(lessons), time)),
    );
    assert_laws::<Tally>(tallies(Just(Value::Null).boxed()));
    let tested = [
        assert_laws::<Identity>((0..3, -1..2, vec(0..5, 0..3)).prop_map(|(tag, rank, earlier)| {
            json!({ "signs_with": tag, "rank": rank, "earlier": earlier })
        })),
        assert_laws::<Setting>((0..3, 0..3u64).prop_map(|(look, time)| setting("look", json!(look), time))),
        assert_laws::<Streaks>((vec((0..20usize, 0..4usize), 0..4), 0..3u32).prop_map(|(spans, undated_best)| {
            let spans = spans.into_iter().map(|(first, more)| (day(first), day(first + more)));
            Streaks { spans: spans.collect(), undated_best }
        })),
        assert_laws::<Friend>((option::of("[ab]"), option::of(Just("me")), 0..2).prop_map(|(called, same_as, time)| {
            json!({ "player": Player::untagged("Ada"), "called": called, "same_as": same_as, "changed_ms": time })
        })),
        assert_laws::<Best>(records(0..2, 0..2)),
        assert_laws::<Tries>((0..2, 0..2, any::<bool>()).prop_map(|(count, furthest, helped)| {
            json!({ "course": Category::Course(1), "count": count, "furthest": furthest, "was_offered_help": helped })
        })),
        assert_laws::<Day>(days()),
        assert_laws::<Draft>(("[ab]", 0..2u64, vec("[ab]", 0..2)).prop_map(|(title, saved_ms, clears)| {
            Draft { saved_ms, clears, ..draft(1, &title) }
        })),
        assert_laws::<crate::maker::Deleted>(("[ab]", 0..2u64, 0..2).prop_map(|(title, saved_ms, time)| {
            let draft = Draft { saved_ms, ..draft(1, &title) };
            json!({ "course": Category::Course(1), "source": { "draft": draft }, "deleted_ms": time })
        })),
        assert_laws::<Record>(records(0..1, 0..1)),
        assert_laws::<Board>((0..3usize, 0..3).prop_map(|(date, time)| {
            json!({ "topic": day(date), "touched_ms": time })
        })),
        assert_laws::<Entry>(select(vec![
            entry.clone(),
            Entry { is_removed: true, ..entry.clone() },
            entry.scoring([5]),
        ])),
        assert_laws::<Group>(groups()),
        assert_laws::<Cup>(cups()),
        assert_laws::<Tally>(tallies(player(1).boxed())),
        assert_laws::<ReportedDay>((player(1), 0..2, select(vec![75, 100])).prop_map(|(player, points, speed)| {
            json!({ "date": today(), "player": player, "total": { "points": points, "speed": speed } })
        })),
        assert_laws::<Trophy>(("[ab]", 1..3, 2..4, 0..2).prop_map(|(group, place, players, points)| {
            json!({
                "cup": [7, 1], "season": { "first": today(), "last": today() }, "name": "Cup",
                "group": group, "place": place, "players": players, "points_in_all": points
            })
        })),
        assert_laws::<UnfinishedRun>((0..2, 0..2, "[ab]").prop_map(|(revision, time, code)| {
            json!({
                "id": 1, "revision": revision, "saved_ms": time, "date": today(),
                "score": 0, "replay": code, "rivals": []
            })
        })),
        assert_laws::<SavedParty>((0..2, "[ab]").prop_map(|(time, party)| json!([time, party]))),
    ];
    assert_eq!(
        Vec::from_iter(TABLES.iter().map(|table| table.name)),
        tested
    );
}

#[test]
fn each_mode_and_speed_has_its_own_best_and_a_tie_does_not_take_it() {
    let store = fresh(1);
    let slow = Record {
        category: Category::Mode(Mode::Raccoon, Speed::Half),
        ..run(4, 99)
    };
    add_runs(&store, [run(1, -5), run(2, -3), run(3, -3), slow.clone()]);
    assert_eq!(
        Record::bests_in(&store, Mode::Raccoon.game()),
        [slow, run(2, -3)]
    );
    assert_eq!(Record::bests_in(&store, Mode::CoinRush.game()), []);
}

#[test]
fn two_tabs_keep_each_others_settings_and_one_from_a_later_release() {
    let browser = FakeBrowser::new(1);
    let (first, second) = (tab(&browser), tab(&browser));
    keep(
        &first,
        Batch::of(&Setting {
            name: "theme".into(),
            value: json!("snow"),
            changed_ms: 1,
        }),
    );
    set(&first, |it| (it.left_handed, it.music_volume) = (true, 200));
    set(&second, |it| it.look = 2);
    now(first.reload());
    assert_eq!(
        Settings::of(&first),
        Settings {
            left_handed: true,
            music_volume: 100,
            look: 2,
            ..Settings::default()
        }
    );
    assert_eq!(contents(&browser)["settings:theme"], "snow");
}
