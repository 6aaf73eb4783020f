//! The sound effects. They keep to C, D, E, G and A, which every tune's key contains.

use super::instrument::{
    BELL, BOING, BREEZE, CHIME, COIN, DROOP, HORN, Instrument, Note, POP, RUBBLE, SPRING, SQUALL,
    TAP, THUD, WHISTLE, WHOOSH,
};
use super::notation::{self, Bar};
use crate::engine::Event;

/// An instrument, the milliseconds in a step, and one bar of note names.
type Phrase = (&'static Instrument, u8, &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Sound {
    // Menus
    Confirm,
    Select,
    Countdown,
    NewRecord,
    Medal,
    Reward,
    Pause,
    Rewind,

    // Games
    Tick,
    Point,
    Penalty,
    Miss,
    Crash,
    Jump,
    Land,
    /// `rung` counts up the ladder of pitches that a streak climbs, from 0.
    Coin {
        rung: u8,
    },
    Bonus,
    Poison,
    Deflect,
    Power,
    Grow,
    Chatter,
    Throw,
    TimeUp,
    Flap,
    Star,
    Life,
    Nibble,
    Hurt,
    Warning,
    LevelUp,
    Fall,
    Lift,
    Push,
    Thread,
    Gate,
    Icicle,
    Spring,
    Board,
    Crumble,
    Catch,
    Goal,
    Clear,

    // A party. Each seat has a register and a timbre, and together they make a chord.
    Joined {
        seat: u8,
    },
    Scored {
        seat: u8,
    },
    Slipped {
        seat: u8,
    },
}

/// A coin plays its rung and then the next.
const COIN_LADDER: &str = "c5 d5 e5 g5 a5 c6 d6 e6 g6 a6";
const TOP_RUNG: u32 = 8;

#[rustfmt::skip]
const SEAT_VOICES: [[&[Phrase]; 3]; 4] = [
    [&[(&SPRING, 80, "c4 g4 c5")], &[(&SPRING, 50, "c5")], &[(&DROOP, 70, "c4 g3")]],
    [&[(&POP, 80, "e5 c5 e5")], &[(&POP, 50, "e5")], &[(&DROOP, 70, "e4 c4")]],
    [&[(&HORN, 80, "g4 d5 g5")], &[(&HORN, 35, "g5")], &[(&DROOP, 70, "g4 e4")]],
    [&[(&COIN, 80, "c6 g6 e6")], &[(&COIN, 50, "e6")], &[(&DROOP, 70, "c5 a4")]],
];

impl Sound {
    pub fn for_event(event: Event) -> Option<Self> {
        Some(match event {
            Event::FaceChanged => Self::Tick,
            Event::Hit { points: 0 } => return None,
            Event::Hit { points: 1.. } => Self::Point,
            Event::Hit { .. } => Self::Penalty,
            Event::Missed => Self::Miss,
            Event::HitRed => Self::Crash,
            Event::Jumped { .. } => Self::Jump,
            Event::Landed { .. } => Self::Land,
            Event::Coin { streak, .. } => Self::Coin {
                rung: streak.saturating_sub(1).min(TOP_RUNG) as u8,
            },
            Event::TimeBonus { .. } => Self::Bonus,
            Event::Poisoned { .. } => Self::Poison,
            Event::PoisonBlocked { .. } => Self::Deflect,
            Event::StarPower { .. } => Self::Power,
            Event::Grew { .. } => Self::Grow,
            Event::WoundUp => Self::Chatter,
            Event::Threw { .. } => Self::Throw,
            Event::FinalSecond { .. } => Self::Countdown,
            Event::TimeUp => Self::TimeUp,
            Event::Flapped { .. } => Self::Flap,
            Event::Star { .. } => Self::Star,
            Event::Mushroom { gained: true, .. } => Self::Life,
            Event::Mushroom { .. } => Self::Nibble,
            Event::Hurt { .. } => Self::Hurt,
            Event::Warning => Self::Warning,
            Event::LevelUp { .. } => Self::LevelUp,
            Event::Fell => Self::Fall,
            Event::Lifted { .. } => Self::Lift,
            Event::Pushed { .. } => Self::Push,
            Event::Threaded { .. } => Self::Thread,
            Event::GatePassed { .. } => Self::Gate,
            Event::IcicleDropped { .. } => Self::Icicle,
            Event::Sprang { .. } => Self::Spring,
            Event::Boarded { .. } => Self::Board,
            Event::Crumbled { .. } => Self::Crumble,
            Event::MagpieCaught { .. } => Self::Catch,
            Event::GoalReached => Self::Goal,
            Event::Cleared { .. } => Self::Clear,
        })
    }

    /// Hands out its notes, the first at `start` on the audio clock.
    pub fn play(self, start: f64, play: &mut dyn FnMut(Note)) {
        for &(instrument, step_ms, text) in self.phrases() {
            let bar = Bar::of(text, 0);
            let (first, count) = match self {
                Self::Coin { rung } => (rung.into(), 2),
                _ => (0, bar.steps()),
            };
            let step_seconds = f64::from(step_ms) / 1000.0;
            for step in 0..count {
                if let Some(onset) = bar.onset(first + step)
                    && let Some(pitch) = notation::pitch(onset.word)
                {
                    play(Note {
                        instrument: *instrument,
                        pitch,
                        start: start + step as f64 * step_seconds,
                        length: onset.steps as f64 * step_seconds,
                        velocity: 1.0,
                    });
                }
            }
        }
    }

    /// The phrases sound together.
    pub(super) fn phrases(self) -> &'static [Phrase] {
        match self {
            Self::Joined { seat } => SEAT_VOICES[usize::from(seat)][0],
            Self::Scored { seat } => SEAT_VOICES[usize::from(seat)][1],
            Self::Slipped { seat } => SEAT_VOICES[usize::from(seat)][2],
            Self::Confirm => &[(&CHIME, 55, "c5 g5 c6"), (&THUD, 55, "c3")],
            Self::Select => &[(&POP, 40, "g5")],
            Self::Countdown => &[(&CHIME, 90, "a5")],
            Self::NewRecord => &[
                (&HORN, 95, "g4 c5 e5 g5 - e5 a5 - g5 - - -"),
                (&CHIME, 95, ". . . c5 . . c5 . e5 g5 c6 e6"),
            ],
            Self::Pause => &[(&POP, 80, "g5 c5")],
            // It opens with a rest, in which the fall is heard.
            Self::Rewind => &[
                (&POP, 45, ". . . a6 g6 e6 d6 c6 a5 g5 e5 d5"),
                (&WHOOSH, 135, ". a6 e6 a5"),
            ],
            Self::Tick => &[(&TAP, 30, "a4")],
            Self::Point => &[(&COIN, 45, "e5 a5 e6")],
            Self::Penalty => &[(&DROOP, 90, "d4 a3 -")],
            Self::Miss => &[(&THUD, 70, "e4 c4")],
            Self::Crash => &[(&THUD, 90, "a2"), (&DROOP, 130, "e4 d4 c4 a3 - -")],
            Self::Jump => &[(&SPRING, 90, "c5")],
            Self::Land => &[(&TAP, 40, "g3")],
            Self::Coin { .. } => &[(&COIN, 40, COIN_LADDER)],
            Self::Bonus => &[(&CHIME, 75, "g5 e5 g5 c6 . c6 e6")],
            Self::Poison => &[(&DROOP, 100, "a4 e4 g4 d4 e4 a3 -")],
            Self::Deflect => &[(&POP, 45, "c5 g5 d6"), (&WHOOSH, 60, "a6")],
            Self::Power => &[(&CHIME, 48, "c5 e5 g5 d5 g5 a5 e5 a5 c6 e6")],
            Self::Grow => &[(&SPRING, 95, "c4 g4 c5 g5")],
            Self::Chatter => &[(&POP, 60, "e6 d6 e6")],
            Self::Throw => &[(&WHOOSH, 90, "e6")],
            Self::TimeUp => &[
                (&HORN, 120, "g4 . g4 e4 c4 - - -"),
                (&CHIME, 120, "c6 . c6 g5 c5"),
            ],
            Self::Flap => &[(&WHOOSH, 60, "g5"), (&POP, 60, "d4")],
            Self::Star => &[(&CHIME, 60, "a5 d6")],
            Self::Life => &[(&CHIME, 70, "g4 d5 e5 g5 a5 d6")],
            Self::Nibble => &[(&POP, 70, "d5 g5")],
            Self::Hurt => &[(&THUD, 70, "a2"), (&DROOP, 80, "g4 d4 -")],
            Self::Warning => &[(&HORN, 65, "e5 . e5 . e5")],
            Self::LevelUp => &[
                (&HORN, 90, "d4 g4 a4 d5 - -"),
                (&CHIME, 90, ". . . g5 a5 d6"),
            ],
            Self::Fall => &[(&WHISTLE, 200, "g3 - -"), (&THUD, 200, ". . . g2")],
            Self::Lift => &[(&BREEZE, 250, "a6"), (&POP, 55, "g4 c5 e5 a5")],
            Self::Push => &[(&SQUALL, 250, "d5"), (&POP, 70, "e5 d5 a4")],
            Self::Thread => &[(&BELL, 70, "g5 d6"), (&WHOOSH, 60, "d6")],
            Self::Gate => &[(&COIN, 70, "d5 . a5")],
            Self::Icicle => &[(&COIN, 38, "a6 e6 g6 d6 a5")],
            Self::Spring => &[(&BOING, 120, "g5"), (&THUD, 60, "g3")],
            Self::Board => &[(&TAP, 60, "c4 g4"), (&POP, 60, ". c5")],
            Self::Crumble => &[(&RUBBLE, 55, "a5 e5 . c5 g4"), (&THUD, 55, "d3 . . a2")],
            Self::Catch => &[
                (&THUD, 60, "c3"),
                (&SPRING, 60, "e6 c6"),
                (&COIN, 45, ". . . c6 d6 e6 g6 a6"),
            ],
            Self::Goal => &[(&BELL, 90, "c5 e5 g5 c6")],
            Self::Clear => &[
                (&HORN, 70, "c4 e4 g4 c5 - -"),
                (&CHIME, 70, ". . . e5 g5 c6"),
            ],
            // These open with a rest, so that a finish, its medal and its reward are heard in turn.
            Self::Medal => &[
                (&HORN, 85, ". . . . . g4 g4 g4 c5 - g4 e5 - - -"),
                (&CHIME, 85, ". . . . . . . . g5 . . c6"),
            ],
            Self::Reward => &[
                (
                    &COIN,
                    55,
                    ". . . . . . . . . . . . . . . . . . . . c5 d5 e5 g5 a5 c6 d6",
                ),
                (
                    &CHIME,
                    55,
                    ". . . . . . . . . . . . . . . . . . . . . . . . . . . e6 c6 g6",
                ),
            ],
        }
    }
}
