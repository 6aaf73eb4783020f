use std::fs::{read_dir, read_to_string};

use super::*;
use crate::engine::Game;
use crate::engine::units::seconds;
use crate::games::bots::{MAX_PRESSES_PER_SECOND, most_presses_in_a_second};
use crate::games::{Track, VerifiedRun};
use crate::progress::{Attainment, Best, Category, Record};
use crate::save::tests::{all, exported, fresh, import, keep, tab, today};
use crate::scene::LOOKS;
use crate::settings::Settings;
use crate::store::fake::FakeBrowser;
use crate::store::{Batch, Store};

fn file(name: &str) -> String {
    read_to_string(format!("public/{name}")).unwrap()
}

/// Its track and its ghosts.
pub fn read(stop: &Stop) -> (Track, Vec<VerifiedRun>) {
    let (course, ghosts) = (file(&stop.course_file()), file(&stop.ghosts_file()));
    stop.read(&course, &ghosts).unwrap()
}

fn play(save: &Store, place: usize, state: Attainment, score: i32) {
    add(save, &result(STOPS[place].fingerprint, state, score));
}

fn add(save: &Store, record: &Record) {
    let mut batch = Batch::default();
    record.add_to(&mut batch);
    keep(save, batch);
}

fn result(course: u64, state: Attainment, score: i32) -> Record {
    Record {
        category: Category::Course(course),
        state,
        score,
        date: today(),
        finished_ms: course % 1000,
        track: None,
        code: Some(format!("RC{score}")),
    }
}

fn wear(save: &Store, reward: Reward) {
    Settings::change(save, &|settings| reward.wear(settings));
}

fn outfit(save: &Store) -> Outfit {
    Outfit::of(&Settings::of(save), &Progress::of(save))
}

fn earn(save: &Store, place: usize, medal: Medal) {
    play(
        save,
        place,
        Attainment::Cleared,
        STOPS[place].medals[medal as usize],
    );
}

/// The first letter of each of the first five courses' states.
fn map(save: &Store) -> String {
    let progress = Progress::of(save);
    STOPS[..5]
        .iter()
        .map(|stop| &progress.access(stop).slug()[..1])
        .collect()
}

#[test]
fn the_index_is_true_to_the_files() {
    assert_eq!(read_dir("public/trail").unwrap().count(), 2 * STOPS.len());
    for stop in STOPS {
        let track = read(stop).0;
        let design = track.design().unwrap();
        assert_eq!(
            (
                design.fingerprint(),
                &*design.title,
                design.game(),
                design.land
            ),
            (stop.fingerprint, stop.title, stop.game, stop.land),
            "{} has changed: see docs/courses.md",
            stop.slug
        );
        assert!(
            (seconds(15)..=seconds(45)).contains(&design.ticks()),
            "{}",
            stop.slug
        );
        let is_showdown = track.world().journey().unwrap().is_showdown;
        assert_eq!(is_showdown, stop.is_showdown(), "{}", stop.slug);
    }
}

/// Players' medals are stored under these fingerprints.
#[test]
fn no_released_course_has_changed() {
    let all = STOPS.iter().fold(0, |all, stop| all ^ stop.fingerprint);
    assert_eq!(all, 0x7068_b669_1c56_b69b);
}

#[test]
fn three_worlds_of_eight_each_hold_every_game() {
    assert_eq!(STOPS.len(), 24);
    for (stops, land) in STOPS.chunks(8).zip(Land::ALL) {
        assert!(stops.iter().all(|stop| stop.land == land));
        let counts = GameKind::ALL.map(|game| stops.iter().filter(|it| it.game == game).count());
        assert!(matches!(counts, [1..=2, 3, 3..=4]), "{land:?}: {counts:?}");
    }
}

#[test]
fn every_medal_is_a_bots_run_that_clears_its_course_within_a_persons_reach() {
    for stop in STOPS {
        let ghosts = read(stop).1;
        assert!(
            ghosts.len() == 4 && stop.medals.is_sorted_by(|a, b| a < b),
            "{}",
            stop.slug
        );
        for (ghost, medal) in ghosts.into_iter().zip(Medal::ALL) {
            let about = format!("{}, {medal:?}", stop.slug);
            assert_eq!(ghost.player().name, format!("{} bot", medal.title()));
            assert!(
                most_presses_in_a_second(&ghost.recording().tape) <= MAX_PRESSES_PER_SECOND,
                "{about}"
            );

            assert!(ghost.is_cleared(), "{about}");
            assert_eq!(ghost.score(), stop.medals[medal as usize], "{about}");
        }
    }
}

#[test]
fn an_edited_course_plays_without_ghosts_and_a_broken_one_names_its_line() {
    let stop = &STOPS[0];
    let (course, ghosts) = (file(&stop.course_file()), file(&stop.ghosts_file()));
    let (edited, its_ghosts) = stop
        .read(&format!("{course}star at=300 y=300\n"), &ghosts)
        .unwrap();
    assert!(its_ghosts.is_empty());
    assert_eq!(stop_of(edited.design().unwrap().fingerprint()), None);
    let refusal = stop.read(&format!("{course}stra\n"), &ghosts).unwrap_err();
    let line = course.lines().count() + 1;
    assert!(
        refusal.starts_with(&format!("{}: Line {line}:", stop.course_file())),
        "{refusal}"
    );
}

#[test]
fn clearing_opens_the_next_course_and_a_friends_link_opens_none_early() {
    let save = fresh(1);
    assert_eq!(map(&save), "ollll");
    play(&save, 0, Attainment::Tried, 999);
    earn(&save, 2, Medal::Silver);
    assert_eq!(
        (map(&save).as_str(), Progress::of(&save).medals()),
        ("olcll", 2)
    );
    earn(&save, 0, Medal::Bronze);
    assert_eq!(Progress::of(&save).medal(&STOPS[0]), Some(Medal::Bronze));
    earn(&save, 1, Medal::Bronze);
    assert_eq!(map(&save), "cccol");
    assert_eq!(Progress::of(&save).current(), Some(&STOPS[3]));
}

#[test]
fn one_course_at_a_time_may_be_skipped_once_it_has_been_tried() {
    let save = fresh(1);
    let skip_after_try = |save: &Store, place| {
        play(save, place, Attainment::Tried, 1);
        Progress::skip(save, &STOPS[place]);
        map(save)
    };
    Progress::skip(&save, &STOPS[0]);
    assert_eq!(skip_after_try(&save, 3), "ollll");
    assert_eq!(skip_after_try(&save, 0), "oolll");
    assert_eq!(skip_after_try(&save, 1), "oolll");
    earn(&save, 0, Medal::Bronze);
    assert_eq!(skip_after_try(&save, 1), "cooll");

    let last = STOPS.len() - 1;
    (0..last).for_each(|place| earn(&save, place, Medal::Bronze));
    skip_after_try(&save, last);
    assert!(!Progress::of(&save).has_reached_ending());
    earn(&save, last, Medal::Bronze);
    assert!(Progress::of(&save).has_reached_ending());
}

#[test]
fn a_reward_is_worn_only_once_it_is_earned() {
    let (save, scout) = (fresh(1), REWARDS[0].reward);
    wear(&save, Reward::Look(2));
    assert_eq!(outfit(&save).look, 2);
    wear(&save, scout);
    assert_eq!(outfit(&save).look, 0);

    let gold = result(
        STOPS[0].fingerprint,
        Attainment::Cleared,
        STOPS[0].medals[2],
    );
    let gain = Progress::of(&save).gain(&gold).unwrap();
    assert_eq!((gain.rewards, gain.is_new_medal), (vec![scout], true));
    assert_eq!(gain.next_medal, Some((Medal::Ringtail, STOPS[0].medals[3])));
    add(&save, &gold);
    assert!(outfit(&save).has(scout));
    assert_eq!(Progress::of(&save).gain(&gold).unwrap().rewards, []);
    wear(&save, Reward::Look(0));
    assert_eq!(outfit(&save).look, 0);
}

#[test]
fn every_look_and_trail_is_free_or_can_be_earned_and_has_its_art() {
    let priced =
        |kind: fn(u8) -> Reward, count| (0..count as u8).filter(|&it| kind(it).price() > 0).count();
    assert_eq!(
        (
            priced(Reward::Look, LOOKS.len()),
            priced(Reward::Wake, WAKES.len())
        ),
        (5, 5)
    );
    assert!(REWARDS.is_sorted_by_key(|it| it.medals) && REWARDS[9].medals <= 4 * STOPS.len());
    for look in &LOOKS[1..] {
        assert!(
            file("art/raccoon.svg").contains(&format!(".{}", look.to_lowercase())),
            "{look}"
        );
    }
}

#[test]
fn progress_merges_to_the_better_of_each_course_and_erase_removes_it() {
    let (browser, theirs) = (FakeBrowser::new(1), fresh(2));
    let ours = tab(&browser);
    earn(&ours, 0, Medal::Gold);
    play(&ours, 1, Attainment::Tried, 999);
    earn(&theirs, 0, Medal::Bronze);
    earn(&theirs, 1, Medal::Silver);
    wear(&theirs, REWARDS[0].reward);
    let our_file = exported(&ours);
    let report = import(&ours, &exported(&theirs)).unwrap();
    assert!(report.contains("2 runs"), "{report}");
    import(&theirs, &our_file).unwrap();
    assert_eq!(Progress::of(&ours), Progress::of(&theirs));
    assert_eq!(Progress::of(&tab(&browser)).medals(), 5);
    assert!(outfit(&tab(&browser)).has(REWARDS[0].reward));
    crate::save::erase(&ours);
    assert!(!Progress::of(&tab(&browser)).has_begun());
}

#[test]
fn two_tabs_keep_each_others_results() {
    let browser = FakeBrowser::new(1);
    let (first, second) = (tab(&browser), tab(&browser));
    earn(&first, 0, Medal::Gold);
    earn(&second, 0, Medal::Bronze);
    earn(&second, 1, Medal::Bronze);
    assert_eq!(Progress::of(&tab(&browser)).medals(), 4);
}

#[test]
fn no_course_gives_way_to_newer_ones() {
    let save = fresh(1);
    earn(&save, 0, Medal::Bronze);
    (1..=102).for_each(|course| add(&save, &result(course, Attainment::Cleared, 1)));
    assert_eq!(
        (all::<Best>(&save).len(), Progress::of(&save).medals()),
        (103, 1)
    );
}

#[test]
fn next_leads_to_a_course_that_is_open_and_uncleared_and_after_a_showdown_to_the_map() {
    let save = fresh(1);
    let after = |place: usize| Progress::of(&save).after(&STOPS[place]).map(Stop::place);
    earn(&save, 9, Medal::Bronze);
    assert_eq!(
        after(9),
        Some(0),
        "a course that was opened by its address unlocks no other"
    );

    play(&save, 0, Attainment::Tried, 0);
    Progress::skip(&save, &STOPS[0]);
    assert_eq!(after(0), Some(1));
    earn(&save, 1, Medal::Bronze);
    assert_eq!(after(1), Some(2));
    play(&save, 2, Attainment::Tried, 0);
    let why = || Progress::of(&save).why_no_skip(&STOPS[2]);
    assert_eq!(why().unwrap(), "To skip, first clear First Flight");
    earn(&save, 0, Medal::Bronze);
    assert_eq!((after(0), why()), (Some(2), None));

    (2..8).for_each(|place| earn(&save, place, Medal::Bronze));
    assert_eq!((after(6), after(7)), (Some(8), None));
}

#[test]
fn a_web_page_in_place_of_a_course_is_named_as_one() {
    let page = format!("\n<!doctype html>{}", "x".repeat(200_000));
    let refusal = STOPS[0].read(&page, "").unwrap_err();
    assert_eq!(
        refusal,
        "The site sent a web page in place of trail/1-1-first-flight.course."
    );
    assert!(
        STOPS[0]
            .read(&file(&STOPS[0].course_file()), &page)
            .unwrap()
            .1
            .is_empty()
    );
}

#[test]
fn one_run_earns_at_most_one_reward() {
    assert!(
        REWARDS
            .windows(2)
            .all(|pair| pair[1].medals - pair[0].medals >= Medal::ALL.len())
    );
}
