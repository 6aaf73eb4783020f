use std::fs::{read_dir, read_to_string};

use super::*;
use crate::engine::Game;
use crate::engine::units::seconds;
use crate::games::Playback;
use crate::games::bots::{MAX_PRESSES_PER_SECOND, most_presses_in_a_second};
use crate::play::Offer;
use crate::progress::Attainment;
use crate::scene::LOOKS;
use crate::store::Store;

fn file(name: &str) -> String {
    read_to_string(format!("public/{name}")).unwrap()
}

pub fn offer(stop: &Stop) -> Offer {
    let (course, ghosts) = (file(&stop.course_file()), file(&stop.ghosts_file()));
    stop.offer(&course, &ghosts).unwrap()
}

fn play(save: &mut Save, place: usize, state: Attainment, score: i32) {
    save.add_course_result(result(STOPS[place].fingerprint, state, score));
}

fn result(course: u64, state: Attainment, score: i32) -> CourseResult {
    CourseResult {
        course,
        state,
        score,
        finished_ms: course % 1000,
        replay: Some(format!("RC{score}")),
    }
}

fn earn(save: &mut Save, place: usize, medal: Medal) {
    play(
        save,
        place,
        Attainment::Cleared,
        STOPS[place].medals[medal as usize],
    );
}

/// The first letter of each of the first five courses' states.
fn map(save: &Save) -> String {
    let progress = save.progress();
    STOPS[..5]
        .iter()
        .map(|stop| &progress.access(stop).slug()[..1])
        .collect()
}

#[test]
fn the_index_is_true_to_the_files() {
    assert_eq!(read_dir("public/trail").unwrap().count(), 2 * STOPS.len());
    for stop in STOPS {
        let track = offer(stop).designed.unwrap();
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
        let ghosts = offer(stop).pacers;
        assert!(
            ghosts.len() == 4 && stop.medals.is_sorted_by(|a, b| a < b),
            "{}",
            stop.slug
        );
        for (ghost, medal) in ghosts.into_iter().zip(Medal::ALL) {
            let about = format!("{}, {medal:?}", stop.slug);
            assert_eq!(ghost.name(), format!("{} bot", medal.title()));
            assert!(
                most_presses_in_a_second(&ghost.replay.tape) <= MAX_PRESSES_PER_SECOND,
                "{about}"
            );
            let mut playback = Playback::new(ghost.replay);
            playback.seek(u32::MAX, u32::MAX);
            let world = playback.world();
            assert!(world.journey().unwrap().is_cleared, "{about}");
            assert_eq!(world.status().score, stop.medals[medal as usize], "{about}");
        }
    }
}

#[test]
fn an_edited_course_plays_without_ghosts_and_a_broken_one_names_its_line() {
    let stop = &STOPS[0];
    let (course, ghosts) = (file(&stop.course_file()), file(&stop.ghosts_file()));
    let edited = stop
        .offer(&format!("{course}star at=300 y=300\n"), &ghosts)
        .unwrap();
    assert!(edited.pacers.is_empty());
    assert_eq!(
        edited.designed.unwrap().fingerprint().and_then(stop_of),
        None
    );
    let refusal = stop.offer(&format!("{course}stra\n"), &ghosts).unwrap_err();
    let line = course.lines().count() + 1;
    assert!(
        refusal.starts_with(&format!("{}: Line {line}:", stop.course_file())),
        "{refusal}"
    );
}

#[test]
fn clearing_opens_the_next_course_and_a_friends_link_opens_none_early() {
    let mut save = MemoryStore::default().tab();
    assert_eq!(map(&save), "ollll");
    play(&mut save, 0, Attainment::Tried, 999);
    earn(&mut save, 2, Medal::Silver);
    assert_eq!(
        (map(&save).as_str(), save.progress().medals()),
        ("olcll", 2)
    );
    earn(&mut save, 0, Medal::Bronze);
    assert_eq!(save.progress().medal(&STOPS[0]), Some(Medal::Bronze));
    earn(&mut save, 1, Medal::Bronze);
    assert_eq!(map(&save), "cccol");
    assert_eq!(save.progress().current(), Some(&STOPS[3]));
}

#[test]
fn one_course_at_a_time_may_be_skipped_once_it_has_been_tried() {
    let mut save = MemoryStore::default().tab();
    let skip_after_try = |save: &mut Save, place| {
        play(save, place, Attainment::Tried, 1);
        save.skip(&STOPS[place]);
        map(save)
    };
    save.skip(&STOPS[0]);
    assert_eq!(skip_after_try(&mut save, 3), "ollll");
    assert_eq!(skip_after_try(&mut save, 0), "oolll");
    assert_eq!(skip_after_try(&mut save, 1), "oolll");
    earn(&mut save, 0, Medal::Bronze);
    assert_eq!(skip_after_try(&mut save, 1), "cooll");

    let last = STOPS.len() - 1;
    (0..last).for_each(|place| earn(&mut save, place, Medal::Bronze));
    skip_after_try(&mut save, last);
    assert!(!save.progress().has_reached_ending());
    earn(&mut save, last, Medal::Bronze);
    assert!(save.progress().has_reached_ending());
}

#[test]
fn a_reward_is_worn_only_once_it_is_earned() {
    let (mut save, scout) = (MemoryStore::default().tab(), REWARDS[0].reward);
    save.wear(Reward::Look(2));
    save.wear(scout);
    assert_eq!(save.outfit().look, 2);

    let gold = result(
        STOPS[0].fingerprint,
        Attainment::Cleared,
        STOPS[0].medals[2],
    );
    let gain = save.progress().gain(&gold).unwrap();
    assert_eq!((gain.rewards, gain.is_new_medal), (vec![scout], true));
    assert_eq!(gain.next_medal, Some((Medal::Ringtail, STOPS[0].medals[3])));
    save.add_course_result(gold.clone());
    assert!(save.outfit().has(scout));
    assert_eq!(save.settings().look, 2, "what release 1 reads");
    assert_eq!(save.progress().gain(&gold).unwrap().rewards, []);
    save.wear(Reward::Look(0));
    assert_eq!(save.outfit().look, 0);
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
    let (store, mut theirs) = (MemoryStore::default(), MemoryStore::default().tab());
    let mut ours = store.tab();
    earn(&mut ours, 0, Medal::Gold);
    play(&mut ours, 1, Attainment::Tried, 999);
    earn(&mut theirs, 0, Medal::Bronze);
    earn(&mut theirs, 1, Medal::Silver);
    theirs.wear(REWARDS[0].reward);
    let our_file = ours.export();
    let report = ours.import_text(&theirs.export()).unwrap();
    assert!(report.contains("1 course result"), "{report}");
    theirs.import_text(&our_file).unwrap();
    assert_eq!(ours.courses(), theirs.courses());
    assert_eq!(store.tab().progress().medals(), 5);
    assert!(store.tab().outfit().has(REWARDS[0].reward));
    ours.erase();
    assert!(!store.tab().progress().has_begun());
}

#[test]
fn two_tabs_keep_each_others_results_under_keys_that_release_1_leaves_alone() {
    let store = MemoryStore::default();
    let (mut first, mut second) = (store.tab(), store.tab());
    earn(&mut first, 0, Medal::Gold);
    earn(&mut second, 0, Medal::Bronze);
    earn(&mut second, 1, Medal::Bronze);
    assert_eq!(store.tab().progress().medals(), 4);
    let contents = store.contents();
    assert!(contents.len() == 2 && contents.keys().all(|key| key.contains(":courses:")));
}

#[test]
fn friends_courses_give_way_to_newer_ones_and_the_trails_never_do() {
    let mut save = MemoryStore::default().tab();
    earn(&mut save, 0, Medal::Bronze);
    for course in 1..=102 {
        save.add_course_result(result(course, Attainment::Cleared, 1));
    }
    assert_eq!((save.courses().len(), save.progress().medals()), (101, 1));
    assert!(save.course(2).is_none() && save.course(3).is_some());
}
