//! The few numbers of a world that the page shows, as signals.

use leptos::prelude::*;
use ringtail_arcade::game::coin_rush::{GROWTH_TICKS, STAR_TICKS};
use ringtail_arcade::game::reflex::Face;
use ringtail_arcade::game::{Game, World};

use super::set_if_changed;

/// Meters move in steps of 1/50, so that most frames leave the page alone.
const METER_STEPS: u32 = 50;

/// The world itself stays outside signals: it changes 120 times a second, and these rarely do.
#[derive(Clone, Copy)]
pub struct Readout {
    pub score: RwSignal<i32>,
    pub seconds: RwSignal<i32>,
    pub lives: RwSignal<i32>,
    pub level: RwSignal<i32>,
    pub awaits_first_press: RwSignal<bool>,
    /// What is left of Coin Rush's star and growth, in percent.
    pub star: RwSignal<i32>,
    pub growth: RwSignal<i32>,
    /// Reflex's face, how many came before it, and what is left of its time, in percent.
    pub face: RwSignal<Face>,
    pub turn: RwSignal<i32>,
    pub face_time: RwSignal<i32>,
    /// How many times Reflex's score has changed, and by how much the last time.
    pub last_points: RwSignal<(i32, i32)>,
}

pub(super) fn use_readout() -> Readout {
    Readout {
        score: RwSignal::new(0),
        seconds: RwSignal::new(0),
        lives: RwSignal::new(0),
        level: RwSignal::new(0),
        awaits_first_press: RwSignal::new(false),
        star: RwSignal::new(0),
        growth: RwSignal::new(0),
        face: RwSignal::new(Face::Green),
        turn: RwSignal::new(0),
        face_time: RwSignal::new(0),
        last_points: RwSignal::new((0, 0)),
    }
}

impl Readout {
    pub(super) fn read(self, world: &World) {
        let status = world.status();
        set_if_changed(self.score, status.score);
        set_if_changed(self.seconds, status.seconds as i32);
        set_if_changed(self.lives, status.lives.into());
        set_if_changed(self.level, status.level.into());
        set_if_changed(self.awaits_first_press, world.awaits_first_press());
        match world {
            World::Reflex(game) => {
                set_if_changed(self.face, game.face());
                set_if_changed(self.turn, game.turn() as i32);
                let used = game.face_age() * 100 / game.face_ticks();
                set_if_changed(self.face_time, 100 - used as i32);
            }
            World::CoinRush(game) => {
                set_if_changed(self.star, meter(game.star_ticks_left(), STAR_TICKS));
                set_if_changed(self.growth, meter(game.growth_ticks_left(), GROWTH_TICKS));
            }
            World::Raccoon(_) => {}
        }
    }
}

fn meter(left: u32, full: u32) -> i32 {
    ((left * METER_STEPS).div_ceil(full) * (100 / METER_STEPS)) as i32
}
