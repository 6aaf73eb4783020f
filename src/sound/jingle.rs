//! Any short sound: an [`Sound`], a [`Cue`] or a [`Fanfare`]. All keep to the effects' five notes.

use super::effect::Sound;
use super::instrument::{
    BELL, BOING, BREEZE, CHIME, COIN, HORN, Instrument, Note, POP, RUBBLE, SPRING, SQUALL, TAP,
    THUD, WHOOSH,
};
use super::notation::{self, Bar};
use crate::engine::Cue;
use crate::engine::units::Point;

/// An instrument, the milliseconds in a step, and one bar of note names.
pub(super) type Phrase = (&'static Instrument, u8, &'static str);

/// For something earned on the Trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fanfare {
    Medal,
    Reward,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jingle {
    /// They sound together.
    pub(super) phrases: &'static [Phrase],
    /// A coin plays only this step of its phrase, and the next.
    pub(super) rung: Option<u8>,
}

impl Jingle {
    /// Every one, with a name for it.
    pub fn all() -> Vec<(String, Jingle)> {
        fn named(it: impl Into<Jingle> + std::fmt::Debug) -> (String, Jingle) {
            let name = format!("{it:?}").replace(" { at: Point { x: 0, y: 0 } }", "");
            (name, it.into())
        }
        let at = Point::default();
        let cues = [
            Cue::Lifted { at },
            Cue::Pushed { at },
            Cue::Threaded { at },
            Cue::GatePassed { at },
            Cue::IcicleDropped { at },
            Cue::Sprang { at },
            Cue::Boarded { at },
            Cue::Crumbled { at },
            Cue::MagpieCaught { at },
            Cue::GoalReached,
            Cue::Cleared { at },
        ];
        let effects = Sound::ALL.iter().copied().map(named);
        let fanfares = [Fanfare::Medal, Fanfare::Reward].map(named);
        effects.chain(cues.map(named)).chain(fanfares).collect()
    }

    /// Hands out its notes, the first at `start` on the audio clock.
    pub fn play(self, start: f64, play: &mut dyn FnMut(Note)) {
        for &(instrument, step_ms, text) in self.phrases {
            let bar = Bar::of(text, 0);
            let (first, count) = self.rung.map_or((0, bar.steps()), |rung| (rung.into(), 2));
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

    fn of(phrases: &'static [Phrase]) -> Self {
        Self {
            phrases,
            rung: None,
        }
    }
}

impl From<Sound> for Jingle {
    fn from(effect: Sound) -> Self {
        Self {
            phrases: effect.phrases(),
            rung: match effect {
                Sound::Coin { rung } => Some(rung),
                _ => None,
            },
        }
    }
}

impl From<Cue> for Jingle {
    fn from(cue: Cue) -> Self {
        Self::of(match cue {
            Cue::Lifted { .. } => &[(&BREEZE, 250, "a6"), (&POP, 55, "g4 c5 e5 a5")],
            Cue::Pushed { .. } => &[(&SQUALL, 250, "d5"), (&POP, 70, "e5 d5 a4")],
            Cue::Threaded { .. } => &[(&BELL, 70, "g5 d6"), (&WHOOSH, 60, "d6")],
            Cue::GatePassed { .. } => &[(&COIN, 70, "d5 . a5")],
            Cue::IcicleDropped { .. } => &[(&COIN, 38, "a6 e6 g6 d6 a5")],
            Cue::Sprang { .. } => &[(&BOING, 120, "g5"), (&THUD, 60, "g3")],
            Cue::Boarded { .. } => &[(&TAP, 60, "c4 g4"), (&POP, 60, ". c5")],
            Cue::Crumbled { .. } => &[(&RUBBLE, 55, "a5 e5 . c5 g4"), (&THUD, 55, "d3 . . a2")],
            Cue::MagpieCaught { .. } => &[
                (&THUD, 60, "c3"),
                (&SPRING, 60, "e6 c6"),
                (&COIN, 45, ". . . c6 d6 e6 g6 a6"),
            ],
            Cue::GoalReached => &[(&BELL, 90, "c5 e5 g5 c6")],
            Cue::Cleared { .. } => &[
                (&HORN, 70, "c4 e4 g4 c5 - -"),
                (&CHIME, 70, ". . . e5 g5 c6"),
            ],
        })
    }
}

impl From<Fanfare> for Jingle {
    /// Each opens with a rest, so that a finish, its medal and its reward are heard in turn.
    fn from(fanfare: Fanfare) -> Self {
        Self::of(match fanfare {
            Fanfare::Medal => &[
                (&HORN, 85, ". . . . . g4 g4 g4 c5 - g4 e5 - - -"),
                (&CHIME, 85, ". . . . . . . . g5 . . c6"),
            ],
            Fanfare::Reward => &[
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
        })
    }
}
