//! An import never costs what was here, and says what it really did.

use super::*;
use crate::friends::Identity;
use crate::friends::tests::{board, link, paste, topics};
use crate::progress::daily::Streaks;

#[test]
fn an_export_imports_as_the_same_rows_however_its_pages_fall() {
    for count in [0, 1, 499, 500, 501, 1000] {
        let (here, there) = (FakeBrowser::new(1), FakeBrowser::new(2));
        let store = tab(&here);
        add_runs(&store, (0..count).map(|time| run(time, time as i32 % 7)));
        set(&store, |it| it.look = 2);
        finish_daily(&store, day(3));
        draft(1, "Mine").keep(&store);
        let file = exported(&store);
        now(store.flush());
        import(&tab(&there), &file).unwrap();
        assert!(contents(&there) == contents(&here), "{count}");
        assert_eq!(
            import(&tab(&there), &file).unwrap(),
            "There was nothing new in it."
        );
    }
}

#[test]
fn an_export_leaves_out_whole_pages_whose_removal_waits_and_goes_on_after_them() {
    let store = fresh(1);
    add_runs(&store, (0..1100).map(|time| run(time, 1)));
    let mut batch = Batch::default();
    batch.remove_range(Range::between::<Record>(
        &run(1099, 1).key(),
        &run(50, 1).key(),
    ));
    store.write(batch);
    assert_eq!(
        import(&fresh(2), &exported(&store)).unwrap(),
        "Imported 50 runs."
    );
}

#[test]
fn a_friends_score_waits_until_its_run_is_played_here() {
    let (store, other) = (fresh(1), fresh(2));
    paste(
        &store,
        &[link(1, "Ada", 5), link(2, "Bo", 7), link(2, "Ada", 6)].concat(),
    );
    let file = exported(&store).replace(r#""score":7"#, r#""score":700"#);
    assert!(file.contains("700"));
    assert_eq!(
        import(&other, &file).unwrap(),
        "Imported 3 board results, 1 group and 1 cup."
    );
    assert_eq!(board(&other, 2), ["1 Bo 7", "2 Ada 6"]);
    assert_eq!(topics(&other), topics(&store));
    assert_eq!(
        import(&other, &file).unwrap(),
        "There was nothing new in it."
    );
}

#[test]
fn it_fills_in_settings_at_their_defaults_joins_lessons_and_names_the_choices() {
    let (ours, theirs) = (fresh(1), fresh(2));
    set(&theirs, |it| {
        (it.look, it.muted, it.speed, it.lessons_learnt) =
            (1, true, Speed::Half, ["flap".into()].into())
    });
    set(&ours, |it| {
        (it.look, it.lessons_learnt) = (2, ["jump".into()].into())
    });
    assert_eq!(
        import(&ours, &exported(&theirs)).unwrap(),
        "Imported settings. Changed sound (off) and speed (50%). Kept your own look."
    );
    let merged = Settings::of(&ours);
    assert_eq!(
        (merged.look, merged.muted, merged.lessons_learnt.len()),
        (2, true, 2)
    );
    assert_eq!(
        import(&ours, &exported(&theirs)).unwrap(),
        "There was nothing new in it. Kept your own look."
    );
}

#[test]
fn a_replay_that_fills_a_gap_or_a_leg_that_finishes_a_day_is_news() {
    let (ours, theirs) = (fresh(1), fresh(2));
    import(&ours, &exported(&theirs)).unwrap();
    for store in [&ours, &theirs] {
        add_runs(
            store,
            [
                run(9, 9),
                Record {
                    code: None,
                    ..run(1, 1)
                },
            ],
        );
    }
    add_runs(&theirs, [run(1, 1)]);
    assert_eq!(import(&ours, &exported(&theirs)).unwrap(), "Imported.");
    assert_eq!(history(&ours), [run(1, 1), run(9, 9)]);

    play_leg(&ours, day(0), 1, 3);
    [0, 2]
        .into_iter()
        .for_each(|leg| play_leg(&theirs, day(0), leg, 5));
    assert_eq!(
        import(&ours, &exported(&theirs)).unwrap(),
        "Imported 1 Daily result."
    );
    assert_eq!(Streaks::of(&ours).current(day(0)), 1);
}

#[test]
fn of_two_tries_on_two_devices_the_earlier_counts_on_both() {
    let (early, late) = (fresh(1), FakeBrowser::new(2));
    late.unix_ms.set(late.unix_ms.get() + 60_000);
    let late = tab(&late);
    play_leg(&early, today(), 1, 3);
    play_leg(&late, today(), 1, 99);
    import(&early, &exported(&late)).unwrap();
    import(&late, &exported(&early)).unwrap();
    assert_eq!(
        [early, late].map(|store| Day::of(&store, today()).leg(1).unwrap().score),
        [3, 3]
    );
}

#[test]
fn two_versions_of_a_draft_both_stay_and_neither_doubles_going_back_and_forth() {
    let (ours, theirs) = (fresh(1), fresh(2));
    draft(1, "Ours").keep(&ours);
    draft(1, "Theirs").keep(&theirs);
    draft(2, "New").keep(&theirs);
    assert_eq!(
        import(&ours, &exported(&theirs)).unwrap(),
        "Imported 2 drafts."
    );
    for (into, from) in [(&ours, &theirs), (&theirs, &ours), (&ours, &theirs)] {
        import(into, &exported(from)).unwrap();
        assert_eq!(titles(into), ["New", "Ours", "Theirs"]);
    }
}

#[test]
fn two_devices_that_each_took_on_the_others_tag_come_to_sign_alike() {
    let (phone, laptop) = (fresh(1), fresh(2));
    let tag = |store| Identity::player(store).tag;
    for _ in 0..2 {
        let files = [exported(&phone), exported(&laptop)];
        import(&phone, &files[1]).unwrap();
        import(&laptop, &files[0]).unwrap();
    }
    assert_eq!(tag(&phone), tag(&laptop));
}

#[test]
fn an_import_stays_neither_in_memory_nor_in_local_storage() {
    let (theirs, browser) = (fresh(2), FakeBrowser::new(1));
    add_runs(&theirs, (0..500).map(|time| run(time, 1)));
    let store = tab(&browser);
    browser.leave_room_for(2000);
    let answer = import(&store, &exported(&theirs)).unwrap();
    assert!(
        answer.starts_with("Imported 500 runs.") && answer.contains("waiting to be saved"),
        "{answer}"
    );
    assert!(browser.local.borrow().is_empty());
    browser.quota.set(None);
    now(store.flush());
    assert_eq!(
        (
            store.list::<Record>(&Range::under::<Record>("")).len(),
            history(&store).len()
        ),
        (0, 500)
    );
}
