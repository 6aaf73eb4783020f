use std::cmp::Ordering;

use super::*;
use crate::engine::units::{Point, px, to_pixels};
use crate::engine::{Game, Input};
use crate::games::{Decor, GameKind, Mode, Track, World};
use crate::scene::{Art, Sheet, Viewport};

const HURT: Event = Event::Hurt {
    at: Point::new(px(220), px(300)),
};

fn world() -> World {
    Track::seeded(Mode::Raccoon, 1).world()
}

fn effects(stage: &Stage) -> usize {
    stage
        .sprites
        .iter()
        .filter(|sprite| sprite.art.sheet == Sheet::EFFECTS)
        .count()
}

#[test]
fn a_hit_shakes_briefly_and_its_particles_die_out() {
    let mut stage = Stage::default();
    stage.observe(HURT);
    stage.compose(world().scene(), &[], 1.0, 0.02);
    assert!(stage.shake() != (0.0, 0.0) && effects(&stage) > 0);
    stage.compose(world().scene(), &[], 1.0, 2.0);
    assert_eq!((stage.shake(), effects(&stage)), ((0.0, 0.0), 0));
}

#[test]
fn calm_removes_shake_parallax_and_flying_particles() {
    let mut stage = Stage::default();
    stage.set_calm(true);
    stage.observe(HURT);
    stage.compose(world().scene(), &[], 1.0, 0.02);
    assert_eq!((stage.shake(), stage.scenery().scroll), ((0.0, 0.0), 0.0));
    assert!(stage.sprites.iter().all(|sprite| sprite.art != Art::DUST));
    assert!(
        stage
            .sprites
            .iter()
            .any(|sprite| sprite.art == Art::LIFE_LOST)
    );
}

#[test]
fn a_game_draws_from_exactly_the_sheets_that_it_loads() {
    for mode in [Mode::CoinRush, Mode::Raccoon] {
        let (mut demo, mut stage) = (crate::play::Demo::new(mode, 1), Stage::default());
        let pictures = Decor::new(mode.game(), None).pictures();
        let mut drawn = std::collections::BTreeSet::new();
        for _ in 0..300 {
            let mut events = Vec::new();
            demo.advance(100.0, &mut events);
            events.into_iter().for_each(|event| stage.observe(event));
            stage.compose(demo.world().scene(), &[], 1.0, 0.1);
            for Sprite { art, .. } in &stage.sprites {
                assert!(pictures.contains(&art.frame(0)), "{art:?}");
            }
            drawn.extend(
                stage
                    .sprites
                    .iter()
                    .map(|sprite| sprite.art.sheet.address(0)),
            );
        }
        assert_eq!(
            drawn,
            mode.game()
                .staging()
                .sheets
                .iter()
                .map(|&sheet| sheet.address(0))
                .collect()
        );
    }
}

#[test]
fn particles_are_bounded() {
    let mut stage = Stage::default();
    (0..1000).for_each(|_| stage.observe(HURT));
    stage.compose(world().scene(), &[], 1.0, 0.0);
    assert_eq!(effects(&stage), 48);
}

#[test]
fn a_ghost_is_a_translucent_raccoon_behind_the_player() {
    let mut stage = Stage::default();
    stage.compose(
        world().scene(),
        &[Ghost {
            scene: world().scene(),
            name: "",
        }],
        1.0,
        0.0,
    );
    let raccoons = stage
        .sprites
        .iter()
        .filter(|sprite| sprite.art.sheet == Sheet::RACCOON);
    assert_eq!(
        Vec::from_iter(raccoons.map(|sprite| sprite.opacity)),
        [GHOST_OPACITY, 1.0]
    );
}

fn phone_stage(game: GameKind) -> Stage {
    let mut stage = Stage::default();
    stage.set_shot(Shot::new(game.staging(), Viewport::UPRIGHT_PHONE, false));
    stage
}

/// Shows `look` every sixth tick of a bot's first two minutes of `mode`, on an upright phone.
fn tour(mode: Mode, mut look: impl FnMut(&World, &Stage)) {
    let (mut demo, mut stage) = (crate::play::Demo::new(mode, 3), phone_stage(mode.game()));
    for _ in 0..2400 {
        demo.advance(50.0, &mut Vec::new());
        stage.compose(demo.world().scene(), &[], 1.0, 0.05);
        look(demo.world(), &stage);
    }
}

fn has_marker(stage: &Stage, art: Art, y: f32) -> bool {
    let marks = |it: &Sprite| it.art == art && (it.y - y).abs() < 6.0 && it.opacity > 0.9;
    stage.sprites.iter().any(marks)
}

#[test]
fn the_magpie_is_always_in_view_or_marked() {
    let mut marked = 0;
    tour(Mode::CoinRush, |_, stage| {
        let view = stage.canvas_in_world();
        let is_seen =
            |it: &Sprite| it.art.sheet == Sheet::MAGPIE && view.depth_of(it.x, it.y) >= -24.0;
        if !stage.sprites.iter().any(is_seen) {
            assert!(has_marker(stage, Art::MAGPIE_MARKER, 124.0));
            marked += 1;
        }
    });
    assert!(marked > 0);
}

#[test]
fn an_enemy_about_to_come_into_view_is_marked_at_its_height() {
    let mut hawks = 0;
    tour(Mode::Raccoon, |world, stage| {
        let World::Raccoon(game) = world else {
            unreachable!()
        };
        let edge = stage.canvas_in_world().right;
        for enemy in game.sky().on_screen().filter(|it| it.kind.is_enemy()) {
            let (x, y) = (to_pixels(enemy.position().x), to_pixels(enemy.position().y));
            let is_warning = enemy.warning_percent().is_some();
            if is_warning || (edge + 24.0..edge + 200.0).contains(&x) {
                assert!(has_marker(stage, Art::DANGER_MARKER, y), "{enemy:?}");
            }
            hawks += u32::from(is_warning);
        }
    });
    assert!(hawks > 0);
}

#[test]
fn a_label_is_whole_and_under_the_hud_wherever_it_is_earned() {
    let world = Track::seeded(Mode::CoinRush, 1).world();
    for viewport in [
        Viewport::UPRIGHT_PHONE,
        Viewport::inset(750.0, 342.0, 40.0, 0.0),
    ] {
        let shot = Shot::new(GameKind::CoinRush.staging(), viewport, false);
        for (x, y) in [(0, 560), (959, 560), (240, 60), (730, 300)] {
            let mut stage = Stage::default();
            stage.set_shot(shot);
            let at = Point::new(px(x), px(y));
            stage.observe(Event::TimeBonus { at });
            for _ in 0..12 {
                stage.compose(world.scene(), &[], 1.0, 0.1);
                let is_label = |it: &&Sprite| it.art == Art::PLUS_FIVE_SECONDS;
                let label = stage.sprites.iter().find(is_label).unwrap();
                let depth = stage.canvas_in_world().depth_of(label.x, label.y);
                assert!(depth >= label.half_size().0, "{label:?}");
                assert!(shot.screen_y(label.y - label.half_size().1) >= viewport.play_area.top);
            }
        }
    }
}

#[test]
fn a_new_screen_reframes_a_game_that_stands_still() {
    let mut stage = phone_stage(GameKind::CoinRush);
    let World::CoinRush(mut game) = Track::seeded(Mode::CoinRush, 1).world() else {
        unreachable!()
    };
    game.runner.feet.x = px(250);
    stage.compose(World::CoinRush(game).scene(), &[], 1.0, 0.0);
    let ledges = |stage: &Stage| {
        stage
            .sprites
            .iter()
            .filter(|it| it.art == Art::LEDGE)
            .count()
    };
    assert_eq!(ledges(&stage), 1);
    stage.set_shot(Shot::new(
        GameKind::CoinRush.staging(),
        Viewport::UPRIGHT_PHONE,
        true,
    ));
    assert_eq!(ledges(&stage), 2);
}

#[test]
fn tags_say_who_is_ahead_and_lie_behind_the_course() {
    let play = |ticks| {
        let mut world = Track::seeded(Mode::CoinRush, 1).world();
        (0..ticks).for_each(|_| world.step(Input::IDLE, &mut Vec::new()));
        world
    };
    let (behind, player, ahead) = (play(0), play(1500), play(3400));
    let ghosts = [(&ahead, "Ada"), (&player, " "), (&behind, "ليلى")];
    let ghosts = ghosts.map(|(world, name)| Ghost {
        scene: world.scene(),
        name,
    });
    let mut stage = phone_stage(GameKind::CoinRush);
    stage.compose(player.scene(), &ghosts, 1.0, 0.0);
    let tags = stage.tags().iter();
    assert_eq!(
        Vec::from_iter(tags.map(|tag| (tag.name.as_str(), tag.against_player, tag.opacity))),
        [
            ("Ada", Ordering::Greater, 1.0),
            ("", Ordering::Equal, 0.0),
            ("ليلى", Ordering::Less, 1.0)
        ]
    );
    let (under, over) = stage.sprites_around_tags();
    let is_item = |it: &Sprite| it.art.sheet == Sheet::ITEMS;
    assert!(!under.iter().any(is_item) && over.iter().any(is_item));
}

#[test]
fn particles_lie_behind_tags_and_only_a_label_in_front() {
    let mut stage = Stage::default();
    stage.observe(HURT);
    stage.compose(world().scene(), &[], 1.0, 0.02);
    let effects = |sprites: &[Sprite]| {
        let arts = sprites.iter().map(|sprite| sprite.art);
        Vec::from_iter(arts.filter(|art| art.sheet == Sheet::EFFECTS))
    };
    let (under, over) = stage.sprites_around_tags();
    assert!(!effects(under).is_empty());
    assert_eq!(effects(over), [Art::LIFE_LOST]);
}

#[test]
fn a_ghost_whose_run_has_ended_fades_away_with_its_tag() {
    let mut fallen = world();
    fallen.step(Input::TAP, &mut Vec::new());
    (0..600).for_each(|_| fallen.step(Input::IDLE, &mut Vec::new()));
    let ghosts = [Ghost {
        scene: fallen.scene(),
        name: "Ada",
    }];
    let mut stage = phone_stage(GameKind::Raccoon);
    let seen = [0.4, 0.4].map(|seconds| {
        stage.compose(world().scene(), &ghosts, 1.0, seconds);
        (stage.tags()[0].opacity, stage.sprites_around_tags().0.len())
    });
    assert_eq!(seen, [(0.5, 1), (0.0, 0)]);
}

#[test]
fn late_frames_cost_particles_but_nothing_that_is_played_or_read() {
    for mode in [Mode::CoinRush, Mode::Raccoon] {
        let mut demo = crate::play::Demo::new(mode, 3);
        let [mut full, mut slow] = [(); 2].map(|()| phone_stage(mode.game()));
        for frame in 0..400 {
            slow.governor.observe([0.016, 0.016, 0.033][frame % 3]);
        }
        let mut particles_shed = 0;
        for _ in 0..600 {
            let mut events = Vec::new();
            demo.advance(50.0, &mut events);
            for stage in [&mut full, &mut slow] {
                events.iter().for_each(|&event| stage.observe(event));
                stage.compose(demo.world().scene(), &[], 1.0, 0.05);
            }
            let is_played_or_read = |it: &&Sprite| {
                let decoration = [Art::DUST, Art::SPARKLE, Art::CONFETTI, Art::FEATHER];
                !decoration
                    .iter()
                    .any(|art| (0..3).any(|frame| art.frame(frame) == it.art))
            };
            let [kept, all] = [&slow, &full]
                .map(|it| Vec::from_iter(it.sprites.iter().filter(is_played_or_read)));
            assert_eq!(kept, all);
            assert_eq!(slow.sprites.len(), kept.len());
            particles_shed += full.sprites.len() - all.len();
        }
        assert_eq!(
            [full.quality(), slow.quality()],
            [Quality::Full, Quality::Lowest]
        );
        assert!(particles_shed > 0);
    }
}
