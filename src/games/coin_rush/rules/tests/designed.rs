//! The pieces of designed courses.

use proptest::prelude::*;

use super::*;
use crate::engine::testing::seeded;
use crate::games::tests::course_files::any_design;
use crate::games::tests::of_designed_courses;
use crate::games::{GameKind, read_design};

/// Ten seconds with a goal of 2, in which the raccoon starts on the ground at x=480.
fn course(things: &str) -> CoinRush {
    let head = "ringtail-course 1\ntitle T\ngame coin-rush\nworld town\nseconds 10\ngoal 2";
    CoinRush::designed(&read_design(&format!("{head}\n{things}")).unwrap())
}

fn run(game: &mut CoinRush, input: Input, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.step(input, &mut events));
    events
}

/// Returns the events that only designed courses have.
fn wait(game: &mut CoinRush, milliseconds: u32) -> Vec<Event> {
    of_designed_courses(run(game, Input::IDLE, millis(milliseconds)))
}

/// Puts the raccoon just above a surface at `y`.
fn drop_at(game: &mut CoinRush, x: i32, y: i32) {
    game.runner.feet = Point::new(px(x), px(y - 1));
    game.runner.grounded = false;
}

#[test]
fn a_course_is_cleared_at_its_end_if_the_goal_is_reached_and_coins_add_no_time() {
    let mut game = course(&"coin at=0 x=480 y=540 count=40 every=2\n".repeat(3));
    assert_eq!(wait(&mut game, 5000), [Event::GoalReached]);
    let journey = game.journey().unwrap();
    assert_eq!((journey.percent, journey.is_cleared), (50, false));
    let at = game.runner.feet;
    assert_eq!(wait(&mut game, 6000), [Event::Cleared { at }]);
    assert_eq!((game.score, game.ticks), (120, seconds(10)));
    assert!(game.journey().unwrap().is_cleared);

    let mut short = course("coin at=0 x=480 y=540");
    assert_eq!(wait(&mut short, 10_000), []);
    assert!(short.is_over() && !short.journey().unwrap().is_cleared);
}

#[test]
fn a_hanging_thing_comes_stays_put_blinks_and_goes_on_time() {
    let mut game = course("coin at=10 x=100 y=300 lasts=20");
    let seen = [950, 100, 1800, 200].map(|milliseconds| {
        wait(&mut game, milliseconds);
        game.items.first().map(|it| (it.position, it.is_blinking()))
    });
    let place = Point::new(px(100), px(300));
    assert_eq!(
        seen,
        [None, Some((place, false)), Some((place, true)), None]
    );
}

#[test]
fn poison_that_appears_on_the_raccoon_gives_it_time_to_leave() {
    let mut game = course("poison at=0 x=480 y=560");
    wait(&mut game, 750);
    assert!(!game.runner.is_paralysed());
    wait(&mut game, 100);
    assert!(game.runner.is_paralysed());
}

#[test]
fn the_magpie_is_there_in_time_winds_up_and_warns_of_poison() {
    let mut game = course("throw-coin at=5 x=100\nthrow-poison at=25 x=860 speed=-100");
    wait(&mut game, 1500);
    assert!(!game.magpie().threatens);
    let events = run(&mut game, Input::IDLE, millis(990));
    let magpie = game.magpie();
    assert_eq!((events, magpie.threatens), (vec![Event::WoundUp], true));
    assert!((magpie.position.x - px(860)).abs() < px(5));
    wait(&mut game, 1400);
    let landing = Point::new(px(720), GROUND_Y - ITEM_RADIUS);
    assert!(game.items[0].position.is_within(px(8), landing));
}

#[test]
fn a_row_thrown_at_once_fans_out_from_the_sack() {
    let mut game = course("throw-coin at=10 x=100 count=3 dx=100");
    let places = [1000, 1400].map(|milliseconds| {
        wait(&mut game, milliseconds);
        Vec::from_iter(game.items.iter().map(|it| (it.position.x + px(5)) / px(10)))
    });
    assert_eq!(places, [[20, 20, 20], [10, 20, 30]]);
}

#[test]
fn a_course_has_only_its_own_ledges_and_they_reach_across_the_wrap() {
    let mut game = course("ledge x=20 y=468 lasts=20");
    let heights = [250, 930].map(|x| {
        drop_at(&mut game, x, 468);
        wait(&mut game, 500);
        game.runner.feet.y
    });
    assert_eq!(heights, [GROUND_Y, px(468)]);
    wait(&mut game, 1500);
    assert_eq!(game.runner.feet.y, GROUND_Y);
}

#[test]
fn a_spring_throws_the_raccoon_300_pixels_whatever_the_button_does() {
    for input in [Input::IDLE, HOLD, PRESS] {
        let mut game = course("spring x=480 y=580");
        let at = game.runner.feet;
        assert_eq!(
            of_designed_courses(run(&mut game, Input::IDLE, 1)),
            [Event::Sprang { at }]
        );
        run(&mut game, input, millis(500));
        assert!((px(290)..=px(300)).contains(&(GROUND_Y - game.runner.feet.y)));
    }
    let mut game = course("spring x=480 y=580");
    game.runner.paralyse();
    assert_eq!(wait(&mut game, 1900), []);
}

#[test]
fn a_slider_carries_the_raccoon_there_and_back_through_the_wrap_and_under_a_jump() {
    let mut game = course("slider x=900 y=468 reach=120 speed=120");
    drop_at(&mut game, 900, 468);
    assert!(matches!(wait(&mut game, 1000)[..], [Event::Boarded { .. }]));
    assert_eq!(game.platforms()[0].position.x, px(60));
    wait(&mut game, 500);
    run(&mut game, PRESS, 1);
    run(&mut game, HOLD, millis(1500) - 1);
    assert_eq!(game.platforms()[0].position.x, px(780));
    let middle = game.platforms()[0].position;
    assert!(game.runner.feet.is_within(px(8), middle));
}

#[test]
fn a_crumbler_gives_way_and_grows_back_and_never_holds_what_is_thrown() {
    let mut game = course("crumbler x=200 y=468\nthrow-coin at=0 x=200");
    wait(&mut game, 1400);
    assert!(game.items[0].position.y > px(540));
    drop_at(&mut game, 200, 468);
    assert_eq!(
        (wait(&mut game, 700), game.runner.feet.y),
        (vec![], px(468))
    );
    let at = Point::new(px(200), px(468));
    assert_eq!(wait(&mut game, 2000), [Event::Crumbled { at }]);
    assert!(game.runner.feet.y == GROUND_Y && !game.platforms()[0].is_solid());
    wait(&mut game, 100);
    assert!(game.platforms()[0].is_solid());
}

#[test]
fn each_swoop_gives_five_points_once() {
    let mut game = course("swoop at=20 x=480 y=520 lasts=20\nswoop at=60 x=480 y=520 lasts=20");
    let states = [1950, 100, 3000, 5000].map(|milliseconds| {
        wait(&mut game, milliseconds);
        (game.score, game.swoop())
    });
    let caught = Some(Swoop::Caught);
    assert_eq!(states, [(0, None), (5, caught), (5, None), (10, None)]);
    assert!(game.journey().unwrap().is_showdown);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_course_plays_to_its_end_in_the_world_whatever_the_player_does(
        design in any_design().prop_filter("Coin Rush", |it| it.game() == GameKind::CoinRush),
        moves: [(bool, bool, bool); 32],
    ) {
        let (mut game, mut unplayed) = (CoinRush::designed(&design), CoinRush::designed(&design));
        for tick in 0..design.ticks() {
            let (left, right, held) = moves[tick as usize / 40 % moves.len()];
            let before = game.magpie().position;
            run(&mut game, Input { left, right, held, presses: held.into() }, 1);
            // A paralysed raccoon takes nothing.
            unplayed.runner.paralyse();
            run(&mut unplayed, Input::IDLE, 1);
            prop_assert_eq!(game.magpie(), unplayed.magpie());
            prop_assert!(game.magpie().position.is_within(px(9), before));
            prop_assert!(game.items.iter().all(|item| unplayed.items.contains(item)));
            for place in game.items.iter().map(|item| item.position).chain([game.runner.feet]) {
                prop_assert!((0..=WIDTH).contains(&place.x) && (0..=GROUND_Y).contains(&place.y));
            }
        }
        prop_assert!(game.is_over());
    }
}
