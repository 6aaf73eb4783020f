//! Practice, rewinds, and what a course remembers of tries.

use proptest::prelude::*;

use super::Command::*;
use super::courses::{first, trail};
use super::*;
use crate::engine::testing::seeded;
use crate::engine::units::seconds;
use crate::engine::{Game, Input, Speed, Tape};
use crate::games::bots::{Entrant, Skill};
use crate::games::reflex::Order;
use crate::games::{Medal, Playback, Recording, Track, World, daily as daily_courses};
use crate::play::rewind::start_for;
use crate::progress::Tries;
use crate::progress::trail::tests::read;
use crate::progress::trail::{Progress, STOPS};
use crate::save::tests::{exported, import};
use crate::sound::Sound;
use crate::store::Table;

const ENDLESS: Mode = Mode::Reflex(ReflexMode::Endless(Order::Random));
/// Raccoon, with nothing that hurts.
pub(super) const HOOP_DREAMS: usize = 3;

fn bot_run(track: Track, entrant: Entrant, ticks: u32) -> Recording {
    let mut tape = entrant.play(&track, 1, None).tape;
    tape.cut_at(ticks);
    let player = Player::untagged("Ada");
    Recording {
        track,
        tape,
        player,
    }
}

impl Tab {
    fn tick(&self) -> u32 {
        self.controller.session.run.tape().ticks()
    }

    /// Level flight.
    fn stay_up(&mut self, seconds: u32) -> &mut Self {
        (0..seconds * 2).fold(self, |tab, _| tab.hit(1).pass(475))
    }

    /// Returns how many milliseconds that took.
    fn pass_until(&mut self, is_there: fn(Screen) -> bool) -> u32 {
        let frames = (0..2000)
            .take_while(|_| !is_there(self.screen()) && !self.pass(25).requests.is_empty());
        frames.count() as u32 * 25
    }

    pub(super) fn fall(&mut self) -> Outcome {
        self.pass_until(Screen::shows_result);
        Outcome::clone(&self.wait().view().outcome.unwrap())
    }

    fn practise_the_end(&mut self) -> &mut Self {
        self.send(Practise(u32::MAX))
            .pass_until(|it| it != Screen::Rewinding);
        self.wait()
    }

    fn has_played(&self, sound: Sound) -> usize {
        self.requests
            .iter()
            .filter(|it| **it == Request::Sound(sound))
            .count()
    }
}

#[test]
fn practice_begins_about_three_seconds_before_the_fall_after_a_count_with_the_ghost_in_step() {
    let mut tab = Tab::open(&new_browser(), trail(HOOP_DREAMS));
    tab.pass(1000).stay_up(6).fall();
    let fell_at = tab.tick();
    tab.send(Practise(fell_at))
        .pass_until(|it| it != Screen::Rewinding);
    assert_eq!(tab.screen(), Screen::Countdown(3));
    assert!((seconds(3)..=seconds(4)).contains(&(fell_at - tab.tick())));

    let session = &tab.controller.session;
    let course_ticks = |world: &World| match world {
        World::Raccoon(game) => game.sky().ticks(),
        _ => unreachable!(),
    };
    let ghost = session.ghosts().next().flatten().unwrap();
    assert_eq!(course_ticks(ghost), course_ticks(session.run.world()));
}

#[test]
fn in_practice_a_fall_runs_backwards_and_goes_on_within_a_second_and_waits_for_one_who_has_left() {
    let mut tab = Tab::open(&new_browser(), trail(HOOP_DREAMS));
    tab.stay_up(6).fall();
    let start = tab.practise_the_end().tick();
    tab.hit(1).pass_until(|it| it == Screen::Rewinding);
    let fell_at = tab.tick();
    assert!((start + 1..fell_at).contains(&tab.pass(350).tick()));
    assert!(350 + tab.pass_until(|it| it == Screen::Playing) < 1000);
    assert_eq!((tab.tick(), tab.pass(100).tick()), (start, start + 12));

    tab.pass(5000);
    assert_eq!((tab.screen(), tab.tick()), (Screen::Playing, start));
    assert_eq!(tab.view().hint.unwrap().text, "to fly on");
    assert_eq!(tab.hit(1).tick(), start + 3);
}

#[test]
fn the_speed_changes_in_play_and_one_press_leaves_for_a_real_try_on_the_same_course() {
    let browser = new_browser();
    let mut tab = Tab::open(&browser, Offer::new(Mode::CoinRush, None));
    let track = tab.send(Start).pass(5000).end().run.track().clone();
    tab.practise_the_end();
    let mut ticks_in_a_second = || {
        let before = tab.send(ChangeSpeed).tick();
        tab.pass(1000).tick() - before
    };
    assert_eq!([(); 3].map(|()| ticks_in_a_second()), [90, 60, 120]);
    tab.send(ChangeSpeed).send(Confirm).wait();
    assert_eq!((tab.view().practice, tab.view().track), (None, track));
    assert_eq!(tab.pass(1000).tick(), 120);
    tab.end();
    assert_eq!(recorded(&browser).len(), 2);
}

#[test]
fn back_from_the_replay_and_from_practice_is_the_same_result() {
    let mut tab = Tab::open(&new_browser(), trail(HOOP_DREAMS));
    let outcome = tab.stay_up(6).fall();
    assert_eq!(tab.send(Review).send(Confirm).screen(), Screen::Reviewing);
    assert_eq!(tab.send(Back).screen(), Screen::Over);
    let start = tab.practise_the_end().tick();
    tab.stay_up(2).send(Back);
    assert_eq!((tab.screen(), tab.view().practice), (Screen::Over, None));
    assert_eq!(*tab.view().outcome.unwrap(), outcome);
    assert_eq!(tab.practise_the_end().tick(), start);
}

#[test]
fn a_daily_that_is_still_to_play_cannot_be_practised_by_any_road() {
    let track = daily_courses::track(today(), 1);
    let theirs = bot_run(track.clone(), Entrant::Random, 900).verify();
    let opened = Tab::open(&new_browser(), race(vec![theirs]).practising(600));
    assert_eq!(opened.view().practice, None);

    let mut by_seed = Tab::open(&new_browser(), Offer::on(track));
    assert!(!by_seed.send(Start).pass(500).end().can_practise);
    assert_eq!(by_seed.send(Practise(9)).view().practice, None);

    let mut played = Tab::open(&new_browser(), daily(1));
    assert!(played.send(Start).pass(500).end().can_practise);
}

#[test]
fn a_trial_joins_a_course_of_any_game_at_a_tick_and_reports_what_happened() {
    for stop in &STOPS[..3] {
        let (track, _) = read(stop);
        let mut tab = Tab::open(
            &new_browser(),
            Offer::trial(track.clone(), Some(seconds(10))),
        );
        let report = tab.wait().controller.report();
        assert!(
            (seconds(9)..=seconds(10)).contains(&report.skipped),
            "{}",
            stop.slug
        );
        assert_eq!(tab.state(), (Screen::Playing, 0));
        while !tab.screen().shows_result() {
            match stop.game {
                crate::games::GameKind::Raccoon => tab.stay_up(1),
                _ => tab.pass(1000),
            };
        }
        let report = tab.controller.report();
        assert!(report.has_finished && report.run.is_none());
        assert_eq!(
            report.skipped + report.tape.ticks(),
            track.design().unwrap().ticks()
        );
        assert!(
            !tab.requests
                .iter()
                .any(|it| matches!(it, Request::Store(_)))
        );
    }
}

#[test]
fn the_first_course_takes_falls_back_until_it_is_cleared_and_the_tape_plays_to_that_clear() {
    let browser = new_browser();
    let mut tab = Tab::open(&browser, first());
    while !tab.screen().shows_result() {
        tab.stay_up(5).pass(4000);
    }
    assert!(tab.has_played(Sound::Rewind) >= 3);
    let outcome = tab.fall();
    let again = Recording::decode(&outcome.run.recording().encode().unwrap())
        .unwrap()
        .verify();
    assert!(again.is_cleared() && again.checksum() == outcome.run.checksum());
    assert_eq!(
        Progress::of(&stored(&browser)).best(&STOPS[0]),
        Some(again.score())
    );
    assert!(tab.send(Again).hit(1).fall().is_failure());
}

#[test]
fn a_run_that_is_left_during_a_rewind_goes_on_from_where_that_led() {
    let browser = new_browser();
    let mut tab = Tab::open(&browser, first());
    tab.stay_up(6).pass_until(|it| it == Screen::Rewinding);
    let start = tab.pass(200).send(Away).tick();
    let back = Tab::open(&browser, first());
    assert_eq!((back.screen(), back.tick()), (Screen::Paused, start));
}

#[test]
fn a_course_remembers_tries_cheers_a_new_furthest_and_offers_help_once() {
    let browser = new_browser();
    let mut tab = Tab::open(&browser, trail(HOOP_DREAMS));
    let far = tab.stay_up(8).fall().effort.unwrap();
    let near = tab.send(Again).hit(1).fall();
    assert_eq!(
        near.verdict(),
        format!("{}% there", near.effort.unwrap().reach)
    );
    assert_eq!(
        near.effort.unwrap().words(),
        format!("Try 2. Your furthest is {}%.", far.reach)
    );
    assert!(!near.offers_help());

    assert_eq!(tab.send(Again).stay_up(8).view().furthest, Some(far.reach));
    assert!(!tab.view().has_passed_furthest);
    assert!(tab.stay_up(3).view().has_passed_furthest);
    let third = tab.fall();
    assert_eq!(tab.has_played(Sound::Bonus), 1);
    assert!(
        third
            .effort
            .is_some_and(|it| it.is_furthest && it.offers_help && it.tries == 3)
    );

    let slow = tab
        .send(AgainAt(third.slower_speed().unwrap()))
        .hit(1)
        .fall();
    assert_eq!(
        (slow.run.track().speed, tab.view().usual_speed),
        (Speed::Gentle, Some(Speed::Normal))
    );
    assert!(!slow.effort.unwrap().offers_help);

    let (id, elsewhere) = (slow.run.track().id(), stored(&FakeBrowser::new(2)));
    import(&elsewhere, &exported(&stored(&browser))).unwrap();
    fake::now(elsewhere.hold(vec![Tries::range(id)]));
    let tries = Tries::on(id, &elsewhere);
    assert_eq!(
        (tries.count, tries.furthest),
        (4, third.effort.unwrap().reach)
    );
}

#[test]
fn a_result_ignores_a_run_of_taps_until_the_finger_rests() {
    let mut tab = Tab::open(&new_browser(), trail(HOOP_DREAMS));
    tab.hit(1).pass_until(Screen::shows_result);
    tab.requests.clear();
    assert_eq!(tab.send(Activity).screen(), Screen::Settling);
    assert_eq!(tab.requests, [Request::Wait(400)]);
}

#[test]
fn a_start_is_never_where_the_fall_is_certain() {
    // Each wall takes a life, so after the second the third cannot be passed.
    let wall = |at, y| format!("thorn at={at} y={y} count=11 every=0 dy=64\n");
    let head = "ringtail-course 1\ntitle T\ngame raccoon\nworld town\nseconds 20\npace 200\n";
    let text = [head, &wall(400, 0), &wall(900, 0), &wall(2000, 0)].concat();
    let track = Track::designed(crate::games::read_design(&text).unwrap()).unwrap();
    let mut tape = Tape::default();
    for _ in 0..40 {
        tape.push(Input::TAP, 1);
        tape.push(Input::IDLE, 59);
    }
    let mut run = Playback::new(Recording {
        track,
        tape,
        player: Player::default(),
    });
    run.seek(u32::MAX, u32::MAX);
    assert!(run.world().has_fallen());
    let start = start_for(&run, run.tick(), 0);
    assert!(run.world_at(start).status().lives > 1);
}

fn acts() -> impl Strategy<Value = Vec<(Command, u32)>> {
    let press = Press {
        source: 1,
        control: Control::Action,
    };
    let commands = vec![
        press.clone(),
        press.clone(),
        press,
        Pause,
        Resume,
        Restart,
        End,
        Again,
        AgainAt(Speed::Half),
        Onward,
        Menu,
        Review,
        Practise(0),
        ChangeSpeed,
        Away,
        Waited,
        Waited,
        Waited,
        StoreChanged,
    ];
    prop::collection::vec((prop::sample::select(commands), 0..1500u32), 0..60)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn practice_stores_nothing(game in 0..3usize, tick in 0..3000u32, acts in acts()) {
        let (_, ghosts) = read(&STOPS[game]);
        let offer = race(vec![ghosts[Medal::Gold as usize].clone()]).practising(tick);
        let mut tab = Tab::open(&new_browser(), offer);
        for (command, ms) in acts {
            tab.send(command).pass(ms);
        }
        prop_assert!(tab.view().practice.is_some() && tab.view().outcome.is_none());
        prop_assert!(!tab.requests.iter().any(|it| matches!(it, Request::Store(_) | Request::GoOn)));
    }

    #[test]
    fn a_rewind_gives_the_same_checksum_as_playing_to_that_tick(
        mode in prop::sample::select(vec![ENDLESS, Mode::CoinRush, Mode::Raccoon]),
        seed in 0..1000u64,
        stretches in prop::collection::vec((0..1500u32, 0..900u32), 1..5),
    ) {
        let mut run = crate::games::Run::new(Track::seeded(mode, seed));
        let mut bot = crate::games::bots::skilled(mode.game(), Skill::Steady, seed);
        for (forwards, backwards) in stretches {
            run.play();
            (0..forwards).for_each(|_| run.step(bot.play(run.world()), &mut Vec::new()));
            let (whole, tick) = (run.recording(Player::default()), run.tape().ticks().saturating_sub(backwards));
            run.rewind_to(tick);

            let mut played = Playback::new(whole);
            (0..tick).for_each(|_| played.step(&mut Vec::new()));
            prop_assert_eq!(run.world().checksum(), played.world().checksum());
            prop_assert_eq!(run.recording(Player::default()).verify().checksum(), played.world().checksum());
        }
    }

    #[test]
    fn a_player_who_takes_over_has_a_moment_in_which_nothing_goes_wrong(seed in 0..1000u64, naps in 20..90u32) {
        let mut run = Playback::new(bot_run(Track::seeded(Mode::Raccoon, seed), Entrant::Napping(naps), seconds(60)));
        run.seek(u32::MAX, u32::MAX);
        let start = start_for(&run, run.tick(), 0);
        prop_assert!(start == 0 || (seconds(3)..seconds(7)).contains(&(run.tick() - start)));
        let mut world = run.world_at(start);
        let lives = world.status().lives;
        (0..48).for_each(|_| world.step(Input::IDLE, &mut Vec::new()));
        prop_assert!(!world.is_over() && world.status().lives >= lives);
    }

    #[test]
    fn tries_merge_in_any_order(figures in prop::array::uniform3((0..9u32, 0..=100u8, any::<bool>()))) {
        let none = Tries::on(read(&STOPS[0]).0.id(), &stored(&new_browser()));
        let tries = |(count, furthest, was_offered_help)| Tries { count, furthest, was_offered_help, ..none };
        let [a, b, c] = figures.map(tries);
        prop_assert_eq!(a.merge(b).merge(c), c.merge(a).merge(b.merge(a)));
    }
}
