//! First tries, totals and streaks, across midnights and clock changes.

use proptest::prelude::*;

use super::*;
use crate::engine::testing::seeded;
use crate::engine::{Date, Speed};
use crate::games::{Medal, daily};
use crate::save::tests::{day, exported, finish_daily, fresh, import, keep, play_leg, today};
use crate::site::NAME;
use crate::store::{Batch, Store};

fn with_finished(days: impl IntoIterator<Item = usize>) -> Store {
    let store = fresh(1);
    days.into_iter()
        .for_each(|number| finish_daily(&store, day(number)));
    store
}

fn streak(store: &Store, today: Date) -> u32 {
    Streaks::of(store).current(today)
}

fn opens_on(store: &Store, today: usize) -> (Date, Option<usize>) {
    let step = Step::first(store, day(today), None);
    (step.date, step.leg)
}

#[test]
fn a_streak_counts_finished_days_and_lasts_through_the_next() {
    let store = with_finished([1, 3, 4, 5]);
    play_leg(&store, day(6), 0, 1);
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6, 7].map(|today| streak(&store, day(today))),
        [0, 1, 1, 1, 2, 3, 3, 0]
    );
}

#[test]
fn a_streak_goes_through_two_new_years_and_a_leap_day() {
    let streaks = Streaks::of_days(&Vec::from_iter(
        Date::all_from(2026).skip(334).take(500).map(|date| {
            Day::of_total(
                date,
                Total {
                    points: 1,
                    speed: Speed::Normal,
                },
            )
        }),
    ));
    assert_eq!((streaks.current(day(500)), streaks.spans.len()), (500, 1));
}

#[test]
fn playing_under_a_wrong_clock_neither_ends_a_streak_nor_is_forgotten() {
    let store = with_finished((0..80).step_by(2).chain(80..85));
    for wrong in [Date::default(), Date::new(2099, 1, 1).unwrap()] {
        finish_daily(&store, wrong);
        play_leg(&store, wrong, 0, 99);
        assert_eq!(
            (
                Day::of(&store, wrong).leg(0).unwrap().score,
                streak(&store, wrong)
            ),
            (10, 1)
        );
    }
    finish_daily(&store, day(85));
    assert_eq!(streak(&store, day(85)), 6);
}

#[test]
fn days_from_another_device_join_two_streaks() {
    let store = with_finished([0, 1, 4]);
    import(&store, &exported(&with_finished([2, 3]))).unwrap();
    assert_eq!((streak(&store, day(4)), Streaks::of(&store).best()), (5, 5));
}

#[test]
fn a_daily_begun_before_midnight_goes_on_after_it_and_counts_for_its_own_date() {
    let store = fresh(1);
    assert_eq!(opens_on(&store, 15), (day(15), Some(0)));
    (0..2).for_each(|leg| play_leg(&store, day(14), leg, 1));
    assert_eq!(opens_on(&store, 15), (day(14), Some(2)));
    assert_eq!(
        opens_on(&store, 16),
        (day(16), Some(0)),
        "but only for a day"
    );
    play_leg(&store, day(14), 2, 1);
    assert_eq!(
        (opens_on(&store, 15), streak(&store, day(15))),
        ((day(15), Some(0)), 1)
    );
}

#[test]
fn beginning_todays_leaves_yesterdays_behind() {
    let store = fresh(1);
    play_leg(&store, day(14), 0, 1);
    assert_eq!(Step::first(&store, day(15), Some(day(15))).date, day(15));
    play_leg(&store, day(15), 0, 1);
    assert_eq!(opens_on(&store, 15), (day(15), Some(1)));
}

#[test]
fn a_second_tab_follows_the_first_unless_it_is_practising() {
    let store = fresh(1);
    let (counted, practice) = (Step::first(&store, day(14), None), Step::practice(day(14)));
    play_leg(&store, day(14), 0, 1);
    assert_eq!(counted.following(&store).leg, Some(1));
    assert_eq!(practice.following(&store), practice);
}

#[test]
fn a_past_day_is_three_legs_of_practice_and_then_its_result() {
    let store = fresh(1);
    let first = Step::first(&store, day(14), Some(day(2)));
    let steps = std::iter::successors(Some(first), |step| Some(step.next(&store)));
    assert_eq!(
        Vec::from_iter(steps.take(4).map(|step| (step.leg, step.is_practice))),
        [
            (Some(0), true),
            (Some(1), true),
            (Some(2), true),
            (None, false)
        ]
    );
}

#[test]
fn a_try_is_at_stake_while_its_day_is_open_and_it_has_not_been_used() {
    let (store, today) = (fresh(1), today());
    let at_stake = || {
        [today.previous(), today, today.next()]
            .map(|date| try_at_stake(&daily::track(date, 1), &store, today) == Some((date, 1)))
    };
    assert_eq!(at_stake(), [false, true, true]);
    play_leg(&store, today.previous(), 0, 0);
    assert_eq!(at_stake(), [true, true, true]);
    play_leg(&store, today, 1, 0);
    assert_eq!(at_stake(), [false, false, true]);
}

#[test]
fn an_average_is_of_the_days_played_in_its_span() {
    let (store, speed) = (fresh(1), Speed::Normal);
    for (number, points) in [(18, 900), (19, 100), (25, 201), (26, 900)] {
        keep(
            &store,
            Batch::of(&Day::of_total(day(number), Total { points, speed })),
        );
    }
    let average = |last| Calendar::of(&store, &Calendar::range(day(last), 7)).average();
    assert_eq!([average(25), average(17)], [Some(151), None]);
}

#[test]
fn a_month_knows_its_shape_and_its_neighbours() {
    let february = Month::of(Date::new(2028, 2, 29).unwrap());
    assert_eq!((february.lead_in(), february.days().count()), (1, 29));
    assert_eq!(february.previous().previous().title(), "Dec 2027");
    assert_eq!(february.next().title(), "Mar 2028");
}

#[test]
fn gold_is_worth_the_same_in_each_game() {
    for &mode in daily::legs(today()) {
        let gold = mode.medal_scores()[Medal::Gold as usize];
        let worth = [-9, 0, gold / 5, gold, 2 * gold, i32::MAX].map(|score| points(mode, score));
        assert_eq!(worth, [0, 0, 200, 1000, 1500, 1999]);
    }
}

#[test]
fn the_text_has_squares_medals_speeds_the_total_and_the_streak() {
    let leg = |score, speed| Leg {
        score,
        speed,
        finished_ms: 0,
    };
    let day = Day::new(today())
        .with_leg(0, leg(-2, Speed::Brisk))
        .with_leg(2, leg(170, Speed::Normal));
    assert_eq!(day.total(), None);
    let day = day.with_leg(1, leg(720, Speed::Gentle));
    assert_eq!(
        day.total(),
        Some(Total {
            points: 2000,
            speed: Speed::Gentle
        })
    );
    assert_eq!(
        result_text(&day, 4),
        format!(
            "{NAME} Daily, 25 Dec 2026\n\
             ⬛⬛⬛⬛⬛ Reflex: -2 at 125% speed\n\
             🟨🟨🟨🟨🟨 Coin Rush: 720 at 75% speed 🥇\n\
             🟨🟨⬛⬛⬛ Raccoon: 170 🥈\n\
             Total: 2000\n\
             Streak: 4 days"
        )
    );
    assert!(
        result_text(&day, 1).ends_with("Streak: 1 day") && !result_text(&day, 0).contains("Streak")
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_higher_score_is_never_worth_less(leg in 0..3usize, score in -50..3000, more in 0..500) {
        let mode = daily::legs(today())[leg];
        prop_assert!(points(mode, score) <= points(mode, score + more));
    }
}
