use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::engine::Speed;
use crate::engine::testing::seeded;
use crate::store::Table;

fn table(save: &Save, seed: u64) -> Table {
    save.league().tables(Topic::Course(course(seed))).remove(0)
}

#[test]
fn a_board_ranks_each_players_best_with_ties_and_gaps() {
    let mut save = fresh();
    let runs = [("Cy", 7), ("Ada", 3), ("Bo", 9), ("Ada", 9), ("Cy", 2)];
    let report = paste(
        &mut save,
        &runs.map(|(name, score)| link(1, name, score)).concat(),
    );
    assert_eq!((report.new, report.known), (5, 0));
    assert_eq!(board(&save, 1), ["1 Ada 9", "1 Bo 9", "3 Cy 7"]);
    let marks = table(&save, 1)
        .rows
        .into_iter()
        .map(|row| (row.is_tied, row.gap));
    assert_eq!(Vec::from_iter(marks), [(true, 0), (true, 0), (false, 2)]);
    assert!(save.history().is_empty());
}

#[test]
fn a_paste_counts_the_new_the_known_and_the_unreadable_and_keeps_no_chat() {
    let browser = MemoryStore::default();
    let mut save = browser.tab();
    paste(
        &mut save,
        &[link(1, "Ada", 5), link(1, "Ada", 2), link(3, "Ada", 2)].concat(),
    );
    let cut = &link(1, "Cy", 1)[..60];
    let chat = format!(
        "a secret {}{}{}{cut}…",
        link(2, "Bo", 4),
        link(1, "Ada", 2),
        link(2, "Bo", 4)
    );
    let report = paste(&mut save, &chat);
    assert_eq!(
        (report.new, report.topic()),
        (1, Some(Topic::Course(course(2))))
    );
    assert_eq!(
        report.remarks(),
        [
            "1 run was already known.",
            "1 link was unreadable: cut off."
        ]
    );
    assert_eq!(
        save.friends().topics(),
        [2, 3, 1].map(|seed| Topic::Course(course(seed)))
    );
    assert!(
        browser
            .contents()
            .values()
            .all(|text| !text.contains("secret"))
    );
    assert_eq!(
        paste(&mut save, "hello").remarks(),
        ["There is no link to a run in that text."]
    );
}

#[test]
fn speeds_are_ranked_apart_and_classic_by_length() {
    let mut save = fresh();
    let slow = Setup {
        speed: Speed::Half,
        ..course(1)
    };
    let classic = Track::seeded(Mode::Reflex(ReflexMode::Classic), 1);
    let mut long = run_on(classic, "Cy", None, 50);
    long.replay.tape.push(Input::IDLE, 1100);
    let runs = [
        run_on(slow, "Ada", None, 9),
        run_on(classic, "Ada", None, 3),
        run_on(classic, "Cy", None, 2),
        long,
    ];
    paste(
        &mut save,
        &(runs.map(|run| address(Link::Run(run))).concat() + &link(1, "Bo", 4)),
    );
    assert_eq!(board(&save, 1), ["1 Bo 4"]);
    let tables = save.league().tables(Topic::Course(classic));
    assert_eq!(rows(&tables[0]), ["1 Ada 3", "2 Cy 2"]);
    assert_eq!(
        (rows(&tables[1]), tables[1].heading.as_deref()),
        (vec!["1 Cy 50".into()], Some("In 10.0 seconds"))
    );
}

#[test]
fn the_players_own_best_joins_a_board_at_the_score_that_it_really_gives() {
    let mut save = fresh();
    play(&mut save, &run_on(course(1), "", None, 6), 6);
    play(&mut save, &run_on(course(1), "", None, 2), 999);
    play(&mut save, &run_on(course(2), "", None, 8), 8);
    assert_eq!(paste(&mut save, &link(1, "Ada", 5)).new, 1);
    assert_eq!(board(&save, 1), ["1 You 6", "2 Ada 5"]);
    assert_eq!(save.friends().topics().len(), 1);
    assert_eq!(
        Vec::from_iter(table(&save, 1).field(5).iter().map(|row| row.score)),
        [5]
    );
}

#[test]
fn a_removed_row_is_gone_until_its_link_is_opened_again() {
    let mut save = fresh();
    let chat = [link(1, "Ada", 5), link(1, "Ada", 2), link(1, "Bo", 1)].concat();
    paste(&mut save, &chat);
    let ada = table(&save, 1).rows.remove(0);
    save.change_friends(|friends| friends.remove(Topic::Course(course(1)), &ada));
    assert_eq!(board(&save, 1), ["1 Bo 1"]);
    assert_eq!(paste(&mut save, &chat).new, 2);
}

#[test]
fn a_board_link_holds_the_top_runs_that_fit_in_2000_characters() {
    let mut save = fresh();
    let name = |score| format!("参加者の名前{score}");
    paste(
        &mut save,
        &String::from_iter((1..=90).map(|score| link(1, &name(score), score))),
    );
    let shared = board_link(&table(&save, 1), PAGE, "", None).unwrap();
    assert!(
        (1940..=2000).contains(&shared.address.len()),
        "{}",
        shared.address.len()
    );
    let mut friend = fresh();
    assert_eq!(paste(&mut friend, &shared.address).new, shared.runs);
    assert_eq!(board(&friend, 1), board(&save, 1)[..shared.runs]);
    assert_eq!(paste(&mut save, &shared.address).known, shared.runs);
    assert_eq!(
        board_link(&table(&save, 1), &"x".repeat(1990), "", None),
        None
    );
}

#[test]
fn past_the_limits_the_oldest_boards_and_lowest_runs_go_and_the_report_says_so() {
    let mut save = fresh();
    let courses = String::from_iter((0..MAX_COURSES as u64).map(|seed| link(seed + 1, "Ada", 1)));
    let crowd = String::from_iter((0..205).map(|player| link(0, &player.to_string(), player / 5)));
    assert_eq!(paste(&mut save, &(courses + &crowd)).left_out, 6);
    assert_eq!([0, 1, 2].map(|seed| board(&save, seed).len()), [200, 0, 1]);
    assert_eq!(table(&save, 0).rows[199].score, 1);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn order_repetition_and_bundling_make_no_difference(
        (runs, shuffled) in vec((0..2u64, 0..3usize, prop::option::of(0..2u64), 0..5u32), 1..14)
            .prop_flat_map(|runs| (Just(runs.clone()), Just([runs.clone(), runs].concat()).prop_shuffle())),
    ) {
        let signed = |&(seed, name, tag, score): &(_, usize, _, _)| run_on(course(seed), ["Ada", "Bo", "Cy"][name], tag, score);
        let (mut at_once, mut piecemeal) = (fresh(), fresh());
        let new = paste(&mut at_once, &String::from_iter(runs.iter().map(|run| address(Link::Run(signed(run)))))).new;
        let bundles = shuffled.chunk_by(|a, b| a.0 == b.0).map(|runs| address(Link::Board(runs.iter().map(signed).collect())));
        prop_assert_eq!(bundles.map(|link| paste(&mut piecemeal, &link).new).sum::<usize>(), new);
        for seed in 0..2 {
            let topic = Topic::Course(course(seed));
            let tables = at_once.league().tables(topic);
            prop_assert_eq!(&tables, &piecemeal.league().tables(topic));
            for table in &tables {
                for row in &table.rows {
                    let ahead = table.rows.iter().filter(|other| other.score > row.score);
                    prop_assert_eq!(row.place, ahead.count() + 1);
                    let theirs = runs.iter().map(signed).filter(|run| {
                        (run.replay.setup().seed, &run.replay.name, run.tag) == (seed, &row.label.name, row.runs[0].player.tag)
                    });
                    let taps = |run: Signed| run.replay.tape.changes().get(1).map_or(0, |&(tick, _)| tick as i32);
                    prop_assert_eq!(Some(row.score), theirs.map(taps).max());
                }
            }
        }
    }
}
