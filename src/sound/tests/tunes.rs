use super::score;
use crate::games::reflex::music::{HILLS, PEAKS, TOWN, WALTZ};
use crate::sound::instrument::BASS;
use crate::sound::notation::{Bar, bar_count};
use crate::sound::score::{Part, Score, TICKS_PER_BEAT};
use crate::sound::{Note, Wave};

fn backings() -> [&'static Score; 4] {
    [&HILLS, &TOWN, &PEAKS, &WALTZ]
}

fn scores() -> impl Iterator<Item = (&'static str, &'static Score)> {
    super::scores()
        .chain(backings())
        .map(|score| (score.name, score))
}

#[test]
fn each_score_has_its_own_name() {
    let names = std::collections::BTreeSet::from_iter(scores().map(|(name, _)| name));
    assert_eq!(names.len(), scores().count());
}

fn notes(score: &Score) -> Vec<Note> {
    let mut notes = Vec::new();
    for tick in 0..score.ticks() {
        score.play_tick(tick, tick as f64, &mut |note| notes.push(note));
    }
    notes
}

/// Calls `check` with the tick and pitch of each note in `part`. Panics on a misspelt word.
fn each_pitch(score: &Score, part: &Part, mut check: impl FnMut(usize, u8)) {
    for index in 0..bar_count(score.chords) {
        let bar = Bar::of(part.text(), index);
        for step in 0..bar.steps() {
            let Some(onset) = bar.onset(step) else {
                continue;
            };
            let tick = index * score.bar_ticks() + step * score.bar_ticks() / bar.steps();
            let read = score.read_word(part, onset.word, tick, &mut |_, pitch| check(tick, pitch));
            assert!(read.is_some(), "bar {} of {}", index + 1, part.text());
        }
    }
}

#[test]
fn every_loop_lasts_16_bars_or_more_but_those_after_a_run() {
    for score in super::scores() {
        let is_after_a_run = ["game-over", "cleared", "ending"].contains(&score.name);
        let least = if is_after_a_run { 8 } else { 16 };
        assert!(bar_count(score.chords) >= least, "{score:?}");
    }
}

#[test]
fn melodies_fill_the_loop_and_patterns_divide_it() {
    for (tune, score) in scores() {
        let bars = bar_count(score.chords);
        for part in score.parts {
            let written = bar_count(part.text());
            match part {
                Part::Melody(..) => assert_eq!(written, bars, "{tune}: {}", part.text()),
                _ => assert!(bars.is_multiple_of(written), "{}", part.text()),
            }
        }
    }
}

#[test]
fn every_bar_divides_into_whole_ticks() {
    for (tune, score) in scores() {
        for text in score.parts.iter().map(Part::text).chain([score.chords]) {
            for index in 0..bar_count(text) {
                let fits = score
                    .bar_ticks()
                    .is_multiple_of(Bar::of(text, index).steps());
                assert!(fits, "{tune}: bar {} of {text}", index + 1);
            }
        }
    }
}

#[test]
fn every_word_is_readable_and_every_note_is_in_key() {
    for (tune, score) in scores() {
        for part in score.parts {
            each_pitch(score, part, |tick, pitch| {
                let fits = matches!(part, Part::Drums(_)) || score.key.contains(pitch);
                assert!(fits, "{tune}: pitch {pitch} at tick {tick}");
            });
        }
    }
}

#[test]
fn no_melody_starts_a_bar_a_semitone_above_its_chord() {
    for (tune, score) in scores() {
        let melodies = score
            .parts
            .iter()
            .filter(|part| matches!(part, Part::Melody(..)));
        for melody in melodies {
            each_pitch(score, melody, |tick, pitch| {
                let mut clashes = false;
                let triad = Part::Line(&BASS, 0, "");
                score.read_word(&triad, b"135", tick, &mut |_, chord_note| {
                    clashes |= (pitch - chord_note) % 12 == 1;
                });
                let starts_bar = tick.is_multiple_of(score.bar_ticks());
                assert!(!(starts_bar && clashes), "{tune} at tick {tick}");
            });
        }
    }
}

#[test]
fn every_tune_has_melody_bass_and_percussion() {
    for (tune, score) in scores() {
        let notes = notes(score);
        let count = |wave_is_noise: bool, low: u8, high: u8| {
            let matches = |note: &&Note| {
                (note.instrument.wave == Wave::Noise) == wave_is_noise
                    && (low..high).contains(&note.pitch)
            };
            notes.iter().filter(matches).count()
        };
        let bars = bar_count(score.chords);
        assert!(count(false, 69, 81) >= bars, "{tune} melody");
        assert!(count(false, 38, 48) >= bars / 2, "{tune} bass");
        assert!(count(true, 0, 128) >= bars, "{tune} percussion");
    }
}

#[test]
fn raccoon_levels_rearrange_the_same_chords_ever_faster() {
    let levels = ["raccoon-gliding", "raccoon-climbing", "raccoon-racing"].map(score);
    for pair in levels.windows(2) {
        assert_eq!(pair[0].chords, pair[1].chords);
        assert!(pair[0].beats_per_minute < pair[1].beats_per_minute);
        assert!(notes(pair[0]).len() < notes(pair[1]).len());
    }
}

#[test]
fn a_backing_is_straight_and_leads_with_a_note_on_every_half_beat() {
    for score in backings() {
        let mut ticks = Vec::new();
        each_pitch(score, &score.parts[0], |tick, _| ticks.push(tick));
        let half_beats = (0..score.ticks()).step_by(TICKS_PER_BEAT / 2);
        assert_eq!((score.swing, ticks), (0.0, half_beats.collect()));
    }
}
