//! The recorded input of a run.

use super::Input;

/// One [`Input`] for each tick played, stored as the ticks at which it changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape {
    changes: Vec<(u32, Input)>,
    ticks: u32,
}

impl Tape {
    /// Appends `input` for the next `ticks` ticks.
    pub fn push(&mut self, input: Input, ticks: u32) {
        let last = self.changes.last().map_or(Input::IDLE, |&(_, last)| last);
        if ticks > 0 && input != last {
            self.changes.push((self.ticks, input));
        }
        self.ticks += ticks;
    }

    /// Drops all from `tick` on.
    pub fn cut_at(&mut self, tick: u32) {
        let kept = self.changes.partition_point(|&(start, _)| start < tick);
        self.changes.truncate(kept);
        self.ticks = self.ticks.min(tick);
    }

    /// The length in ticks.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Each tick at which the input changed, with the new input. Before the first it is idle.
    pub fn changes(&self) -> &[(u32, Input)] {
        &self.changes
    }

    /// The input at `tick`, or `None` past the end.
    pub fn at(&self, tick: u32) -> Option<Input> {
        let begun = self.changes.partition_point(|&(start, _)| start <= tick);
        let input = self.changes[..begun]
            .last()
            .map_or(Input::IDLE, |&(_, input)| input);
        (tick < self.ticks).then_some(input)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_back_each_tick_and_stores_only_changes() {
        let inputs = [
            Input::IDLE,
            Input::TAP,
            Input::TAP,
            Input::IDLE,
            Input::IDLE,
        ];
        let mut tape = Tape::default();
        inputs.iter().for_each(|&input| tape.push(input, 1));
        assert_eq!(
            Vec::from_iter((0..).map_while(|tick| tape.at(tick))),
            inputs
        );
        assert_eq!(tape.changes(), [(1, Input::TAP), (3, Input::IDLE)]);
    }
}
