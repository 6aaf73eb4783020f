use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::engine::Speed;
use crate::engine::testing::seeded;
use crate::save::tests::play_leg;

#[test]
fn a_days_table_has_the_players_counted_total_and_ranks_speeds_apart() {
    let save = fresh(1);
    for (leg, score) in [18, 0, 0].into_iter().enumerate() {
        play_leg(&save, today(), leg, score);
    }
    let mut slow = daily_runs(day(25), "Cy", 90);
    slow.iter_mut()
        .for_each(|run| run.track.speed = Speed::Half);
    let slow = address(Link::Daily(day(25), slow));
    let report = paste(
        &save,
        &[
            daily_link(day(25), "Ada", 45),
            daily_link(day(25), "Bo", 9),
            slow,
        ]
        .concat(),
    );
    assert_eq!(
        (report.new, report.topic(today()), report.spans_days()),
        (9, Some(Topic::Day(day(25))), false)
    );
    let tables = tables(&save, Topic::Day(day(25)));
    assert_eq!(rows(&tables[0]), ["1 Ada 1000", "2 You 400", "3 Bo 200"]);
    assert_eq!(
        (rows(&tables[1]), tables[1].heading.as_deref()),
        (vec!["1 Cy 1500".into()], Some("At 50% speed"))
    );
    assert_eq!(
        shown(&save, Topic::Track(daily::track(day(25), 0).id())),
        ["1 Ada 45", "2 Bo 9"]
    );
}

#[test]
fn the_days_link_holds_the_runs_that_counted_however_much_is_played_after_them() {
    let save = fresh(1);
    let counted = daily_runs(day(25), "", 7);
    finish(&save, &counted[0].clone().verify());
    play_leg(&save, today(), 0, 7);
    let own = |save: &Store| league(save, &[Topic::Day(day(25))]).own_daily(day(25));
    for score in 8..40 {
        finish(&save, &daily_runs(day(25), "", score).remove(0).verify());
    }
    assert_eq!(own(&save), None);
    for leg in 1..3 {
        play_leg(&save, today(), leg, 0);
    }
    assert_eq!(
        own(&save),
        Some(
            counted
                .into_iter()
                .map(|run| run.by(Player::default()))
                .collect()
        )
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_week_adds_up_each_players_lowest_total_on_each_of_seven_days(
        results in vec((17..27u32, 0..3usize, 0..6u32), 1..25),
    ) {
        const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];
        let save = fresh(1);
        let links = results.iter().map(|&(date, name, fifths)| daily_link(day(date), NAMES[name], 9 * fifths));
        paste(&save, &String::from_iter(links));
        let week = league(&save, &Vec::from_iter((19..=25).map(|date| Topic::Day(day(date))))).week(day(25));
        for (index, name) in NAMES.into_iter().enumerate() {
            let lowest = |date| {
                results.iter().filter(|it| (it.0, it.1) == (date, index)).map(|it| 200 * it.2 as i32).min()
            };
            let days = Vec::from_iter((19..=25).filter_map(lowest));
            let row = week.iter().flat_map(|table| &table.rows).find(|row| row.label.name == name);
            let expected = (!days.is_empty()).then(|| (days.iter().sum(), days.len() as u32));
            prop_assert_eq!(row.map(|row| (row.place.score, row.results)), expected);
        }
    }
}
