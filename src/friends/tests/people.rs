use super::*;
use crate::settings::Settings;

fn tagged(name: &str, tag: u64, score: u32) -> String {
    address(Link::Run(run_on(course(1), name, Some(tag), score)))
}

fn player(name: &str, tag: u64) -> Player {
    Player {
        name: name.into(),
        tag: Some(tag.into()),
    }
}

#[test]
fn two_friends_with_one_name_are_told_apart_and_can_be_renamed_merged_and_separated() {
    let save = fresh(1);
    paste(
        &save,
        &[tagged("Sam", 1, 9), tagged("Sam", 2, 5), tagged("Bo", 3, 1)].concat(),
    );
    assert_eq!(
        board(&save, 1),
        ["1 Sam #0001 9", "2 Sam #0002 5", "3 Bo 1"]
    );
    People::rename(&save, &player("Sam", 2), " Sam\u{202e} K ");
    let renamed = ["1 Sam 9", "2 Sam K 5", "3 Bo 1"];
    assert_eq!(board(&save, 1), renamed);

    People::merge(&save, &player("Sam", 1), &Who::Friend(player("Sam", 2)));
    assert_eq!(board(&save, 1), ["1 Sam K 9", "2 Bo 1"]);

    People::merge(&save, &player("Sam", 2), &Who::Friend(player("Sam", 1)));
    People::merge(&save, &player("Sam", 2), &Who::Me);
    assert_eq!(board(&save, 1), ["1 You 9", "2 Bo 1"]);

    for merged in People::of(&save).merged_into(&Who::Me) {
        People::separate(&save, &merged);
    }
    assert_eq!(board(&save, 1), renamed);
}

#[test]
fn nameless_runs_are_one_persons_only_where_a_tag_says_so() {
    let save = fresh(1);
    paste(
        &save,
        &[
            tagged("", 1, 9),
            tagged("Sam", 1, 5),
            link(1, "", 3),
            link(1, "", 2),
        ]
        .concat(),
    );
    let board = board(&save, 1);
    assert_eq!((board.len(), &*board[0]), (3, "1 Sam 9"));
    assert!(board[1].starts_with("2 A friend #"));
}

#[test]
fn the_players_own_links_are_theirs_under_any_name_and_from_release_1() {
    let save = fresh(1);
    Settings::change(&save, &|settings| settings.name = "Ada".into());
    let tag = Identity::player(&save).tag.unwrap().number().into();
    play(&save, 1, 4);
    paste(
        &save,
        &[
            tagged("Old name", tag, 2),
            link(1, "Ada", 4),
            tagged("Ada", 6, 3),
            link(1, "Bo", 4),
        ]
        .concat(),
    );
    assert_eq!(board(&save, 1), ["1 Ada 4", "1 Bo 4", "3 Ada #0006 3"]);
}
