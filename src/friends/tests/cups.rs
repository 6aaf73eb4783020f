use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::engine::testing::seeded;
use crate::games::GameKind;
use crate::progress::trail::STOPS;
use crate::save::tests::{all, exported, import};

/// In each of which 45 is 1,000 points.
fn courses(count: u64) -> Schedule {
    let rounds = (1..=count).map(|seed| Round::seeded(course(seed).mode().unwrap(), seed).unwrap());
    Schedule::Courses {
        first: today(),
        rounds: rounds.collect(),
    }
}

fn play_round(store: &Store, cup: &Cup, round: usize, score: u32) {
    let cup = news(store, cup, today()).table.cup;
    let track = now(cup.schedule.rounds()[round].load(store)).unwrap();
    let run = run_on(track, "", None, score).verify();
    finish(store, &run);
    cup.count(store, round, &run, today());
}

/// A `?` marks a row that is only reported.
fn table(store: &Store, cup: &Cup) -> Vec<String> {
    let mark = |row: &Standing| if row.is_verified { "" } else { "?" };
    let row = |row: &Standing| format!("{} {}{}", row.label, row.place.score, mark(row));
    news(store, cup, today())
        .table
        .rows
        .iter()
        .map(row)
        .collect()
}

fn tell(from: &Store, to: &Store, cup: &Cup) -> Message {
    let message = post(from, cup, today());
    open(to, &message, today());
    message
}

fn three() -> [Store; 3] {
    [(1, "Ada"), (2, "Bo"), (3, "Cy")].map(|(seed, name)| named(seed, name))
}

#[test]
fn three_players_go_from_the_invitation_to_a_trophy_and_a_rematch() {
    let [ada, bo, cy] = &three();
    play(ada, 1, 90);
    let cup = &start(ada, "Family", courses(2), today());
    assert!(
        tell(ada, bo, cup)
            .text
            .starts_with("🏆 Join Night Owls Cup: 2 rounds")
    );
    assert_eq!(
        news(ada, cup, today()).table.next_round(),
        Some(0),
        "a run from before the cup is not in it"
    );
    for (round, score) in [(0, 9), (0, 18), (0, 1), (1, 45)] {
        play_round(bo, cup, round, score);
    }
    tell(bo, cy, cup);
    let seen = news(cy, cup, today()).table;
    let ghosts = now(League::new(cy, today()).ghosts(&seen, &cup.schedule.rounds()[0], 5));
    assert_eq!(Vec::from_iter(ghosts.iter().map(|run| run.score())), [18]);
    (0..2).for_each(|round| play_round(cy, cup, round, 9));
    let text = tell(cy, ada, cup).text;
    assert_eq!(
        text,
        "🏆 Night Owls Cup, round 2 of 2\nI have 400 points, 2nd of 2\n1st Bo: 1400\n2nd Cy: 400"
    );
    (0..2).for_each(|round| play_round(ada, cup, round, 18));
    assert_eq!(table(ada, cup), ["Bo 1400?", "Ada 800", "Cy 400"]);
    assert!(news(ada, cup, today()).table.has_everyone_finished() && all::<Trophy>(ada).is_empty());

    cup.clone().close(ada);
    tell(ada, bo, cup);
    play_round(bo, cup, 0, 90);
    assert_eq!(table(bo, cup), ["Bo 1400", "Ada 800", "Cy 400?"]);
    assert_eq!(
        news(bo, cup, today()).table.headline(),
        "You are the champion!"
    );
    cup.clone().remove(bo);
    assert_eq!(
        Vec::from_iter(all::<Trophy>(bo).iter().map(|it| (it.place, it.players))),
        [(1, 3)]
    );
    let again = cup.rematch(today());
    assert!(again.id() != cup.id() && again.schedule.rounds()[0] != cup.schedule.rounds()[0]);
}

#[test]
fn a_renewing_cup_leaves_a_trophy_for_each_week_even_after_a_long_absence() {
    let [ada, bo, _] = &three();
    let cup = &start(ada, "Family", Schedule::Weekly, today());
    tell(ada, bo, cup);
    for (date, scores) in [(today(), [9, 18]), (today().plus(7), [18, 9])] {
        play_daily(ada, date, daily_runs(date, "", scores[0]));
        play_daily(bo, date, daily_runs(date, "", scores[1]));
        open(ada, &post(bo, cup, date), today());
    }
    assert_eq!(news(ada, cup, today().plus(90)).table.rows, []);
    assert_eq!(
        Vec::from_iter(all::<Trophy>(ada).iter().map(|it| it.place)),
        [1, 2]
    );
}

#[test]
fn results_refer_to_made_courses_and_the_trails_runs_are_checked_from_its_files() {
    let [ada, bo, cy] = &three();
    let made = |place: usize| {
        let mut design = now(Round::trail(&STOPS[place]).load(ada))
            .unwrap()
            .design()
            .unwrap()
            .clone();
        design.title = format!("Mine {place}");
        Round::of(&run_on(Track::designed(design).unwrap(), "", None, 1).verify()).unwrap()
    };
    let rounds = [Round::trail(&STOPS[2])]
        .into_iter()
        .chain((17..24).map(made))
        .collect();
    let cup = &start(
        ada,
        "Makers",
        Schedule::Courses {
            first: today(),
            rounds,
        },
        today(),
    );
    let invitation = tell(ada, bo, cup);
    assert_eq!((invitation.fits(), &*invitation.text), (false, ""));
    (0..2).for_each(|round| play_round(bo, cup, round, 3));
    play_round(ada, cup, 0, 1);
    tell(ada, bo, cup);
    let result = tell(bo, cy, cup);
    assert!(
        result.fits() && result.link.len() < 400,
        "{}",
        result.link.len()
    );
    let seen = || news(cy, cup, today()).table;
    let is_bos_verified = || {
        seen()
            .rows
            .iter()
            .any(|row| row.label.name == "Bo" && row.is_verified)
    };
    assert!(seen().cup.schedule.rounds()[1].is_missing() && !is_bos_verified());
    open(cy, &invitation, today());
    open(cy, &result, today());
    assert!(seen().cup.schedule.rounds()[1].title() == "Mine 17" && is_bos_verified());
}

#[test]
fn a_surprise_is_five_different_courses_of_every_game() {
    for random in 0..50 {
        let rounds = Round::surprise(random);
        assert!(
            GameKind::ALL
                .iter()
                .all(|&game| rounds.iter().any(|it| it.game() == game))
        );
        assert_eq!(
            std::collections::BTreeSet::from_iter(rounds.iter().map(|it| it.track.to_string()))
                .len(),
            5
        );
        assert_eq!(
            Schedule::Courses {
                first: today(),
                rounds
            }
            .fault(),
            None
        );
    }
}

#[test]
fn a_paste_brings_back_no_removed_cup_but_a_tap_does() {
    let [ada, bo, _] = &three();
    let cup = &start(ada, "Family", courses(2), today());
    let message = post(ada, cup, today());
    assert_eq!(paste(bo, &message.whole()).cup, Some((cup.id(), today())));
    now(bo.hold(vec![Cup::latest(9)]));
    cup.clone().remove(bo);
    assert_eq!(
        (
            paste(bo, &message.whole()).cup,
            Cup::list(bo, &Cup::latest(9)).len()
        ),
        (None, 0)
    );
    open(bo, &message, today());
    assert_eq!(Cup::list(bo, &Cup::latest(9)).len(), 1);
}

#[test]
fn groups_cups_and_trophies_go_with_an_erase_and_come_back_from_an_export() {
    let [ada, bo, _] = &three();
    let cups = [courses(2), Schedule::Weekly].map(|it| start(ada, "Family", it, today()));
    for cup in &cups {
        tell(ada, bo, cup);
    }
    for (store, score) in [(ada, 9), (bo, 18)] {
        play_round(store, &cups[0], 0, score);
        play_daily(store, today(), daily_runs(today(), "", score));
    }
    cups[0].clone().close(bo);
    let tables = || cups.each_ref().map(|cup| table(ada, cup));
    cups.iter().for_each(|cup| _ = tell(bo, ada, cup));
    let (before, file) = (tables(), exported(ada));
    let counts = || {
        [
            all::<Group>(ada).len(),
            all::<Cup>(ada).len(),
            all::<Tally>(ada).len(),
            all::<Trophy>(ada).len(),
        ]
    };
    assert_eq!(counts(), [2, 2, 3, 1]);
    crate::save::erase(ada);
    assert_eq!(counts(), [0; 4]);
    assert!(import(ada, &file).unwrap().contains("2 groups and 2 cups"));
    assert_eq!((counts(), tables()), ([2, 2, 3, 1], before));
    assert!(import(&fresh(9), &file.replace("\"par\":45", "\"par\":0")).is_err());
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn posts_give_one_table_in_any_order_and_with_any_repeats(
        is_dailies in any::<bool>(),
        (turns, order) in vec((0..3usize, 0..3usize, 0..30u32, any::<prop::sample::Index>()), 1..10)
            .prop_flat_map(|turns| {
                let twice = Vec::from_iter((0..=turns.len()).chain(0..=turns.len()));
                (Just(turns), Just(twice).prop_shuffle())
            }),
    ) {
        let players = three();
        let cup = &start(&players[0], "Family", if is_dailies { Schedule::Weekly } else { courses(3) }, today());
        let mut posts = vec![post(&players[0], cup, today())];
        for (player, round, score, opened) in turns {
            let (store, date) = (&players[player], day(23 + round as u32));
            open(store, opened.get(&posts), today());
            if !is_dailies {
                play_round(store, cup, round, score);
            } else if Day::of(store, date).total().is_none() {
                play_daily(store, date, daily_runs(date, "", score));
            }
            posts.push(post(store, cup, if is_dailies { date } else { today() }));
        }
        let (in_turn, shuffled) = (fresh(8), fresh(9));
        posts.iter().for_each(|post| open(&in_turn, post, today()));
        order.iter().for_each(|&index| open(&shuffled, &posts[index], today()));
        prop_assert_eq!(table(&shuffled, cup), table(&in_turn, cup));
        prop_assert_eq!(all::<Tally>(&shuffled), all::<Tally>(&in_turn));
        prop_assert_eq!(all::<Group>(&shuffled), all::<Group>(&in_turn));
        for own in players.iter().filter(|it| !all::<Cup>(it).is_empty()) {
            let own_row = news(own, cup, today()).table.own_row().map(|it| format!("{} {}", it.label, it.place.score));
            prop_assert!(own_row.is_none_or(|row| table(&in_turn, cup).contains(&row)));
        }
    }
}
