//! Limits how many effects sound at once.

use super::Sound;

/// Coins have voices of their own, so that a shower of them never crowds out a warning.
const COIN_VOICES: usize = 6;
const OTHER_VOICES: usize = 6;
/// Seconds. Any closer, and a repeat only makes the first one louder.
const SHORTEST_REPEAT: f64 = 0.03;

#[derive(Clone, Copy, Default)]
struct Voice {
    effect: Option<Sound>,
    start: f64,
    end: f64,
}

#[derive(Default)]
pub struct Polyphony {
    voices: [Voice; COIN_VOICES + OTHER_VOICES],
}

impl Polyphony {
    /// Takes a voice for `effect` from `start` until it has faded, or says that it must be dropped.
    pub fn admit(&mut self, effect: Sound, start: f64) -> bool {
        let pool = match effect {
            Sound::Coin { .. } | Sound::Scored { .. } => &mut self.voices[..COIN_VOICES],
            _ => &mut self.voices[COIN_VOICES..],
        };
        let repeats =
            |voice: &Voice| voice.effect == Some(effect) && start < voice.start + SHORTEST_REPEAT;
        if pool.iter().any(repeats) {
            return false;
        }
        let Some(voice) = pool.iter_mut().find(|voice| voice.end <= start) else {
            return false;
        };
        voice.effect = Some(effect);
        voice.start = start;
        effect.play(start, &mut |note| voice.end = voice.end.max(note.end()));
        true
    }
}
