//! Which rules a run is played under.

/// A version of the rules and their tuning. Released versions never change, so links keep playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    V1 = 1,
}

impl Rules {
    pub const CURRENT: Rules = Rules::V1;

    pub fn from_number(number: u8) -> Option<Self> {
        (number == 1).then_some(Rules::V1)
    }
}
