use super::score;
use crate::sound::sequencer::Sequencer;
use crate::sound::{Note, Score};

/// The notes handed out by a timer that fires every `period_ms` over the given milliseconds.
fn run(sequencer: &mut Sequencer, from_ms: u32, to_ms: u32, period_ms: usize) -> Vec<Note> {
    let mut notes = Vec::new();
    for now_ms in (from_ms..=to_ms).step_by(period_ms) {
        sequencer.advance(f64::from(now_ms) / 1000.0, &mut |note| notes.push(note));
    }
    notes
}

fn straight_through(tune: &'static Score, to_ms: u32) -> Vec<Note> {
    run(&mut Sequencer::new(tune), 0, to_ms, 50)
}

fn from_beat(mut notes: Vec<Note>, tune: &'static Score, beat: f64) -> Vec<Note> {
    let start = Sequencer::LEAD_IN + beat * tune.beat_seconds();
    notes.retain(|note| note.start > start - 1e-6);
    notes
}

/// Asserts that the first 20 notes are the same but for a shift in time.
#[track_caller]
fn assert_same_music(left: &[Note], right: &[Note]) {
    let shift = right[0].start - left[0].start;
    for (left, right) in left[..20].iter().zip(&right[..20]) {
        assert_eq!(
            (left.pitch, left.instrument),
            (right.pitch, right.instrument)
        );
        assert!((left.start + shift - right.start).abs() < 1e-6);
    }
}

#[test]
fn timing_does_not_depend_on_the_timer() {
    let slow = run(&mut Sequencer::new(score("coin-rush")), 0, 10_000, 250);
    assert_eq!(slow, straight_through(score("coin-rush"), 10_000));
}

#[test]
fn the_tenth_pass_starts_on_time() {
    let tune = score("splash");
    let notes = straight_through(tune, 370_000);
    let tenth = from_beat(notes.clone(), tune, 9.0 * 64.0);
    assert!((tenth[0].start - notes[0].start - 9.0 * tune.seconds()).abs() < 1e-6);
    assert_same_music(&notes, &tenth);
}

#[test]
fn a_stall_skips_the_notes_it_missed_and_keeps_the_beat() {
    let mut sequencer = Sequencer::new(score("reflex"));
    run(&mut sequencer, 0, 1000, 50);
    let mut expected = straight_through(score("reflex"), 8000);
    expected.retain(|note| note.start >= 6.0);
    assert_eq!(run(&mut sequencer, 6000, 8000, 50), expected);
}

#[test]
fn a_stopped_tune_goes_on_from_the_beat_that_was_sounding() {
    let tune = score("reflex");
    let mut sequencer = Sequencer::new(tune);
    // Beat 5 lasts from 2.64 s to 3.15 s, so the look-ahead is already into beat 6.
    run(&mut sequencer, 0, 3000, 50);
    sequencer.stop(3.0);
    let resumed = run(&mut sequencer, 60_000, 65_000, 50);
    assert_same_music(
        &resumed,
        &from_beat(straight_through(tune, 9000), tune, 5.0),
    );
}

#[test]
fn a_new_raccoon_level_joins_on_the_next_beat() {
    let [first, second] = ["raccoon-gliding", "raccoon-climbing"].map(score);
    let mut sequencer = Sequencer::new(first);
    // The look-ahead stops a quarter of the way into beat 4.
    run(&mut sequencer, 0, 2000, 50);
    assert!(sequencer.join(second));
    let joined = from_beat(run(&mut sequencer, 2050, 9000, 50), first, 5.0);
    let beat = (joined[0].start - Sequencer::LEAD_IN) / first.beat_seconds();
    assert!((beat - 5.0).abs() < 1e-6);
    assert_same_music(
        &joined,
        &from_beat(straight_through(second, 9000), second, 5.0),
    );
}

#[test]
fn another_piece_does_not_join() {
    assert!(!Sequencer::new(score("reflex")).join(score("game-over")));
}
