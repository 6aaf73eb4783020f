use super::*;

fn chat(names: &[&str]) -> String {
    names
        .iter()
        .map(|name| link(1, name, name.len() as u32))
        .collect()
}

fn group(store: &Store, report: Report) -> Group {
    Group::find(store, report.gathering.unwrap().group()).unwrap()
}

/// The names that come with the board of `course(1)`, shared for `group`.
fn names_sent(store: &Store, group: &Group) -> Vec<String> {
    let table = league(store, &[topic(1)]).tables(topic(1), group).remove(0);
    let shareable = Shareable::Board(course(1), table);
    let link = Link::decode(&shareable.message(&sender(store)).unwrap().link).unwrap();
    let names = Vec::from_iter(link.runs().iter().map(|run| run.player.name.clone()));
    let pictured = shareable
        .poster(&sender(store))
        .podium
        .into_iter()
        .map(|(_, name)| name);
    assert_eq!(Vec::from_iter(pictured), names);
    names
}

#[test]
fn two_chats_with_one_course_are_each_sent_only_their_own_people_by_the_names_they_gave() {
    let save = fresh(1);
    let family = group(&save, paste(&save, &chat(&["Mum", "Jo"])));
    let work = group(&save, paste(&save, &chat(&["Boss", "Jo", "Imani"])));
    People::rename(&save, &Player::untagged("Boss"), "Grumpy");
    People::merge(
        &save,
        &Player::untagged("Mum"),
        &Who::Friend(Player::untagged("Imani")),
    );
    assert_eq!(names_sent(&save, &family), ["Mum", "Jo"]);
    assert_eq!(names_sent(&save, &work), ["Imani", "Boss", "Jo"]);
}

#[test]
fn a_chat_that_is_mostly_one_groups_asks_and_a_removed_member_stays_out() {
    let save = fresh(1);
    let first = group(&save, paste(&save, &chat(&["Ada", "Bo", "Cyrus"])));
    first
        .clone()
        .set_members(&save, &[Player::untagged("Bo")], false);
    assert_eq!(
        paste(&save, &chat(&["Ada", "Bo"])).gathering,
        Some(Gathering::Known(first.id))
    );
    let Some(Gathering::Unsure { everyone, .. }) =
        paste(&save, &chat(&["Ada", "Bo", "Dina"])).gathering
    else {
        panic!("it should ask");
    };
    let now = || Group::find(&save, first.id).unwrap();
    assert_eq!(names_sent(&save, &now()), ["Cyrus", "Ada"]);
    now().admit(&save, everyone);
    assert_eq!(names_sent(&save, &now()), ["Cyrus", "Dina", "Ada"]);
}

#[test]
fn people_from_before_groups_are_one_loose_group_until_they_are_placed() {
    let save = fresh(1);
    for name in ["Ada", "Bo"] {
        assert_eq!(paste(&save, &chat(&[name])).gathering, None);
    }
    let names = || Vec::from_iter(Group::shown(&save).iter().map(|it| it.name().to_owned()));
    assert_eq!(names(), ["Friends"]);
    let family = Group::make(
        &save,
        GroupId::draw(&save),
        "Family",
        &[Player::untagged("Ada")],
        today(),
    );
    assert_eq!(names(), ["Family", "Others"]);
    assert_eq!(names_sent(&save, &Group::loose(&save)), ["Bo"]);
    family.set_left(&save, true);
    assert_eq!(names_sent(&save, &Group::loose(&save)), ["Ada", "Bo"]);
}

#[test]
fn one_daily_counts_in_two_groups_cups_and_neither_hears_of_the_other() {
    let [me, mum, boss] =
        [(1, "Sam"), (2, "Mum"), (3, "Boss")].map(|(seed, name)| named(seed, name));
    play_daily(&me, today(), daily_runs(today(), "", 18));
    for (friend, schedule) in [(&mum, Schedule::Weekly), (&boss, Schedule::Monthly)] {
        play_daily(friend, today(), daily_runs(today(), "", 9));
        open(
            &me,
            &post(friend, &start(friend, "Chat", schedule, today()), today()),
            today(),
        );
    }
    now(me.hold(vec![Cup::latest(9)]));
    let cups = Cup::counting(
        today(),
        &Cup::list(&me, &Cup::latest(9)),
        &Group::joined(&me),
    );
    let mut heard = Vec::from_iter(cups.iter().map(|cup| {
        let (message, stranger) = (post(&me, cup, today()), fresh(4));
        open(&stranger, &message, today());
        let rows = news(&stranger, cup, today()).table.rows;
        assert_eq!(People::of(&stranger).everyone().count(), 3);
        assert!(message.text.contains("Mum") != message.text.contains("Boss"));
        Vec::from_iter(
            rows.iter()
                .map(|row| format!("{} {}", row.label, row.place.score)),
        )
    }));
    heard.sort();
    assert_eq!(heard, [["Sam 400", "Boss 200"], ["Sam 400", "Mum 200"]]);
}
