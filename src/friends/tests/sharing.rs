use super::*;
use crate::progress::daily::Day;

fn bo() -> Sender {
    let player = Player {
        name: "Bo".into(),
        tag: Some(2.into()),
    };
    Sender {
        player,
        ..sender(&fresh(1))
    }
}

#[test]
fn the_players_run_takes_their_present_name_and_a_friends_keeps_its_own() {
    let run = run_on(course(1), "Ada", Some(1), 12).verify();
    let read = |shared: Shareable| Recording::decode(&shared.message(&bo()).unwrap().link).unwrap();
    assert_eq!(
        read(Shareable::Own(run.clone(), Vec::new())),
        run_on(course(1), "Bo", Some(2), 12)
    );
    assert_eq!(read(Shareable::Theirs(run.clone())), *run.recording());
}

#[test]
fn a_reply_is_copied_with_its_words_and_pictured_with_its_podium() {
    let player = Racer {
        role: Role::Player,
        ..Racer::named("")
    };
    let finishers = Place::rank(vec![(12, player), (5, Racer::named("Ada"))]);
    let reply = Shareable::Own(run_on(course(1), "", None, 12).verify(), finishers);
    assert!(
        reply
            .message(&bo())
            .unwrap()
            .whole()
            .starts_with("I beat Ada by 7 on ")
    );
    let podium = reply.poster(&bo()).podium;
    let steps = podium
        .iter()
        .map(|(place, name)| (place.number, &**name, place.score));
    assert_eq!(Vec::from_iter(steps), [(1, "Bo", 12), (2, "Ada", 5)]);
}

#[test]
fn a_daily_whose_replays_are_gone_links_to_the_daily() {
    let daily = Shareable::Daily {
        day: Day::new(today()),
        streak: 0,
        runs: None,
    };
    assert_eq!(daily.message(&bo()).unwrap().link, bo().daily_page);
}
