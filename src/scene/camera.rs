//! Where a narrow screen looks. The camera moves only sideways, since every shot holds the whole
//! height of the action. In a world that wraps it goes round with the player, and so never jumps.

use super::markers::MARKER_RANGE;
use super::shot::{HEIGHT, WIDTH};
use super::{Scene, Shot, View, Viewport};
use crate::engine::units::{Fixed, TICKS_PER_SECOND, px, to_pixels};

/// How briskly the camera closes on its aim, each second.
const BRISKNESS: f32 = 4.5;
/// How far the camera would trail an aim that moves steadily, if it did not aim further on.
const LAG_SECONDS: f32 = 2.0 / BRISKNESS;
/// The player's middle is always at least this far inside the view.
const PLAYER_MARGIN: f32 = 84.0;
/// With no aim, the camera stands still until the player is this far from the middle of the view.
const SLACK: f32 = 48.0;
/// Every layer of scenery, at its own share of the camera's travel, repeats after this.
const TRAVEL_PERIOD: f32 = 10.0 * WIDTH;

/// What the camera attends to, in world pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Focus {
    pub x: f32,
    /// The top of the player's head.
    pub y: f32,
    /// To the right, in pixels a second.
    pub speed: f32,
    /// How far to the right of the player to look. With none, the camera moves as little as it can.
    pub aim: Option<f32>,
}

impl Default for Focus {
    fn default() -> Self {
        Self {
            x: WIDTH / 2.0,
            y: HEIGHT / 2.0,
            speed: 0.0,
            aim: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Camera {
    /// Where it looks, counting laps of a world that wraps. `None` until it has seen the player.
    travel: Option<f32>,
    velocity: f32,
}

impl Camera {
    /// Moves on by `seconds`.
    pub fn follow(&mut self, focus: Focus, shot: &Shot, seconds: f32) {
        if !shot.follows() {
            *self = Camera::default();
            return;
        }
        let half_view = shot.view_width() / 2.0;
        let leash = match focus.aim {
            Some(_) => (half_view - PLAYER_MARGIN).max(0.0),
            None => SLACK,
        };
        // From here on, places are measured from the player.
        let lead = match self.travel {
            Some(travel) if shot.framing.wraps => the_short_way(travel - focus.x),
            Some(travel) => travel - focus.x,
            None => focus.aim.unwrap_or(0.0),
        };
        let aim = focus.aim.map(|aim| aim + focus.speed * LAG_SECONDS);
        let wanted = self.spring(lead, aim.unwrap_or(lead), seconds);
        // The message of `clamp`'s panic would bring 8 kB of code for writing floats into play.
        let allowed = wanted.max(-leash).min(leash);
        if allowed != wanted {
            self.velocity = 0.0;
        }
        let travel = self.travel.unwrap_or(focus.x + lead) + allowed - lead;
        self.travel = Some(if shot.framing.wraps {
            travel.rem_euclid(TRAVEL_PERIOD)
        } else {
            travel.min(WIDTH - half_view).max(half_view)
        });
    }

    /// A critically damped spring, solved exactly, so that it is the same at any frame rate.
    fn spring(&mut self, from: f32, to: f32, seconds: f32) -> f32 {
        let (gap, decay) = (from - to, (-BRISKNESS * seconds).exp());
        let push = (self.velocity + BRISKNESS * gap) * seconds;
        self.velocity = (self.velocity - BRISKNESS * push) * decay;
        to + (gap + push) * decay
    }

    pub fn travel(&self) -> f32 {
        self.travel.unwrap_or(WIDTH / 2.0)
    }

    pub fn sight(&self, shot: &Shot) -> Sight {
        Sight {
            centre: self.travel().rem_euclid(WIDTH),
            half_width: if shot.follows() {
                shot.view_width() / 2.0
            } else {
                f32::INFINITY
            },
            goes_round: shot.follows() && shot.framing.wraps,
        }
    }
}

/// A distance across a world that wraps, as the shorter of the two ways round.
pub(crate) fn the_short_way(distance: f32) -> f32 {
    distance - WIDTH * (distance / WIDTH).round()
}

/// The part of the world's width that is in view.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    pub(crate) centre: f32,
    pub(crate) half_width: f32,
    pub(crate) goes_round: bool,
}

impl Sight {
    pub const EVERYTHING: Sight = Sight {
        centre: WIDTH / 2.0,
        half_width: f32::INFINITY,
        goes_round: false,
    };

    /// Where `x` shows. In a view that goes round, that may be past a side of the world.
    pub(crate) fn place(&self, x: f32) -> f32 {
        if self.goes_round {
            self.centre + the_short_way(x - self.centre)
        } else {
            x
        }
    }

    /// Whether the middle of something at `x` is in view.
    pub fn shows(&self, x: Fixed) -> bool {
        (self.place(to_pixels(x)) - self.centre).abs() <= self.half_width
    }

    /// Where something that has a marker seems to be. Out of view, its marker's size tells only
    /// whether it is near, middling or far.
    pub fn reckon(&self, x: Fixed) -> Option<Fixed> {
        let offset = self.place(to_pixels(x)) - self.centre;
        let (beyond, third) = (offset.abs() - self.half_width, MARKER_RANGE / 3.0);
        if beyond <= 0.0 {
            return Some(x);
        }
        let distance = self.half_width + ((beyond / third).floor() + 0.5) * third;
        let guess = self.centre + distance.copysign(offset);
        let guess = if self.goes_round {
            guess.rem_euclid(WIDTH)
        } else {
            guess
        };
        (beyond < MARKER_RANGE).then_some(px(guess as i32))
    }
}

impl Default for Sight {
    fn default() -> Self {
        Self::EVERYTHING
    }
}

/// Works the camera tick by tick, without drawing, for a bot that may know only what a screen shows.
pub(crate) struct Operator {
    viewport: Viewport,
    camera: Camera,
}

impl Operator {
    pub fn new(viewport: Viewport) -> Self {
        Self {
            viewport,
            camera: Camera::default(),
        }
    }

    /// Call once for each tick.
    pub fn watch(&mut self, scene: &dyn Scene) -> Sight {
        let shot = Shot::of(scene.staging().framing, self.viewport, false);
        let focus = scene.focus(&View::default());
        self.camera
            .follow(focus, &shot, 1.0 / TICKS_PER_SECOND as f32);
        self.camera.sight(&shot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Game, Input};
    use crate::games::bots::{Bot, Random};
    use crate::games::{GameKind, Mode, Track, World};

    const RIGHT: Input = Input {
        right: true,
        ..Input::IDLE
    };

    struct Frame {
        /// How far the camera moved.
        step: f32,
        /// How far to the right of the player it looks.
        lead: f32,
    }

    fn phone(game: GameKind) -> Shot {
        Shot::new(game.staging(), Viewport::UPRIGHT_PHONE, false)
    }

    /// Films 20 s of Coin Rush on an upright phone, with no poison to stop the player.
    fn film(ticks_per_frame: u32, calm: bool, mut play: impl FnMut(&World) -> Input) -> Vec<Frame> {
        let mut world = Track::seeded(Mode::CoinRush, 1).world();
        let (mut camera, shot) = (Camera::default(), phone(GameKind::CoinRush));
        let view = View {
            fraction: 1.0,
            calm,
            ..View::default()
        };
        camera.follow(world.scene().focus(&view), &shot, 0.0);
        Vec::from_iter((0..20 * TICKS_PER_SECOND / ticks_per_frame).map(|_| {
            for _ in 0..ticks_per_frame {
                world.step(play(&world), &mut Vec::new());
                if let World::CoinRush(game) = &mut world {
                    game.items.clear();
                }
            }
            let (before, focus) = (camera.travel(), world.scene().focus(&view));
            let seconds = ticks_per_frame as f32 / TICKS_PER_SECOND as f32;
            camera.follow(focus, &shot, seconds);
            Frame {
                step: the_short_way(camera.travel() - before),
                lead: the_short_way(camera.travel() - focus.x),
            }
        }))
    }

    #[test]
    fn it_leads_a_running_player_and_goes_round_the_world_without_a_jump() {
        let frames = film(2, false, |_| RIGHT);
        let laps = frames.iter().map(|frame| frame.step).sum::<f32>() / WIDTH;
        assert!(laps > 8.0, "{laps}");
        for frame in &frames[60..] {
            assert!((3.0..11.0).contains(&frame.step), "{}", frame.step);
            assert!(frame.lead > 20.0, "{}", frame.lead);
        }
    }

    #[test]
    fn it_is_smooth_and_keeps_the_player_in_view_however_wildly_they_run() {
        let room = phone(GameKind::CoinRush).view_width() / 2.0 - PLAYER_MARGIN;
        for seed in 0..20 {
            let mut bot = Random::new(seed);
            let frames = film(2, false, |world| bot.play(world));
            assert!(frames.iter().all(|frame| frame.lead.abs() <= room + 0.1));
            for pair in frames.windows(2) {
                let jolt = (pair[1].step - pair[0].step).abs();
                assert!(jolt < 4.0, "seed {seed}: {jolt}");
            }
        }
    }

    #[test]
    fn it_looks_at_much_the_same_place_at_30_and_120_frames_a_second() {
        let (slow, fast) = (film(4, false, |_| RIGHT), film(1, false, |_| RIGHT));
        for (slow, fast) in slow.iter().zip(fast.iter().skip(3).step_by(4)) {
            assert!((slow.lead - fast.lead).abs() < 10.0);
        }
    }

    #[test]
    fn when_calm_it_moves_only_when_pushed() {
        let mut ticks = 0;
        let frames = film(2, true, |_| {
            ticks += 1;
            if ticks <= 120 { RIGHT } else { Input::IDLE }
        });
        assert!(frames[..5].iter().all(|frame| frame.step.abs() < 0.01));
        assert!(frames[30..60].iter().all(|frame| frame.step > 6.0));
        assert!(frames[70..].iter().all(|frame| frame.step.abs() < 0.01));
    }

    #[test]
    fn in_raccoon_most_of_the_view_lies_ahead() {
        let world = Track::seeded(Mode::Raccoon, 1).world();
        let sight = Operator::new(Viewport::UPRIGHT_PHONE).watch(world.scene());
        let shown = [130, 140, 600, 740].map(|x| sight.shows(px(x)));
        assert_eq!(shown, [false, true, true, false]);
    }

    #[test]
    fn a_wide_screen_has_a_still_camera_that_shows_everything() {
        let mut world = Track::seeded(Mode::CoinRush, 1).world();
        let mut operator = Operator::new(Viewport::inset(1280.0, 720.0, 52.0, 0.0));
        for _ in 0..300 {
            world.step(RIGHT, &mut Vec::new());
            let sight = operator.watch(world.scene());
            assert!(sight.centre == WIDTH / 2.0 && sight.shows(0) && sight.shows(px(960)));
        }
    }
}
