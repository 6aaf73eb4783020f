use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::engine::Speed;
use crate::engine::testing::seeded;
use crate::progress::daily::Leg;

/// A day that scores `score` in Reflex, where 45 is 1,000 points, and nothing after it.
fn runs(date: Date, name: &str, score: u32, speed: Speed) -> Vec<Signed> {
    let leg = |(leg, mode)| {
        let setup = Setup {
            speed,
            ..Track::seeded(mode, daily::seed(date, leg))
        };
        let mut run = run_on(setup, name, Some(1), score);
        if leg > 0 {
            run.replay.tape = Tape::default();
        }
        run
    };
    LEGS.into_iter().enumerate().map(leg).collect()
}

fn daily_link(date: Date, name: &str, score: u32) -> String {
    address(Link::Daily(date, runs(date, name, score, Speed::Normal)))
}

#[test]
fn a_days_table_has_the_players_counted_total_and_ranks_speeds_apart() {
    let mut save = fresh();
    for (leg, score) in [18, 0, 0].into_iter().enumerate() {
        save.add_daily_leg(
            day(25),
            leg,
            Leg {
                score,
                speed: Speed::Normal,
            },
        );
    }
    let slow = address(Link::Daily(day(25), runs(day(25), "Cy", 90, Speed::Half)));
    let report = paste(
        &mut save,
        &[
            daily_link(day(25), "Ada", 45),
            daily_link(day(25), "Bo", 9),
            slow,
        ]
        .concat(),
    );
    assert_eq!(
        (report.new, report.topic(), report.spans_days()),
        (9, Some(Topic::Day(day(25))), false)
    );
    let tables = save.league().tables(Topic::Day(day(25)));
    assert_eq!(rows(&tables[0]), ["1 Ada 1000", "2 You 400", "3 Bo 200"]);
    assert_eq!(
        (rows(&tables[1]), tables[1].heading.as_deref()),
        (vec!["1 Cy 1500".into()], Some("At 50% speed"))
    );
    assert_eq!(
        board(&save, daily::seed(day(25), 0)),
        ["1 Ada 45", "2 Bo 9"]
    );
}

#[test]
fn the_days_link_holds_the_runs_that_counted_however_much_is_played_after_them() {
    let mut save = fresh();
    let counted = runs(day(25), "", 7, Speed::Normal);
    play(&mut save, &counted[0], 7);
    save.add_daily_leg(
        day(25),
        0,
        Leg {
            score: 7,
            speed: Speed::Normal,
        },
    );
    let own = |save: &Save| {
        own_daily(
            day(25),
            &save.daily(day(25)),
            save.history(),
            &save.friends(),
        )
    };
    for score in 8..40 {
        play(
            &mut save,
            &runs(day(25), "", score, Speed::Normal)[0],
            score as i32,
        );
    }
    assert_eq!(own(&save), None);
    for leg in 1..3 {
        save.add_daily_leg(
            day(25),
            leg,
            Leg {
                score: 0,
                speed: Speed::Normal,
            },
        );
    }
    assert_eq!(
        own(&save),
        Some(counted.into_iter().map(|run| run.replay).collect())
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_week_adds_up_each_players_lowest_total_on_each_of_seven_days(
        results in vec((17..27u32, 0..3usize, 0..6u32), 1..25),
    ) {
        const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];
        let mut save = fresh();
        paste(&mut save, &String::from_iter(results.iter().map(|&(date, name, fifths)| daily_link(day(date), NAMES[name], 9 * fifths))));
        let week = save.league().week(day(25));
        for (index, name) in NAMES.into_iter().enumerate() {
            let lowest = |date| results.iter().filter(|it| (it.0, it.1) == (date, index)).map(|it| 200 * it.2 as i32).min();
            let days = Vec::from_iter((19..=25).filter_map(lowest));
            let row = week.iter().flat_map(|table| &table.rows).find(|row| row.label.name == name);
            let expected = (!days.is_empty()).then(|| (days.iter().sum(), days.len() as u32));
            prop_assert_eq!(row.map(|row| (row.score, row.results)), expected);
        }
    }
}
