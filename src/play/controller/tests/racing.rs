//! Races against friends, and against the player's own best.

use super::Command::*;
use super::*;
use crate::friends::Place;
use crate::play::OwnGhost;

fn field() -> Offer {
    race(vec![friend("Ada", 3), friend("Bo", 6), friend("", 1)])
}

#[test]
fn a_race_from_a_link_needs_no_ready_screen() {
    let browser = new_browser();
    assert_eq!(Tab::open(&browser, field()).screen(), Screen::Countdown(3));
    let run = Tab::scoring(&browser, Offer::new(Mode::Raccoon, None), 1)
        .end()
        .run;
    let tab = Tab::open(&browser, race(vec![run]));
    assert_eq!(tab.screen(), Screen::Playing);
    assert!(tab.controller.readout().awaits_first_press);
}

#[test]
fn a_classic_race_lasts_as_long_as_the_run_that_set_it_and_ends_in_a_podium() {
    let mut tab = Tab::scoring(&new_browser(), field(), 3);
    let standing = tab.pass(100).controller.readout().place.unwrap();
    assert_eq!(standing.words(), "2nd of 4");
    let brief = |score, others: &[i32]| Place::among(score, others).brief();
    assert_eq!(
        [brief(20, &[8]), brief(8, &[8]), brief(1, &[50, 2])],
        ["1st +12", "Tied", "3rd −49"]
    );
    assert_eq!(tab.controller.frame().ghosts[2].name, "A friend");
    assert_eq!(tab.pass(2000).screen(), Screen::Settling);

    let outcome = tab.end();
    assert_eq!(
        outcome.run.recording().tape.ticks(),
        field().rivals[0].recording().tape.ticks()
    );
    let race = outcome.race.unwrap();
    assert_eq!(race.verdict, "You came 2nd of 4.");
    assert_eq!(
        Vec::from_iter(
            race.finishers
                .iter()
                .map(|(place, racer)| (place.number, racer.label.as_str()))
        ),
        [(1, "Bo"), (2, "You"), (2, "Ada"), (4, "A friend")]
    );
}

#[test]
fn a_lost_race_is_not_cheered_even_with_a_new_best() {
    let browser = new_browser();
    for (hits, verdict, cheers) in [
        (2, "You lost by 1.", false),
        (3, "A tie!", true),
        (5, "You won by 2!", true),
    ] {
        let outcome = Tab::scoring(&browser, race(vec![friend("Ada", 3)]), hits).end();
        assert_eq!(
            (outcome.is_record, outcome.celebrates_record()),
            (true, cheers)
        );
        assert_eq!(
            outcome.run.recording().tape.ticks(),
            60,
            "ended early, and as long as the race"
        );
        assert_eq!(outcome.race.unwrap().verdict, verdict);
    }
    assert_eq!(
        recorded(&browser),
        [2, 3, 5],
        "a friend's run is never the player's record"
    );
}

#[test]
fn a_race_that_was_left_comes_back_with_its_rivals_on_either_page() {
    let browser = new_browser();
    let mut left = Tab::scoring(&browser, field(), 2);
    let standing = left.send(Away).controller.readout().place;
    for offer in [field(), classic()] {
        let back = Tab::open(&browser, offer);
        assert_eq!(back.state(), (Screen::Paused, 2));
        assert_eq!(back.controller.readout().place, standing);
    }
    let mut back = Tab::open(&browser, classic());
    back.end();
    assert_eq!(back.send(Onward).controller.frame().ghosts.len(), 3);
}

#[test]
fn the_players_own_ghost_is_always_their_latest_best() {
    let mut tab = Tab::open(&new_browser(), classic());
    assert_eq!(tab.view().own_ghost, OwnGhost::Unavailable);
    tab.send(Start).hit(3).pass(300).end();
    assert_eq!(
        tab.send(Menu).send(ToggleOwnGhost).view().challenge,
        "Racing your ghost: 3 to beat"
    );
    tab.send(Start).hit(4).end();
    assert_eq!(
        tab.send(Menu).view().challenge,
        "Racing your ghost: 4 to beat"
    );
    assert_eq!(tab.send(ToggleOwnGhost).view().challenge, "");
}

#[test]
fn classic_on_a_chosen_seed_has_one_length_however_early_it_is_ended() {
    let results = [5, 9, 7].map(|hits| {
        let run = Tab::scoring(&new_browser(), Offer::new(CLASSIC, Some(7)), hits)
            .end()
            .run;
        (run.score(), run.recording().tape.ticks())
    });
    assert_eq!(results, [(5, 7200), (9, 7200), (7, 7200)]);
}

#[test]
fn a_try_at_the_daily_is_at_the_players_own_speed_whatever_the_rivals() {
    use crate::engine::Speed;
    let slow = crate::games::daily::track(today(), 0).at_speed(Speed::Gentle);
    let rival = crate::games::Run::new(slow).verified(Player::untagged("Ada"));
    let browser = new_browser();
    let outcome = Tab::scoring(&browser, race(vec![rival]), 2).end();
    let counted = Day::of(&stored(&browser), today()).leg(0).unwrap();
    assert_eq!(
        (counted.score, counted.speed, outcome.race.is_some()),
        (2, Speed::Normal, true)
    );
}
