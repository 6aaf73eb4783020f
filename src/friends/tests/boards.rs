use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::engine::Speed;
use crate::engine::testing::seeded;
use crate::games::seed_of_word;
use crate::save::tests::{exported, import};

fn table(save: &Store, seed: u64) -> Standings {
    tables(save, topic(seed)).remove(0)
}

#[test]
fn a_board_ranks_each_players_best_with_ties_and_gaps() {
    let save = fresh(1);
    let runs = [("Cy", 7), ("Ada", 3), ("Bo", 9), ("Ada", 9), ("Cy", 2)];
    let report = paste(
        &save,
        &runs.map(|(name, score)| link(1, name, score)).concat(),
    );
    assert_eq!((report.new, report.known), (5, 0));
    assert_eq!(board(&save, 1), ["1 Ada 9", "1 Bo 9", "3 Cy 7"]);
    let marks = table(&save, 1)
        .rows
        .into_iter()
        .map(|row| (row.place.is_tied, row.place.lead()));
    assert_eq!(Vec::from_iter(marks), [(true, 0), (true, 0), (false, -2)]);
    assert!(history(&save).is_empty());
}

#[test]
fn a_paste_counts_the_new_the_known_and_the_unreadable_and_keeps_no_chat() {
    let browser = FakeBrowser::new(1);
    let save = tab(&browser);
    paste(
        &save,
        &[link(1, "Ada", 5), link(1, "Ada", 2), link(3, "Ada", 2)].concat(),
    );
    let cut = &link(1, "Cy", 1)[..60];
    let chat = format!(
        "a secret {}{}{}{cut}…",
        link(2, "Bo", 4),
        link(1, "Ada", 2),
        link(2, "Bo", 4)
    );
    let report = paste(&save, &chat);
    assert_eq!((report.new, report.topic(today())), (1, Some(topic(2))));
    assert_eq!(
        report.remarks(),
        [
            "1 run was already known.",
            "1 link was unreadable: cut off."
        ]
    );
    assert_eq!(topics(&save), [2, 3, 1].map(topic));
    assert!(!format!("{:?}{:?}", browser.rows, browser.local).contains("secret"));
    assert_eq!(
        paste(&save, "hello").remarks(),
        ["There is no link to a run in that text."]
    );
}

#[test]
fn speeds_are_ranked_apart_and_classic_is_one_table_that_gives_unequal_lengths() {
    let save = fresh(1);
    let slow = course(1).at_speed(Speed::Half);
    let classic = Track::seeded(Mode::Reflex(ReflexMode::Classic), 1);
    let mut long = run_on(classic.clone(), "Cy", None, 50);
    long.tape.push(Input::IDLE, 1100);
    let runs = [
        run_on(slow, "Ada", None, 9),
        run_on(classic.clone(), "Ada", None, 3),
        run_on(classic.clone(), "Cy", None, 2),
        long,
    ];
    paste(
        &save,
        &(runs.map(|run| address(Link::Run(run))).concat() + &link(1, "Bo", 4)),
    );
    assert_eq!(board(&save, 1), ["1 Bo 4"]);
    let tables = tables(&save, Topic::Track(classic.id()));
    assert_eq!(
        Vec::from_iter(tables.iter().map(rows)),
        [["1 Cy 50", "2 Ada 3"]]
    );
    assert_eq!(
        Vec::from_iter(tables[0].rows.iter().map(|row| &row.note)),
        ["in 10.0 s", "in 0.8 s"]
    );
}

#[test]
fn the_players_own_best_joins_a_board() {
    let save = fresh(1);
    play(&save, 1, 6);
    play(&save, 1, 2);
    play(&save, 2, 8);
    assert_eq!(paste(&save, &link(1, "Ada", 5)).new, 1);
    assert_eq!(board(&save, 1), ["1 You 6", "2 Ada 5"]);
    assert_eq!(topics(&save).len(), 1);
    assert_eq!(
        Vec::from_iter(table(&save, 1).field(5).iter().map(|row| row.place.score)),
        [5]
    );
}

#[test]
fn a_removed_row_stays_removed_through_a_paste_and_an_export() {
    let save = fresh(1);
    let chat = [link(1, "Ada", 5), link(1, "Ada", 2), link(1, "Bo", 1)].concat();
    paste(&save, &chat);
    let ada = table(&save, 1).rows.remove(0);
    ada.remove(&save);
    assert_eq!(board(&save, 1), ["1 Bo 1"]);
    assert_eq!(paste(&save, &chat).new, 0);
    let other = fresh(2);
    paste(&other, &chat);
    import(&other, &exported(&save)).unwrap();
    assert_eq!([board(&save, 1), board(&other, 1)], [["1 Bo 1"]; 2]);
}

#[test]
fn a_boards_message_holds_the_top_runs_that_fit_in_1000_characters() {
    let save = fresh(1);
    let name = |score| format!("参加者の名前{score}");
    paste(
        &save,
        &String::from_iter((1..=90).map(|score| link(1, &name(score), score))),
    );
    let shareable = Shareable::Board(course(1), table(&save, 1));
    let message = shareable.message(&sender(&save)).unwrap();
    let length = message.whole().encode_utf16().count();
    assert!((940..=1000).contains(&length), "{length}");
    let friend = fresh(2);
    let runs = paste(&friend, &message.whole()).new;
    assert!(message.text.ends_with(&format!("Race the top {runs}:")));
    assert_eq!(board(&friend, 1), board(&save, 1)[..runs]);
    assert_eq!(paste(&save, &message.link).known, runs);

    let replay_page = "x".repeat(990) + PAGE;
    let long = shareable
        .message(&Sender {
            replay_page,
            ..sender(&save)
        })
        .unwrap();
    assert_eq!(
        (long.fits(), &*long.text, paste(&fresh(3), &long.link).new),
        (false, "", 1)
    );
}

#[test]
fn a_course_made_from_a_word_is_called_by_it_in_links_and_on_its_board() {
    let plain = course(seed_of_word("rainy garden"));
    assert_eq!(course(7).called(Some("rainy garden")).word(), None);
    let (save, friend, topic) = (fresh(1), fresh(2), Topic::Track(plain.id()));
    let worded = plain.clone().called(Some("rainy garden"));
    let runs = [
        run_on(plain.clone(), "Ada", None, 9),
        run_on(worded, "Bo", None, 5),
    ];
    paste(&save, &runs.map(|run| address(Link::Run(run))).concat());
    let track = |store| league(store, &[topic]).track(plain.id()).unwrap();
    let shareable = Shareable::Board(track(&save), tables(&save, topic).remove(0));
    paste(&friend, &shareable.message(&sender(&save)).unwrap().whole());
    assert_eq!(track(&friend).title(), "Rainy Garden");
    assert_eq!(shown(&friend, topic), ["1 Ada 9", "2 Bo 5"]);
}

#[test]
fn a_run_on_a_course_that_the_player_has_not_played_is_a_challenge() {
    let save = fresh(1);
    paste(
        &save,
        &[link(1, "Ada", 5), link(2, "Bo", 4), link(2, "Cy", 8)].concat(),
    );
    play(&save, 1, 0);
    let league = league(&save, &topics(&save));
    let open = league.challenges(&Board::list(&save, &Board::latest(9)));
    assert_eq!(
        Vec::from_iter(open.iter().map(|(track, row)| (track, &*row.label.name))),
        [(&course(2), "Cy")]
    );
    assert_eq!(duel(6, 0), "You won, 6 to 0!");
}

#[test]
fn an_e_mail_in_base64_is_refused_with_that_cause_but_not_for_an_attachment() {
    let mail = |kind| {
        format!(
            "Content-Type: {kind}
Content-Transfer-Encoding: BASE64

aGVsbG8=
"
        )
    };
    assert!(
        paste(&fresh(1), &mail("text/plain"))
            .remarks()
            .concat()
            .contains("base64")
    );
    let with_photo = format!(
        "Content-Type: text/plain

{}{}",
        link(1, "Ada", 1),
        mail("image/png")
    );
    assert_eq!(paste(&fresh(1), &with_photo).remarks(), [""; 0]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn order_repetition_and_bundling_make_no_difference(
        (runs, shuffled) in vec((0..2u64, 0..3usize, prop::option::of(0..2u64), 0..5u32), 1..14)
            .prop_flat_map(|runs| (Just(runs.clone()), Just([runs.clone(), runs].concat()).prop_shuffle())),
    ) {
        let signed = |&(seed, name, tag, score): &(_, usize, _, _)| {
            run_on(course(seed), ["Ada", "Bo", "Cy"][name], tag, score)
        };
        let (at_once, piecemeal) = (fresh(1), fresh(1));
        let new = paste(&at_once, &String::from_iter(runs.iter().map(|run| address(Link::Run(signed(run)))))).new;
        let bundles = shuffled.chunk_by(|a, b| a.0 == b.0);
        let bundles = bundles.map(|runs| address(Link::Board(runs.iter().map(signed).collect())));
        prop_assert_eq!(bundles.map(|link| paste(&piecemeal, &link).new).sum::<usize>(), new);
        for seed in 0..2 {
            let all = tables(&at_once, topic(seed));
            prop_assert_eq!(&all, &tables(&piecemeal, topic(seed)));
            for table in &all {
                for row in &table.rows {
                    let ahead = table.rows.iter().filter(|other| other.place.score > row.place.score);
                    prop_assert_eq!(row.place.number, ahead.count() + 1);
                    let theirs = runs.iter().map(signed).filter(|run| {
                        run.track == course(seed) && Who::Friend(run.player.clone()) == row.who
                    });
                    let taps = |run: Recording| run.tape.changes().get(1).map_or(0, |&(tick, _)| tick as i32);
                    prop_assert_eq!(Some(row.place.score), theirs.map(taps).max());
                }
            }
        }
    }
}
