//! Game speed.

use serde::{Deserialize, Serialize};

/// How fast ticks pass in real time. The ticks themselves are the same at every speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub enum Speed {
    Half = 50,
    Gentle = 75,
    #[default]
    Normal = 100,
    Brisk = 125,
}

impl From<Speed> for u32 {
    fn from(speed: Speed) -> u32 {
        speed.percent()
    }
}

impl TryFrom<u32> for Speed {
    type Error = &'static str;

    fn try_from(percent: u32) -> Result<Speed, Self::Error> {
        Speed::from_percent(percent).ok_or("not a speed")
    }
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Half, Speed::Gentle, Speed::Normal, Speed::Brisk];

    pub fn percent(self) -> u32 {
        self as u32
    }

    pub fn from_percent(percent: u32) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|speed| speed.percent() == percent)
    }

    pub fn slower(self) -> Option<Speed> {
        Self::ALL.into_iter().rfind(|&speed| speed < self)
    }

    /// The real time that `ticks` take at this speed, as `1:07`.
    pub fn clock(self, ticks: u32) -> String {
        let seconds = self.real_ms(ticks) / 1000;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    /// How many real milliseconds `ticks` take at this speed.
    pub fn real_ms(self, ticks: u32) -> u32 {
        let ticks_per_100_seconds = u64::from(super::units::TICKS_PER_SECOND * self.percent());
        (u64::from(ticks) * 100_000 / ticks_per_100_seconds) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_time_follows_the_speed() {
        assert_eq!(
            Speed::ALL.map(|speed| speed.real_ms(36)),
            [600, 400, 300, 240]
        );
    }
}
