use proptest::prelude::*;

use super::*;
use crate::engine::testing::seeded;
use crate::engine::units::seconds;
use crate::engine::{Game, Input, Player, Tape};
use crate::friends::Racer;
use crate::games::bots::{Skill, skilled};
use crate::games::reflex::{Length, Order, ReflexMode};
use crate::games::{Mode, Phase, PrizeKind, Run, Track, read_design};
use crate::progress::trail::STOPS;
use crate::progress::trail::tests::read;

const SHORT: Mode = Mode::Reflex(ReflexMode::HighScore(Length::Short, Order::Cycle));

fn run_of(track: &Track, tape: Tape) -> Recording {
    let (track, player) = (track.clone(), Player::default());
    Recording {
        track,
        tape,
        player,
    }
}

fn ada(run: Recording) -> Rival {
    (run.verify(), Racer::named("Ada"))
}

/// A press at each of `ticks`, and then none for long enough to end any of these runs.
fn presses(track: &Track, ticks: impl IntoIterator<Item = u32>) -> Recording {
    let mut tape = Tape::default();
    for tick in ticks {
        tape.push(Input::IDLE, tick - tape.ticks());
        tape.push(Input::TAP, 1);
    }
    tape.push(Input::IDLE, seconds(30));
    run_of(track, tape)
}

fn raccoon_course(things: &str) -> Track {
    let head = "ringtail-course 1\ntitle T\ngame raccoon\nworld town\nseconds 10\npace 240\n";
    Track::designed(read_design(&format!("{head}{things}")).unwrap()).unwrap()
}

/// Flaps that keep to the ceiling, and flaps that keep to about the height of the start.
fn high(track: &Track, wait: u32) -> Recording {
    presses(track, (0..60).map(|flap| wait + flap * 20))
}

fn level(track: &Track) -> Recording {
    presses(track, (0..15).map(|flap| flap * 82))
}

fn sentence(own: &Recording, rival: Recording) -> String {
    Review::new(own, &[ada(rival)]).gap.unwrap().sentence
}

#[test]
fn missed_stars_are_counted_ringed_and_shown_however_long_each_waited_to_set_off() {
    let track = raccoon_course("star at=1300 y=60 count=4 every=60");
    let review = Review::new(&level(&track), &[ada(high(&track, 500))]);
    assert_eq!(
        review.gap.as_ref().unwrap().sentence,
        "At 0:05 you missed 4 stars, and Ada gained 4."
    );

    let mut viewer = review.viewer(true);
    viewer.handle(ViewerCommand::ArtReady(true));
    (0..15).for_each(|_| drop(viewer.advance(100.0)));
    let frame = viewer.frame();
    assert_eq!((frame.halos.len(), frame.ghosts.len()), (4, 1));
    (0..50).for_each(|_| drop(viewer.advance(100.0)));
    assert_eq!(
        (viewer.view().phase, viewer.view().tick),
        (Phase::Paused, *review.worst.unwrap().end())
    );
    assert_eq!(viewer.readout().place.unwrap().lead(), -4);
}

#[test]
fn a_fall_a_lost_life_and_a_flawless_race_each_have_their_sentence() {
    let track = raccoon_course("thorn at=1300 y=60");
    let fallen = presses(&track, [0, 70, 140]);
    assert_eq!(
        sentence(&fallen, level(&track)),
        "You fell at 0:02, and Ada went on to score 15 more."
    );
    let hit = high(&track, 100);
    assert_eq!(
        sentence(&hit, level(&track)),
        "At 0:05 you lost a life, and at the finish Ada gained 5."
    );
    assert_eq!(Review::new(&hit, &[]).hits.len(), 1);
    assert_eq!(
        sentence(&level(&track), hit),
        "You never lost ground to Ada."
    );
}

#[test]
fn reflex_has_each_faces_hits_and_names_the_slip() {
    // Green, grey and red take turns, for 108 ticks each.
    let track = Track::seeded(SHORT, 1);
    let rival = || presses(&track, [10, 20, 30, 330]);
    let review = Review::new(&presses(&track, [10, 20, 30, 120, 330]), &[ada(rival())]);
    assert_eq!(
        review.gap.unwrap().sentence,
        "At 0:01 you hit the wrong face, and Ada gained 2."
    );
    let hits = Vec::from_iter(
        review.faces[..4]
            .iter()
            .map(|it| (it.face, it.own.unwrap(), it.rival.unwrap())),
    );
    assert_eq!(
        hits,
        [
            (Face::Green, 3, 3),
            (Face::Grey, 1, 0),
            (Face::Red, 0, 0),
            (Face::Green, 1, 1)
        ]
    );

    let slower = presses(&track, [10, 330]);
    assert_eq!(
        sentence(&slower, rival()),
        "At 0:00 Ada scored 2 while you scored 0."
    );
    let asleep = presses(&track, [10, 20, 30]);
    assert_eq!(
        sentence(&asleep, rival()),
        "At 0:02 you missed a green, and Ada gained 2."
    );
}

fn bots_run(track: &Track, slips: u64, ticks: u32) -> Recording {
    let (mut run, mut bot) = (
        Run::new(track.clone()),
        skilled(track.game(), Skill::Slow, slips),
    );
    run.play();
    (0..ticks).for_each(|_| run.step(bot.play(run.world()), &mut Vec::new()));
    run.recording(Player::default())
}

fn tracks() -> impl Strategy<Value = Track> {
    let modes = prop::sample::select(Mode::ALL.to_vec());
    prop_oneof![
        (modes, 0..99u64).prop_map(|(mode, seed)| Track::seeded(mode, seed)),
        (0..STOPS.len()).prop_map(|place| read(&STOPS[place]).0),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_gap_ends_at_the_difference_of_the_scores_and_no_stretch_is_worse_than_the_worst(
        track in tracks(),
        players in prop::array::uniform3((any::<bool>(), 0..3000u32)),
    ) {
        let [own, one, other] = players.map(|(is_skilled, ticks)| {
            match is_skilled {
                true => bots_run(&track, ticks.into(), ticks),
                false => presses(&track, (0..ticks / 70).map(|press| press * 70)),
            }
        });
        let rivals = [ada(one), ada(other)];
        let best = &rivals.iter().rev().max_by_key(|(run, _)| run.score()).unwrap().0;
        let gap = Review::new(&own, &rivals).gap.unwrap();
        let difference = own.clone().verify().score() - best.score();
        prop_assert_eq!((gap.leads[0], gap.leads.last()), (0, Some(&difference)));

        let (own, theirs) = (Log::of(&own), Log::of(best.recording()));
        let lead = |tick| own.score_at(tick) - theirs.score_at(tick);
        let stretch = Stretch::worst(&own, &theirs);
        let cost = stretch.map_or(0, |it| lead(it.after) - lead(it.until));
        prop_assert_eq!(cost, stretch.map_or(0, |it| it.cost));
        for after in (0..own.end).step_by(7) {
            prop_assert!(lead(after) - lead(own.end.min(after + seconds(3))) <= cost);
        }
    }

    /// Where each prize scores one, the prizes that only one of two took make up the whole difference.
    #[test]
    fn a_prize_is_the_same_prize_in_every_run(
        mode in prop::sample::select(vec![Mode::CoinRush, Mode::Raccoon]),
        seed in 0..999u64,
    ) {
        let track = Track::seeded(mode, seed);
        let [one, other] = [1, 2].map(|slips| Log::of(&bots_run(&track, slips, seconds(15))));
        let scoring = if mode == Mode::Raccoon { PrizeKind::Star } else { PrizeKind::Coin };
        let only = |log: &Log, other: &Log| log.taken_without(other, 0, u32::MAX)
            .filter(|id| id.kind() == scoring).count() as i32;
        let score = |log: &Log| log.world.status().score;
        prop_assert_eq!(only(&one, &other) - only(&other, &one), score(&one) - score(&other));
        prop_assert!(only(&one, &other) < score(&one));
    }
}
