//! A tape as two channels, steering and action, each a list of spans of unchanging input.
//!
//! The two hands keep their own rhythms, so each channel is more predictable than their mixture.

use super::DecodeError;
use super::coder::{Odds, Reader, Writer};
use crate::engine::{Input, Tape};

const STEERING_BITS: u32 = 2;
const ACTION_BITS: u32 = 4;
const STATES: usize = 1 << ACTION_BITS;
/// A span of 2ⁿ ticks or more has magnitude n. One hour has 18.
const MAGNITUDES: usize = 19;

/// A channel stays in `state` until tick `end`.
#[derive(Clone, Copy)]
struct Span {
    state: u8,
    end: u32,
}

fn steering(input: Input) -> u8 {
    u8::from(input.right) << 1 | u8::from(input.left)
}

fn action(input: Input) -> u8 {
    input.presses.min(Input::MAX_PRESSES) << 1 | u8::from(input.held)
}

fn input(steering: u8, action: u8) -> Option<Input> {
    let presses = action >> 1;
    (presses <= Input::MAX_PRESSES).then_some(Input {
        left: steering & 1 != 0,
        right: steering & 2 != 0,
        presses,
        held: action & 1 != 0,
    })
}

pub fn write(writer: &mut Writer, tape: &Tape) {
    write_channel(writer, tape, STEERING_BITS, steering);
    write_channel(writer, tape, ACTION_BITS, action);
}

pub fn read(reader: &mut Reader, ticks: u32) -> Result<Tape, DecodeError> {
    let mut steering = &read_channel(reader, ticks, STEERING_BITS)?[..];
    let mut action = &read_channel(reader, ticks, ACTION_BITS)?[..];
    let mut tape = Tape::default();
    while let ([steer, ..], [act, ..]) = (steering, action) {
        let end = steer.end.min(act.end);
        let input = input(steer.state, act.state).ok_or(DecodeError::Damaged)?;
        tape.push(input, end - tape.ticks());
        steering = &steering[usize::from(steer.end == end)..];
        action = &action[usize::from(act.end == end)..];
    }
    Ok(tape)
}

fn write_channel(writer: &mut Writer, tape: &Tape, state_bits: u32, state_of: fn(Input) -> u8) {
    let mut model = Model::new(state_bits);
    let (mut start, mut state) = (0, state_of(Input::IDLE));
    for &(tick, input) in tape.changes() {
        if state_of(input) != state {
            model.write_span(writer, state, tick - start);
            (start, state) = (tick, state_of(input));
        }
    }
    model.write_span(writer, state, tape.ticks() - start);
}

/// Every span lasts at least a tick, so `ticks` bounds both the work and the memory.
fn read_channel(
    reader: &mut Reader,
    ticks: u32,
    state_bits: u32,
) -> Result<Vec<Span>, DecodeError> {
    let mut model = Model::new(state_bits);
    let mut spans = Vec::new();
    let mut end = 0;
    while end < ticks {
        let (state, length) = model.read_span(reader)?;
        end += length;
        spans.push(Span { state, end });
    }
    (end == ticks).then_some(spans).ok_or(DecodeError::Damaged)
}

/// What a channel has shown so far of the player's habits.
struct Model {
    state_bits: u32,
    /// The last two states, four bits each. Left, nothing is usually followed by right.
    history: u8,
    /// For each history, a binary tree over the next state, with its root at 1.
    states: Vec<[Odds; STATES]>,
    /// For each state.
    lengths: Vec<LengthOdds>,
}

#[derive(Clone, Default)]
struct LengthOdds {
    exceeds_magnitude: [Odds; MAGNITUDES],
    /// For each magnitude, the bit after the leading one.
    upper_half: [Odds; MAGNITUDES],
    /// A 60 Hz screen takes input on every second tick, which all but decides the last bit.
    odd: Odds,
}

impl LengthOdds {
    /// The odds of the bit at `place`, for the bits that are worth learning.
    fn of_bit(&mut self, magnitude: usize, place: usize) -> Option<&mut Odds> {
        if place + 1 == magnitude {
            Some(&mut self.upper_half[magnitude])
        } else {
            (place == 0).then_some(&mut self.odd)
        }
    }
}

impl Model {
    fn new(state_bits: u32) -> Self {
        Self {
            state_bits,
            history: 0,
            states: vec![Default::default(); STATES * STATES],
            lengths: vec![LengthOdds::default(); STATES],
        }
    }

    fn write_span(&mut self, writer: &mut Writer, state: u8, length: u32) {
        let Some(magnitude) = length.checked_ilog2().map(|log| log as usize) else {
            return;
        };
        let tree = &mut self.states[usize::from(self.history)];
        let leaf = 1 << self.state_bits | usize::from(state);
        for place in (0..self.state_bits).rev() {
            writer.bit(leaf >> place & 1 == 1, &mut tree[leaf >> (place + 1)]);
        }

        let odds = self.enter(state);
        for step in 0..=magnitude {
            writer.bit(step < magnitude, &mut odds.exceeds_magnitude[step]);
        }
        for place in (0..magnitude).rev() {
            let even = &mut Odds::default();
            let odds = odds.of_bit(magnitude, place).unwrap_or(even);
            writer.bit(length >> place & 1 == 1, odds);
        }
    }

    fn read_span(&mut self, reader: &mut Reader) -> Result<(u8, u32), DecodeError> {
        let tree = &mut self.states[usize::from(self.history)];
        let mut node = 1;
        for _ in 0..self.state_bits {
            node = node << 1 | usize::from(reader.bit(&mut tree[node])?);
        }
        let state = (node - (1 << self.state_bits)) as u8;

        let odds = self.enter(state);
        let mut magnitude = 0;
        while reader.bit(&mut odds.exceeds_magnitude[magnitude])? {
            magnitude += 1;
            if magnitude == MAGNITUDES {
                return Err(DecodeError::Damaged);
            }
        }
        let mut length = 1;
        for place in (0..magnitude).rev() {
            let even = &mut Odds::default();
            let odds = odds.of_bit(magnitude, place).unwrap_or(even);
            length = length << 1 | u32::from(reader.bit(odds)?);
        }
        Ok((state, length))
    }

    /// Notes that the channel is now in `state`, and gives the odds of how long it stays.
    fn enter(&mut self, state: u8) -> &mut LengthOdds {
        self.history = self.history << ACTION_BITS | state;
        &mut self.lengths[usize::from(state)]
    }
}
