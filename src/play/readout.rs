//! The few numbers of a world that a page shows. The world changes 120 times a second, and these
//! rarely do.

use crate::engine::units::TICKS_PER_SECOND;
use crate::engine::{Event, Game, Journey, Status};
use crate::friends::Place;
use crate::games::reflex::{Face, MISSED_GREEN_POINTS, Reflex};
use crate::games::{Description, World};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readout {
    pub status: Status,
    pub awaits_first_press: bool,
    pub journey: Option<Journey>,
    /// The percentage of each meter in the game's description, while it applies.
    pub meters: Vec<Option<i32>>,
    /// In a race, at this point of the course.
    pub place: Option<Place>,
    pub ring: Option<Ring>,
    /// How many times a press or a miss has changed the score, and by how much the last time.
    pub last_points: (u32, i32),
}

/// Reflex's face, and its ring as an animation that runs by itself. It changes only when that
/// animation has to begin anew.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub face: Face,
    /// How many faces came before this one.
    pub turn: u32,
    /// How many times the animation has begun.
    pub starts: u32,
    pub duration_ms: f64,
    pub elapsed_ms: f64,
    /// Game time for each unit of real time, or `None` while the game stands still.
    pub pace: Option<f64>,
}

impl Readout {
    pub(super) fn follow(&mut self, game: &Description, world: &World, pace: Option<f64>) {
        self.status = world.status();
        self.awaits_first_press = world.awaits_first_press();
        self.journey = world.journey();
        self.meters.clear();
        let meters = game.meters.iter().map(|meter| (meter.percent)(world));
        self.meters.extend(meters);
        if let World::Reflex(game) = world {
            self.ring = Some(Ring::after(self.ring, game, pace));
        }
    }

    pub(super) fn observe(&mut self, event: Event) {
        let points = match event {
            Event::Hit { points } => points,
            Event::Missed => MISSED_GREEN_POINTS,
            _ => return,
        };
        self.last_points = (self.last_points.0 + 1, points);
    }
}

impl Ring {
    fn after(last: Option<Ring>, game: &Reflex, pace: Option<f64>) -> Ring {
        let ms =
            |ticks| f64::from(ticks) * 1000.0 / f64::from(TICKS_PER_SECOND) / pace.unwrap_or(1.0);
        let elapsed_ms = ms(game.face_age());
        let still_holds = |last: &Ring| {
            (last.turn, last.face, last.pace) == (game.turn(), game.face(), pace)
                && (pace.is_some() || last.elapsed_ms == elapsed_ms)
        };
        last.filter(still_holds).unwrap_or(Ring {
            face: game.face(),
            turn: game.turn(),
            starts: last.map_or(0, |last| last.starts) + 1,
            duration_ms: ms(game.face_ticks()),
            elapsed_ms,
            pace,
        })
    }
}
