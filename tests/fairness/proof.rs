//! The claim that a Raccoon course can be won, and the check of it against the real game.

use ringtail_arcade::engine::units::{TICKS_PER_SECOND, WORLD_HEIGHT, px, seconds};
use ringtail_arcade::engine::{Event, Game, Input};
use ringtail_arcade::games::raccoon::{Circle, Finding, Margins, PathFinder, Raccoon};
use ringtail_arcade::games::{Mode, Track};

pub const PROOF_TICKS: u32 = seconds(180);
pub const MAX_FLAPS_PER_SECOND: u32 = 6;
const MIN_TICKS_BETWEEN_FLAPS: u32 = TICKS_PER_SECOND / MAX_FLAPS_PER_SECOND;
/// Pixels to spare between the raccoon's hit circle and every enemy's, and the bottom edge.
pub const CLEARANCE: i32 = 12;

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    NoPath,
    FlapsTooFast { tick: u32 },
    Hurt { tick: u32 },
    TooClose { tick: u32 },
}

/// Finds a way through the course of `seed`, and flies it. Returns how many flaps that took.
pub fn prove(seed: u64) -> Result<usize, Fault> {
    let flaps = find_path(&Track::seeded(Mode::Raccoon, seed)).ok_or(Fault::NoPath)?;
    fly(seed, &flaps)?;
    Ok(flaps.len())
}

/// The ticks to flap at.
pub fn find_path(track: &Track) -> Option<Vec<u32>> {
    let margins = Margins {
        ticks: PROOF_TICKS,
        flaps_per_second: MAX_FLAPS_PER_SECOND,
        clearance: CLEARANCE,
    };
    let Finding::Through { tape, .. } = PathFinder::within(track, margins).work(u32::MAX)? else {
        return None;
    };
    let flaps = tape
        .changes()
        .iter()
        .filter(|(_, input)| *input == Input::TAP);
    Some(flaps.map(|&(tick, _)| tick).collect())
}

/// Plays the real game with a flap at each tick of `flaps`. It takes nothing from the search.
pub fn fly(seed: u64, flaps: &[u32]) -> Result<(), Fault> {
    assert_eq!(flaps.first(), Some(&0), "hovering proves nothing");
    let too_fast = |pair: &&[u32]| pair[1] < pair[0] + MIN_TICKS_BETWEEN_FLAPS;
    if let Some(pair) = flaps.windows(2).find(too_fast) {
        return Err(Fault::FlapsTooFast { tick: pair[1] });
    }
    let mut game = Raccoon::new(seed);
    let mut flaps = flaps.iter().peekable();
    let mut events = Vec::new();
    for tick in 0..PROOF_TICKS {
        let flap = flaps.next_if_eq(&&tick).is_some();
        events.clear();
        game.step(if flap { Input::TAP } else { Input::IDLE }, &mut events);
        if game.is_over() || events.iter().any(|e| matches!(e, Event::Hurt { .. })) {
            return Err(Fault::Hurt { tick });
        }
        let body = padded(game.body());
        let too_low = body.centre.y + body.radius > px(WORLD_HEIGHT);
        if too_low || game.sky().hazards().any(|enemy| enemy.touches(body)) {
            return Err(Fault::TooClose { tick });
        }
    }
    Ok(())
}

fn padded(body: Circle) -> Circle {
    Circle {
        radius: body.radius + px(CLEARANCE),
        ..body
    }
}
