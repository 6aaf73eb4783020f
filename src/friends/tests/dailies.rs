use super::*;
use crate::engine::Speed;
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

#[test]
fn a_friend_who_is_on_tomorrow_does_not_move_the_players_week() {
    let (save, sunday) = (fresh(1), day(27));
    let sent = |name, tag: u64, date, score| {
        let player = Player {
            name: String::from(name),
            tag: Some(tag.into()),
        };
        let runs = daily_runs(date, "", score)
            .into_iter()
            .map(|run| run.by(player.clone()));
        address(Link::Daily(date, runs.collect()))
    };
    let west = (21..=27).map(|date| sent("Ada", 1, day(date), 18));
    let east = (21..=28).map(|date| sent("Bo", 2, day(date), if date == 28 { 90 } else { 9 }));
    let group = paste(&save, &String::from_iter(west.chain(east)))
        .gathering
        .unwrap()
        .group();
    let table = news(&save, &Cup::weekly(group, sunday), sunday).table;
    let totals = Vec::from_iter(
        table
            .rows
            .iter()
            .map(|row| (&*row.label.name, row.place.score)),
    );
    assert_eq!(totals, [("Ada", 6 * 400), ("Bo", 6 * 200)]);
}

#[test]
fn a_daily_that_is_too_long_for_its_lines_keeps_one_and_then_none() {
    let save = named(1, "Ada");
    play_daily(&save, today(), daily_runs(today(), "", 9));
    let runs = league(&save, &[Topic::Day(today())]).own_daily(today());
    let shareable = Shareable::Daily {
        day: Day::of(&save, today()),
        streak: 1,
        runs,
    };
    let usual = shareable.message(&sender(&save)).unwrap();
    let with_room = |room: usize| {
        let replay_page = "x".repeat(MAX_MESSAGE_CHARS - usual.link.len() - room) + PAGE;
        shareable
            .message(&Sender {
                replay_page,
                ..sender(&save)
            })
            .unwrap()
    };
    assert!(usual.text.lines().count() > 4 && usual.whole().ends_with(&usual.link));
    assert_eq!(with_room(30).text, "Daily, 25 Dec 2026: 200");
    assert_eq!(with_room(0).whole().len(), MAX_MESSAGE_CHARS);
}
