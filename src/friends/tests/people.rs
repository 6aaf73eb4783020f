use super::*;
use crate::engine::Player;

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
    let mut save = fresh();
    paste(
        &mut save,
        &[tagged("Sam", 1, 9), tagged("Sam", 2, 5), tagged("Bo", 3, 1)].concat(),
    );
    assert_eq!(
        board(&save, 1),
        ["1 Sam #0001 9", "2 Sam #0002 5", "3 Bo 1"]
    );
    save.change_friends(|friends| friends.people.rename(&player("Sam", 2), " Sam\u{202e} K "));
    let renamed = ["1 Sam 9", "2 Sam K 5", "3 Bo 1"];
    assert_eq!(board(&save, 1), renamed);
    save.change_friends(|friends| {
        friends
            .people
            .merge(&player("Sam", 1), &Who::Friend(player("Sam", 2)))
    });
    assert_eq!(board(&save, 1), ["1 Sam K 9", "2 Bo 1"]);
    save.change_friends(|friends| {
        friends
            .people
            .merge(&player("Sam", 2), &Who::Friend(player("Sam", 1)));
        friends.people.merge(&player("Sam", 2), &Who::Me);
    });
    assert_eq!(board(&save, 1), ["1 You 9", "2 Bo 1"]);
    save.change_friends(|friends| {
        for merged in friends.people.merged_into(&Who::Me) {
            friends.people.separate(&merged);
        }
    });
    assert_eq!(board(&save, 1), renamed);
}

#[test]
fn nameless_runs_are_one_persons_only_where_a_tag_says_so() {
    let mut save = fresh();
    paste(
        &mut save,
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
    let mut save = fresh();
    save.change_settings(&|settings| settings.name = "Ada".into());
    save.own_tag_or(5);
    play(&mut save, &run_on(course(1), "", None, 4), 4);
    paste(
        &mut save,
        &[
            tagged("Old name", 5, 2),
            link(1, "Ada", 4),
            tagged("Ada", 6, 3),
            link(1, "Bo", 4),
        ]
        .concat(),
    );
    assert_eq!(board(&save, 1), ["1 Ada 4", "1 Bo 4", "3 Ada #0006 3"]);
}
