//! Ways in which earlier releases dropped something, mistook one person for another, or sent a nickname.

use super::*;
use crate::engine::Player;
use crate::friends::tests::*;
use crate::friends::{Identity, People, Place, Racer, Role, Shareable, Topic, Who};
use crate::games::daily;
use crate::link::Link;
use crate::progress::daily::{Step, Streaks, try_at_stake};
use crate::save::{self, has_results};

fn friend(name: &str) -> Player {
    Player::untagged(name)
}

/// Plays today's Daily with `score` in Reflex, and returns the message that shares it.
fn play_daily(store: &Store, score: u32) -> String {
    for (leg, run) in daily_runs(today(), "", score).into_iter().enumerate() {
        let run = run.verify();
        finish(store, &run);
        play_leg(store, today(), leg, run.score());
    }
    let runs = league(store, &[Topic::Day(today())]).own_daily(today());
    let shared = Shareable::Daily {
        day: Day::of(store, today()),
        streak: 1,
        runs,
    };
    shared.message(&sender(store)).unwrap().link
}

fn shared_run(store: &Store, seed: u64, score: u32) -> String {
    let shared = Shareable::Own(run_on(course(seed), "", None, score).verify(), Vec::new());
    shared.message(&sender(store)).unwrap().link + "\n"
}

#[test]
fn a_chat_of_600_courses_is_kept_whole_a_second_paste_adds_nothing_and_one_more_link_drops_no_board()
 {
    let browser = FakeBrowser::new(1);
    let chat = String::from_iter((1..=600).map(|seed| link(seed, "Ada", 1)));
    assert_eq!(paste(&tab(&browser), &chat).new, 600);
    let again = paste(&tab(&browser), &chat);
    assert_eq!((again.new, again.known), (0, 600));
    paste(&tab(&browser), &link(601, "Bo", 2));
    assert_eq!(
        topics(&tab(&browser)),
        Vec::from_iter((1..=601).rev().map(topic))
    );
    assert_eq!(board(&tab(&browser), 1), ["1 Ada 1"]);
}

#[test]
fn a_21st_run_a_101st_and_a_31st_daily_drop_nothing() {
    let browser = FakeBrowser::new(1);
    let store = tab(&browser);
    play_daily(&store, 7);
    (0..101).for_each(|seed| play(&store, seed, 1));
    (25..56).for_each(|number| finish_daily(&store, day(number)));
    let store = tab(&browser);
    assert_eq!(
        history(&store).iter().filter_map(Record::recording).count(),
        104
    );
    assert_eq!(
        all::<Day>(&store)
            .iter()
            .filter(|day| day.next_leg().is_none())
            .count(),
        32
    );
    let first = league(&store, &[Topic::Day(today())]).own_daily(today());
    assert_eq!(first.unwrap().remove(0).verify().score(), 7);
}

#[test]
fn sixty_dailies_dated_next_year_drop_no_real_day_and_todays_table_shows() {
    let store = fresh(1);
    let chat = |days: std::ops::Range<usize>| {
        String::from_iter(days.map(|number| daily_link(day(number), "Ada", 9)))
    };
    paste(&store, &chat(17..24));
    assert_eq!(
        paste(&store, &chat(365..425)).topic(today()),
        Some(Topic::Day(today()))
    );
    assert_eq!(paste(&store, &chat(24..25)).new, 3);
    assert_eq!(topics(&store)[0].as_of(today()), Topic::Day(today()));
    for number in (17..25).chain([365, 424]) {
        assert_eq!(shown(&store, Topic::Day(day(number))), ["1 Ada 200"]);
    }
}

#[test]
fn a_run_is_recorded_after_100_dated_a_year_ahead() {
    let browser = FakeBrowser::new(1);
    let next_year = browser.unix_ms.get() + 365 * 86_400_000;
    add_runs(
        &tab(&browser),
        (0..100).map(|time| run(next_year + time, 1)),
    );
    add_runs(&tab(&browser), [run(browser.unix_ms.get(), 0)]);
    assert_eq!(scores(&tab(&browser)), [vec![0], vec![1; 100]].concat());
}

#[test]
fn an_export_of_398_runs_imports_398() {
    let (store, empty) = (fresh(1), fresh(2));
    add_runs(&store, (0..398).map(|time| run(time, 1)));
    assert_eq!(
        import(&empty, &exported(&store)).unwrap(),
        "Imported 398 runs."
    );
    assert_eq!(history(&empty), history(&store));
}

#[test]
fn when_full_an_edit_of_a_draft_and_a_deletion_that_makes_room_both_happen() {
    let browser = FakeBrowser::new(1);
    let store = tab(&browser);
    keep(&store, Batch::of(&draft(1, "Old")));
    keep(&store, Batch::of(&draft(2, "Spare")));
    fill(&browser);
    draft(1, "Newer").keep(&store);
    now(store.flush());
    assert!(store.trouble().is_some());
    draft(2, "Spare").delete(&store);
    now(store.flush());
    assert_eq!(
        (store.trouble(), titles(&tab(&browser))),
        (None, vec!["Newer".into()])
    );
}

#[test]
fn when_nearly_full_a_long_run_deletes_nothing() {
    let browser = FakeBrowser::new(1);
    let store = tab(&browser);
    paste(&store, &[link(1, "Ada", 5), link(2, "Bo", 7)].concat());
    browser.leave_room_for(500);
    let before = contents(&browser);
    add_runs(
        &store,
        [Record {
            code: Some("r".repeat(64_000)),
            ..run(1, 1)
        }],
    );
    assert_eq!(
        (contents(&browser), scores(&tab(&browser))),
        (before, vec![1])
    );
}

#[test]
fn when_full_two_renames_with_room_made_between_them_are_both_kept() {
    let browser = FakeBrowser::new(1);
    let store = tab(&browser);
    paste(&store, &[link(1, "Ada", 5), link(1, "Bo", 3)].concat());
    fill(&browser);
    for (name, nickname) in [("Ada", "Mum"), ("Bo", "Dad")] {
        People::rename(&store, &friend(name), nickname);
        now(store.flush());
        browser.quota.set(None);
    }
    assert_eq!(board(&tab(&browser), 1), ["1 Mum 5", "2 Dad 3"]);
}

#[test]
fn two_deleted_drafts_can_both_come_back() {
    let browser = FakeBrowser::new(1);
    let (store, drafts) = (tab(&browser), [draft(1, "A"), draft(2, "B")]);
    drafts.iter().for_each(|it| keep(&store, Batch::of(it)));
    drafts[0].delete(&store);
    now(store.flush());
    drafts[1].delete(&store);
    assert_eq!(titles(&store), [""; 0]);
    drafts.into_iter().for_each(|it| it.keep(&store));
    assert_eq!(titles(&tab(&browser)), ["A", "B"]);
}

#[test]
fn a_player_who_only_raced_a_friends_made_course_has_something_to_lose() {
    let browser = FakeBrowser::new(1);
    assert!(!has_results(&tab(&browser)));
    add_runs(
        &tab(&browser),
        [Record {
            category: Category::Course(7),
            ..run(1, 1)
        }],
    );
    assert!(has_results(&tab(&browser)));
}

#[test]
fn a_file_that_wears_an_earned_look_leaves_a_chosen_one() {
    let store = fresh(1);
    set(&store, |it| it.look = 1);
    let answer = import(&store, fixtures::LATER_EXPORT).unwrap();
    assert!(answer.ends_with("Kept your own look."), "{answer}");
    assert_eq!(Settings::of(&store).look, 1);
}

#[test]
fn a_daily_that_was_never_shared_stands_on_each_games_board_until_a_better_run_does() {
    let (store, leg) = (fresh(1), daily::track(today(), 0));
    play_daily(&store, 7);
    paste(&store, &daily_link(today(), "Ada", 9));
    assert_eq!(
        shown(&store, Topic::Track(leg.id())),
        ["1 Ada 9", "2 You 7"]
    );
    finish(&store, &run_on(leg.clone(), "", None, 12).verify());
    assert_eq!(
        shown(&store, Topic::Track(leg.id())),
        ["1 You 12", "2 Ada 9"]
    );
}

#[test]
fn a_friends_export_is_not_known_as_the_players_own_and_changes_nothing_until_they_say_so() {
    let (browser, theirs) = (FakeBrowser::new(1), fresh(2));
    set(&theirs, |it| it.name = "Ada".into());
    let (store, before) = (tab(&browser), contents(&browser));
    let read = |file: &str| now(Import::read(&store, file, &|_| {})).unwrap();
    let asked = read(&exported(&theirs));
    assert_eq!((asked.is_own(&store), &*asked.name()), (false, "Ada"));
    assert!(!read(fixtures::EXPORT_1).is_own(&store) && read(&exported(&store)).is_own(&store));
    assert_eq!(contents(&browser), before);
}

#[test]
fn an_own_export_makes_a_device_that_has_shared_before_the_same_person() {
    let (phone, laptop) = (fresh(1), fresh(2));
    set(&phone, |it| it.name = "Ada".into());
    set(&laptop, |it| it.name = "Ada L".into());
    let (chat, old_file) = (
        shared_run(&phone, 1, 5) + &shared_run(&laptop, 1, 3),
        exported(&laptop),
    );
    for file in [exported(&phone), old_file] {
        import(&laptop, &file).unwrap();
        assert_eq!(Identity::player(&laptop), Identity::player(&phone));
    }
    paste(&laptop, &chat);
    assert_eq!(board(&laptop, 1), ["1 Ada 5"]);
}

#[test]
fn a_phones_daily_link_on_a_joined_laptop_is_the_players_own_and_already_played() {
    let (phone, laptop) = (fresh(1), fresh(2));
    import(&laptop, &exported(&phone)).unwrap();
    paste(&laptop, &play_daily(&phone, 9));
    assert_eq!(shown(&laptop, Topic::Day(today())), ["1 You 200"]);
    assert_eq!(
        try_at_stake(&daily::track(today(), 0), &laptop, today()),
        None
    );
    assert_eq!(
        (
            Step::first(&laptop, today(), None).leg,
            Streaks::of(&laptop).current(today())
        ),
        (None, 1)
    );
}

#[test]
fn a_question_about_the_name_that_an_older_release_counted_as_answered_is_asked_again() {
    assert!(fixtures::LATER_STORAGE.contains(r#"was_asked_for_name\":true"#));
    assert!(
        !Settings::of(&tab(&fixtures::left_with(&[fixtures::LATER_STORAGE]))).has_answered_name
    );
}

#[test]
fn equal_names_are_told_apart_though_one_has_a_combining_accent() {
    let store = fresh(1);
    for (name, tag) in [("Zoë", 1), ("Zoe\u{308}", 2)] {
        paste(
            &store,
            &address(Link::Run(run_on(
                course(1),
                name,
                Some(tag),
                3 - tag as u32,
            ))),
        );
    }
    assert_eq!(board(&store, 1), ["1 Zoë #0001 2", "2 Zoe\u{308} #0002 1"]);
}

#[test]
fn a_board_a_reply_and_their_pictures_carry_the_name_that_a_friend_gave_and_never_a_nickname() {
    let (store, theirs) = (fresh(1), run_on(course(1), "Ada", None, 5));
    paste(&store, &address(Link::Run(theirs.clone())));
    People::rename(&store, &friend("Ada"), "Slowcoach");
    let (table, rival) = (
        tables(&store, topic(1)).remove(0),
        People::of(&store).racer(&store, &theirs),
    );
    assert_eq!(
        (&*rival.label, &table.rows[0].who),
        ("Slowcoach", &Who::Friend(friend("Ada")))
    );
    let finishers = Place::rank(vec![
        (
            9,
            Racer {
                role: Role::Player,
                ..Racer::named("")
            },
        ),
        (5, rival),
    ]);
    let reply = Shareable::Own(run_on(course(1), "", None, 9).verify(), finishers);
    for shared in [
        Shareable::Board(course(1), table),
        reply,
        Shareable::Theirs(theirs.verify()),
    ] {
        let (message, poster) = (
            shared.message(&sender(&store)).unwrap(),
            shared.poster(&sender(&store)),
        );
        let sent = [
            format!("{message:?}{:?}", Link::decode(&message.link).unwrap()),
            format!("{poster:?}"),
        ];
        assert!(
            sent.iter()
                .all(|text| text.contains("Ada") && !text.contains("Slowcoach")),
            "{sent:?}"
        );
    }
}

#[test]
fn erasing_leaves_a_new_player_and_is_not_undone_by_a_tab_whose_writes_were_waiting() {
    let browser = fixtures::left_with(&[fixtures::LATER_STORAGE]);
    let (store, other) = (tab(&browser), tab(&browser));
    browser.leave_room_for(0);
    add_runs(&other, [run(1, 1)]);
    browser.quota.set(None);
    save::erase(&store);
    for tab in [&store, &other] {
        now(tab.flush());
        now(tab.reload());
        assert!(!has_results(tab) && Identity::player(tab).tag != Some(9.into()));
    }
    assert_eq!(
        Vec::from_iter(contents(&browser).into_keys()),
        ["identity:"]
    );
    assert!(browser.local.borrow().is_empty());
}
