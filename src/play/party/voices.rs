//! What is heard of several players at once: each in a voice of their own, and none too often.

use super::SEATS;
use crate::engine::Event;
use crate::engine::units::millis;
use crate::sound::Sound;

/// All the players together are heard scoring no more often than this, on average.
const SCORE_GAP_TICKS: u32 = millis(70);
/// With more players than this, flaps and jumps would drown what matters.
const MOST_HEARD_MOVING: usize = 2;

pub(super) struct Voices {
    players: usize,
    /// The tick from which each seat may be heard scoring again.
    free_at: [u32; SEATS],
}

impl Voices {
    pub fn new(players: usize) -> Voices {
        Voices {
            players,
            free_at: [0; SEATS],
        }
    }

    pub fn of(&mut self, seat: usize, event: Event, tick: u32) -> Option<Sound> {
        use Event::*;
        match event {
            Hit { points: 1.. }
            | Coin { .. }
            | Star { .. }
            | Threaded { .. }
            | MagpieCaught { .. } => (tick >= self.free_at[seat]).then(|| {
                self.free_at[seat] = tick + SCORE_GAP_TICKS * self.players as u32;
                Sound::Scored { seat: seat as u8 }
            }),
            Hit { .. } | HitRed | Hurt { .. } | Poisoned { .. } | Fell => {
                Some(Sound::Slipped { seat: seat as u8 })
            }
            Flapped { .. } | Jumped { .. } | Sprang { .. } if self.players <= MOST_HEARD_MOVING => {
                Sound::for_event(event)
            }
            // The course's own, which everyone shares, and what is rare.
            FaceChanged | WoundUp | Threw { .. } | Warning | IcicleDropped { .. } => {
                Sound::for_event(event)
            }
            StarPower { .. } | Grew { .. } | Mushroom { gained: true, .. } => {
                Sound::for_event(event)
            }
            _ => None,
        }
    }
}
