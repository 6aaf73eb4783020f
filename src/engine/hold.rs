//! The timing of a press-and-hold, with no clock of its own.

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Idle,
    Holding {
        held_ms: f64,
    },
    /// Activated, and waiting for the release so that one hold activates once.
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    duration_ms: f64,
    state: State,
}

impl Hold {
    pub fn new(duration_ms: f64) -> Self {
        Self {
            duration_ms,
            state: State::Idle,
        }
    }

    /// The key went down. Pressing again while it is down changes nothing.
    pub fn press(&mut self) {
        if self.state == State::Idle {
            self.state = State::Holding { held_ms: 0.0 };
        }
    }

    /// The key came up, or can no longer be seen.
    pub fn release(&mut self) {
        self.state = State::Idle;
    }

    /// Lets time pass. Returns true at the one moment when the hold completes.
    pub fn advance(&mut self, elapsed_ms: f64) -> bool {
        let State::Holding { held_ms } = self.state else {
            return false;
        };
        let held_ms = held_ms + elapsed_ms;
        let complete = held_ms >= self.duration_ms;
        self.state = if complete {
            State::Spent
        } else {
            State::Holding { held_ms }
        };
        complete
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        match self.state {
            State::Idle => 0.0,
            State::Holding { held_ms } => held_ms / self.duration_ms.max(1.0),
            State::Spent => 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed() -> Hold {
        let mut hold = Hold::new(1000.0);
        hold.press();
        hold
    }

    #[test]
    fn holding_for_the_duration_activates_once() {
        let mut hold = pressed();
        assert!(!hold.advance(999.0));
        assert!(hold.advance(1.0));
        hold.press();
        assert!(!hold.advance(5000.0));
    }

    #[test]
    fn releasing_early_cancels() {
        let mut hold = pressed();
        hold.advance(900.0);
        hold.release();
        assert!(!hold.advance(5000.0));
        assert_eq!(hold.progress(), 0.0);
        hold.press();
        assert!(!hold.advance(900.0), "a new hold starts from nothing");
    }

    #[test]
    fn progress_runs_from_zero_to_one() {
        let mut hold = pressed();
        assert_eq!(hold.progress(), 0.0);
        hold.advance(250.0);
        hold.press();
        assert_eq!(hold.progress(), 0.25);
        hold.advance(9000.0);
        assert_eq!(hold.progress(), 1.0);
    }
}
