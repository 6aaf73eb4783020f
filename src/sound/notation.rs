//! The text in which tunes and effects are written.
//!
//! `|` separates bars, and a bar's words share its time equally. `.` is a rest and `-` holds the
//! word before it. What any other word means depends on the part that it is in.

/// A word that starts a sound, and the number of steps for which it is held.
#[derive(Debug, PartialEq, Eq)]
pub struct Onset {
    pub word: &'static [u8],
    pub steps: usize,
}

#[derive(Clone, Copy)]
pub struct Bar(&'static [u8]);

pub fn bar_count(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'|').count() + 1
}

impl Bar {
    /// Bar `index` of `text`, which repeats for ever.
    pub fn of(text: &'static str, index: usize) -> Self {
        let mut bars = text.as_bytes().split(|&byte| byte == b'|');
        Self(bars.nth(index % bar_count(text)).unwrap_or_default())
    }

    fn words(self) -> impl Iterator<Item = &'static [u8]> {
        let words = self.0.split(u8::is_ascii_whitespace);
        words.filter(|word| !word.is_empty())
    }

    pub fn steps(self) -> usize {
        self.words().count()
    }

    pub fn onset(self, step: usize) -> Option<Onset> {
        let mut words = self.words();
        let word = words
            .nth(step)
            .filter(|word| !matches!(word, [b'.' | b'-']))?;
        let steps = 1 + words.take_while(|word| matches!(word, [b'-'])).count();
        Some(Onset { word, steps })
    }
}

/// The MIDI number of a name such as `c4` (middle C), `f#5` or `bb3`.
pub fn pitch(word: &[u8]) -> Option<u8> {
    let (octave @ b'0'..=b'8', name) = word.split_last()? else {
        return None;
    };
    Some(12 * (octave - b'0' + 1) + pitch_class(name)?)
}

/// Semitones above C of a name such as `c`, `f#` or `bb`.
pub fn pitch_class(name: &[u8]) -> Option<u8> {
    const A_TO_G: [u8; 7] = [9, 11, 0, 2, 4, 5, 7];
    let (letter, accidental) = name.split_first()?;
    let natural = *A_TO_G.get(usize::from(letter.wrapping_sub(b'a')))?;
    match accidental {
        [] => Some(natural),
        [b'#'] => Some(natural + 1),
        [b'b'] => natural.checked_sub(1),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_midi_numbers() {
        for (name, number) in [("c4", 60), ("a4", 69), ("f#5", 78), ("bb3", 58), ("b3", 59)] {
            assert_eq!(pitch(name.as_bytes()), Some(number), "{name}");
        }
        for name in ["", "4", "c", "h4", "C4", "c!4", "c44"] {
            assert_eq!(pitch(name.as_bytes()), None, "{name}");
        }
    }

    #[test]
    fn dashes_hold_a_word_and_dots_rest() {
        let bar = Bar::of("c4 - - .\n  - e4", 0);
        let onsets: Vec<_> = (0..bar.steps()).map(|step| bar.onset(step)).collect();
        let held = |word, steps| Some(Onset { word, steps });
        assert_eq!(
            onsets,
            [held(b"c4", 3), None, None, None, None, held(b"e4", 1)]
        );
    }

    #[test]
    fn a_short_text_repeats() {
        let steps = [0, 1, 2, 3].map(|index| Bar::of("k | k s", index).steps());
        assert_eq!(steps, [1, 2, 1, 2]);
    }
}
