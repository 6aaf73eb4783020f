//! Draws Raccoon.

mod finish;
mod magpie;
mod still;
mod things;

pub(super) use still::{piece_path, piece_sprites};

use crate::engine::Game;
use crate::engine::units::{millis, to_pixels};
use crate::games::raccoon::Raccoon;
use crate::games::raccoon::tuning::{MAX_FALL_SPEED, SAFETY_TICKS, SCROLL_PERIOD};
use crate::scene::{
    Art, DrawList, Focus, Framing, Layer, Quality, Rect, Scene, Scenery, Sheet, Sketch, Sprite,
    Staging, View, WIDTH, wave,
};

pub(super) const STAGING: Staging = Staging {
    sheets: &[
        Sheet::RACCOON,
        Sheet::ITEMS,
        Sheet::EFFECTS,
        things::ENEMIES,
    ],
    poses: Art::FLY.cell..Art::CHEER.cell + 1,
    backdrops: &["hills", "town", "peaks"],
    land_backdrops: &["hills", "town", "peaks"],
    layers: &[
        Layer::SKY,
        Layer::strip(260.0, 640.0, 0.2).shed_below(Quality::Medium),
        // Never shed: against the sunset, the spikes of the drop would not show.
        Layer::strip(400.0, 740.0, 0.5),
        Layer::strip(560.0, Layer::LOWEST, 1.0),
        Layer::strip(Layer::HIGHEST, 60.0, 0.7),
    ],
    other_files: &[],
    framing: Framing {
        action: (-8.0, 660.0),
        reach: Rect::new(-40.0, -80.0, WIDTH + 60.0, 736.0),
        narrowest_view: 560.0,
        headroom: 0.4,
        wraps: false,
        scrolls: true,
    },
};

/// From the raccoon's middle to just over its ears.
const HEAD_HEIGHT: f32 = 50.0;

/// The nose-down tilt at the fastest fall, in radians. Climbing tilts the other way.
const MAX_TILT: f32 = 0.5;
/// A flap swings the nose up over this long, instead of snapping it there.
const TILT_SWING_TICKS: f32 = millis(70) as f32;
const HOVER_BOB_PIXELS: f32 = 7.0;
const HOVER_SETTLE_TICKS: f32 = millis(250) as f32;
const TAIL_FRAMES_PER_SECOND: f32 = 11.0;
/// After a flap the tail turns this many extra frames, two whole turns, ever more slowly.
const TAIL_BURST_FRAMES: f32 = 8.0;
const TAIL_BURST_TICKS: f32 = millis(450) as f32;
const HURT_POSE_TICKS: u32 = millis(400);
/// How often the raccoon fades and returns during its safety: under three times a second.
const SAFETY_FADES: f32 = 4.0;

impl Scene for Raccoon {
    fn staging(&self) -> &'static Staging {
        &STAGING
    }

    /// Enemies go on top, so that nothing hides what can hurt.
    fn draw_course(&self, view: &View, sketch: &mut Sketch) {
        let course = self.sky();
        if let Some(script) = course.script() {
            finish::draw(script, course.pace(), view, &mut sketch.set);
            magpie::draw(self, script, view, &mut sketch.things);
        }
        for enemies in [false, true] {
            for thing in course.on_screen() {
                if thing.kind.is_enemy() == enemies {
                    let (at, velocity) = (thing.position(), thing.velocity(course.pace()));
                    let x = view.between(at.x, velocity.x);
                    let y = view.between(at.y, velocity.y);
                    things::draw(thing, x, y, view, sketch);
                }
            }
        }
    }

    fn draw_player(&self, view: &View, list: &mut DrawList) {
        let flyer = self.flyer;
        let since_flap = flyer.ticks_since_flap as f32 + view.fraction;
        let swing = (since_flap / TILT_SWING_TICKS).min(1.0);
        let swing = if self.is_cleared() { 0.0 } else { swing };
        let tilt = MAX_TILT * swing * flyer.speed as f32 / MAX_FALL_SPEED as f32;
        let x = to_pixels(flyer.position().x);
        let y = view.between(flyer.y, flyer.speed) + hover_bob(self, view);
        list.push(
            Sprite::new(pose(self, since_flap, view), x, y)
                .rotated(tilt)
                .scaled(1.0 - view.stretch, 1.0 + view.stretch)
                .faded(safety_opacity(self)),
        );
    }

    /// The raccoon keeps its place in the world, so the camera looks as far ahead as it can.
    fn focus(&self, view: &View) -> Focus {
        Focus {
            x: to_pixels(self.flyer.position().x),
            y: view.between(self.flyer.y, self.flyer.speed) - HEAD_HEIGHT,
            speed: 0.0,
            aim: Some(WIDTH),
        }
    }

    fn scenery(&self, view: &View) -> Scenery {
        let scroll = view.between(self.scroll, self.scroll_speed());
        let wrap = if scroll < 0.0 { SCROLL_PERIOD } else { 0 };
        let of_level = STAGING.backdrops[usize::from(self.sky().level() - 1)];
        Scenery {
            name: self
                .journey()
                .map_or(of_level, |journey| journey.land.slug()),
            scroll: scroll + to_pixels(wrap),
        }
    }
}

fn pose(game: &Raccoon, since_flap: f32, view: &View) -> Art {
    if game.is_cleared() {
        return Art::CHEER;
    }
    if game.is_over() || game.safety > SAFETY_TICKS - HURT_POSE_TICKS {
        return Art::HURT;
    }
    let burst_left = 1.0 - (since_flap / TAIL_BURST_TICKS).min(1.0);
    let burst = TAIL_BURST_FRAMES * (1.0 - burst_left * burst_left);
    Art::FLY.frame((view.seconds * TAIL_FRAMES_PER_SECOND + burst) as u32)
}

/// Dies away after the first flap, so that the picture does not jump.
fn hover_bob(game: &Raccoon, view: &View) -> f32 {
    if view.calm {
        return 0.0;
    }
    let left = 1.0 - (game.sky().ticks() as f32 / HOVER_SETTLE_TICKS).min(1.0);
    HOVER_BOB_PIXELS * left * wave(view.seconds * 0.7)
}

/// Whole at both ends of the safety, and never so faint that the player loses the raccoon.
fn safety_opacity(game: &Raccoon) -> f32 {
    let fades = SAFETY_FADES * game.safety as f32 / SAFETY_TICKS as f32;
    0.7 + 0.3 * wave(fades + 0.25)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Input;
    use crate::engine::units::{px, seconds};
    use crate::games::raccoon::Thing;
    use crate::games::{Track, World};

    const VIEW: View = View {
        fraction: 1.0,
        seconds: 0.0,
        stretch: 0.0,
        calm: false,
    };

    /// Shows `look` each tick of a run in which the raccoon is held in mid-air and never hurt.
    fn tour(ticks: u32, mut look: impl FnMut(&Raccoon)) {
        let mut game = Raccoon::new(1);
        for _ in 0..ticks {
            (game.flyer.y, game.safety) = (px(300), 2);
            game.step(Input::TAP, &mut Vec::new());
            look(&game);
        }
    }

    fn player(game: &Raccoon) -> Sprite {
        let mut list = DrawList::new();
        game.draw_player(&VIEW, &mut list);
        list[0]
    }

    fn things(game: &Raccoon) -> DrawList {
        let mut sketch = Sketch::default();
        game.draw_course(&VIEW, &mut sketch);
        sketch.things
    }

    #[test]
    fn things_fade_in_and_out_and_are_never_cut_by_the_canvas() {
        let reach = STAGING.framing.reach;
        let mut faded = 0;
        tour(seconds(100), |game| {
            for thing in things(game).iter().filter(|it| it.art != Art::WARNING) {
                let margin = (thing.x - reach.left).min(reach.right - thing.x);
                assert!(thing.opacity < 0.2 || margin >= 48.0, "{thing:?}");
                assert!(thing.opacity == 0.0 || margin >= 36.0, "{thing:?}");
                assert!(thing.y - 44.0 >= reach.top, "{thing:?}");
                faded += u32::from(thing.opacity > 0.0 && thing.opacity < 1.0);
            }
        });
        assert!(faded > 0);
    }

    #[test]
    fn each_level_has_its_own_background() {
        let mut names = Vec::new();
        tour(seconds(100), |game| names.push(game.scenery(&VIEW).name));
        names.dedup();
        assert_eq!(names, ["hills", "town", "peaks"]);
    }

    #[test]
    fn the_background_scrolls_left_smoothly_and_wraps() {
        let (mut last, mut wraps) = (0.0, 0);
        tour(seconds(60), |game| {
            for fraction in [0.5, 1.0] {
                let scroll = game.scenery(&View { fraction, ..VIEW }).scroll;
                assert!((0.0..9600.0).contains(&scroll));
                assert!((0.9..2.0).contains(&(scroll - last).rem_euclid(9600.0)));
                wraps += u32::from(scroll < last);
                last = scroll;
            }
        });
        assert_eq!(wraps, 1);
    }

    #[test]
    fn it_tilts_up_when_climbing_and_down_when_falling() {
        let mut game = Raccoon::new(1);
        let mut tilt_after = |input, ticks| {
            (0..ticks).for_each(|_| game.step(input, &mut Vec::new()));
            player(&game).rotation
        };
        assert_eq!(tilt_after(Input::TAP, 1).signum(), -1.0);
        assert!(tilt_after(Input::IDLE, 10) < -0.2);
        assert_eq!(tilt_after(Input::IDLE, 90), MAX_TILT);
    }

    #[test]
    fn safety_starts_hurt_and_fades_softly_under_three_times_a_second() {
        let mut game = Raccoon::new(1);
        let sprites = Vec::from_iter((0..=SAFETY_TICKS).rev().map(|safety| {
            game.safety = safety;
            player(&game)
        }));
        assert_eq!(sprites[0].art, Art::HURT);
        assert_ne!(sprites[millis(500) as usize].art, Art::HURT);
        assert_eq!(sprites[SAFETY_TICKS as usize].opacity, 1.0);
        let pairs = || {
            sprites
                .windows(2)
                .map(|two| (two[0].opacity, two[1].opacity))
        };
        assert!(pairs().all(|(before, after)| (before - after).abs() < 0.06));
        let dips = pairs().filter(|&(before, after)| before >= 0.7 && after < 0.7);
        assert_eq!(dips.count(), 4, "in a second and a half");
    }

    #[test]
    fn a_showdown_shows_its_land_and_ends_with_a_cheer_and_the_hoard() {
        let file = "ringtail-course 1\ntitle T\ngame raccoon\nworld peaks\nseconds 10\npace 240\nmagpie at=900 y=300";
        let track = Track::designed(crate::games::read_design(file).unwrap()).unwrap();
        let World::Raccoon(mut game) = track.world() else {
            unreachable!()
        };
        let hoard = |game: &Raccoon| things(game).into_iter().find(|it| it.art == Art::HOARD);
        assert_eq!((game.scenery(&VIEW).name, hoard(&game)), ("peaks", None));
        (0..seconds(10)).for_each(|_| game.step(Input::TAP, &mut Vec::new()));
        let (raccoon, hoard) = (player(&game), hoard(&game).unwrap());
        assert_eq!(raccoon.art, Art::CHEER);
        assert!((hoard.x - raccoon.x).hypot(hoard.y - raccoon.y) < 80.0);
    }

    #[test]
    fn a_warning_shows_the_line_of_the_dive() {
        let mut warnings = 0;
        tour(seconds(100), |game| {
            let halfway = |thing: &&Thing| thing.warning_percent() == Some(50);
            if let Some(hawk) = game.sky().on_screen().find(halfway) {
                warnings += 1;
                let (x, y) = (to_pixels(hawk.crossing().x), to_pixels(hawk.crossing().y));
                let marks_crossing = |dot: &Sprite| {
                    let near = (dot.x - x).abs() + (dot.y - y).abs() < 1.0;
                    near && dot.art == Art::WARNING && dot.opacity > 0.5
                };
                assert!(things(game).iter().any(marks_crossing));
            }
        });
        assert!(warnings > 0);
    }
}
