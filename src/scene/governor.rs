//! Lowers the picture's quality on a device whose frames come late. Only decoration goes: play
//! looks the same at every quality, but for its sharpness.

/// Later than the device's own pace by this many seconds, a frame has missed a refresh.
const LATENESS: f32 = 0.008;
/// Frames that come quicker than this are quick enough.
const SMOOTH_PACE: f32 = 1.0 / 60.0;
/// A longer frame is an interruption, which less drawing would not cure.
const STALL: f32 = 0.25;
/// It sheds when this many frames are late within [`WINDOW`] frames, which is one in thirty.
const LATE_FRAMES: usize = 4;
const WINDOW: u32 = 120;
/// Within this many, they show a device that one step down would not help.
const STRUGGLING_WINDOW: u32 = 16;
/// These first frames at any quality pay for making its bitmaps, so they say little about it.
const SETTLING_FRAMES: u32 = 8;
/// After this many frames in a row on time, the next run tries a higher quality.
const TRUSTED_FRAMES: u32 = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    Lowest,
    Low,
    Medium,
    #[default]
    Full,
}

impl Quality {
    /// The canvas's pixels to a CSS pixel, where it has `full` at best. It is never under half of
    /// that, and only the low qualities blur an ordinary screen.
    pub fn pixel_ratio(self, full: f64) -> f64 {
        let (share, least) = match self {
            Quality::Full => (1.0, 1.0),
            Quality::Medium => (0.75, 1.0),
            Quality::Low => (0.5, 0.75),
            Quality::Lowest => (0.5, 0.5),
        };
        (full * share).max(least).min(full)
    }

    /// How many of a burst of `count` particles fly.
    pub(super) fn particles(self, count: u32) -> u32 {
        match self {
            Quality::Full => count,
            Quality::Medium => count.div_ceil(2),
            Quality::Low | Quality::Lowest => 0,
        }
    }
}

/// Within a run the quality only falls, so it cannot flicker.
#[derive(Default)]
pub(super) struct Governor {
    quality: Quality,
    /// The best that two frames in a row have kept to. A screen held at 30 Hz is slow, not late.
    pace: Option<f32>,
    last_seconds: Option<f32>,
    /// Since the quality last changed.
    frames: u32,
    /// The numbers of the latest late frames.
    late: Vec<u32>,
}

impl Governor {
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Takes the length of a frame.
    pub fn observe(&mut self, seconds: f32) {
        if seconds <= 0.0 || seconds > STALL {
            return;
        }
        let Some(last) = self.last_seconds.replace(seconds) else {
            return;
        };
        let kept = seconds.max(last).max(SMOOTH_PACE);
        let pace = *self
            .pace
            .insert(self.pace.map_or(kept, |pace| pace.min(kept)));
        self.frames += 1;
        if seconds > pace + LATENESS && self.frames > SETTLING_FRAMES {
            self.late.retain(|late| self.frames - late < WINDOW);
            self.late.push(self.frames);
            if self.late.len() == LATE_FRAMES {
                let is_struggling = self.frames - self.late[0] < STRUGGLING_WINDOW;
                self.change_to(match (self.quality, is_struggling) {
                    (Quality::Full, false) => Quality::Medium,
                    (Quality::Full, true) | (Quality::Medium, false) => Quality::Low,
                    _ => Quality::Lowest,
                });
            }
        }
    }

    /// Call when the picture cuts to another run.
    pub fn cut(&mut self) {
        if self.frames - self.late.last().unwrap_or(&0) >= TRUSTED_FRAMES {
            self.change_to(match self.quality {
                Quality::Lowest => Quality::Low,
                Quality::Low => Quality::Medium,
                Quality::Medium | Quality::Full => Quality::Full,
            });
        }
    }

    fn change_to(&mut self, quality: Quality) {
        (self.quality, self.frames) = (quality, 0);
        self.late.clear();
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::Quality::*;
    use super::*;

    const REFRESH: f32 = 1.0 / 60.0;

    /// Plays `frames` of `pace` seconds, of which one in every `period` takes `late` instead.
    fn play(
        governor: &mut Governor,
        frames: u32,
        pace: f32,
        (period, late): (u32, f32),
    ) -> Quality {
        for frame in 1..=frames {
            governor.observe(if frame % period == 0 { late } else { pace });
        }
        governor.quality()
    }

    fn after_a_minute(pace: f32, lateness: (u32, f32)) -> Quality {
        play(
            &mut Governor::default(),
            (60.0 / pace) as u32,
            pace,
            lateness,
        )
    }

    #[test]
    fn an_even_pace_sheds_nothing_on_any_screen() {
        for hertz in [30.0, 50.0, 60.0, 144.0] {
            assert_eq!(
                after_a_minute(1.0 / hertz, (2, 1.1 / hertz)),
                Full,
                "{hertz}"
            );
        }
    }

    #[test]
    fn rare_late_frames_stalls_and_a_fast_screens_slips_shed_nothing() {
        assert_eq!(after_a_minute(REFRESH, (50, 2.0 * REFRESH)), Full);
        assert_eq!(after_a_minute(REFRESH, (5, 1.0)), Full);
        assert_eq!(after_a_minute(REFRESH / 2.0, (3, REFRESH)), Full);
    }

    #[test]
    fn one_late_frame_in_twenty_sheds_at_60_hz_and_at_30() {
        for pace in [REFRESH, 2.0 * REFRESH] {
            assert_eq!(after_a_minute(pace, (20, pace + REFRESH)), Lowest);
        }
    }

    #[test]
    fn it_sheds_a_step_at_a_time_until_the_device_keeps_up() {
        let mut governor = Governor::default();
        let mut second = |period| play(&mut governor, 60, REFRESH, (period, 2.0 * REFRESH));
        assert_eq!([15, 15, 99, 99].map(&mut second), [Medium, Low, Low, Low]);
    }

    #[test]
    fn a_struggling_device_is_at_the_lowest_within_a_second() {
        let lateness = (3, 2.0 * REFRESH);
        assert_eq!(
            play(&mut Governor::default(), 45, REFRESH, lateness),
            Lowest
        );
    }

    #[test]
    fn only_a_run_that_ended_smoothly_wins_a_step_back_for_the_next() {
        let mut governor = Governor::default();
        play(&mut governor, 600, REFRESH, (4, 2.0 * REFRESH));
        let after_run = |period| {
            let during = play(&mut governor, 1200, REFRESH, (period, 2.0 * REFRESH));
            governor.cut();
            (during, governor.quality())
        };
        assert_eq!(
            [200, 9999, 9999].map(after_run),
            [(Lowest, Lowest), (Lowest, Low), (Low, Medium)]
        );
    }

    #[test]
    fn a_dense_screen_loses_pixels_sooner_than_an_ordinary_one() {
        let ratios = |full| [Full, Medium, Low, Lowest].map(|it| it.pixel_ratio(full));
        assert_eq!(ratios(2.0), [2.0, 1.5, 1.0, 1.0]);
        assert_eq!(ratios(1.0), [1.0, 1.0, 0.75, 0.5]);
        assert_eq!(ratios(0.5), [0.5; 4]);
    }

    proptest! {
        #![proptest_config(crate::engine::testing::seeded(100))]

        #[test]
        fn within_a_run_the_quality_never_rises(refreshes in vec(0u8..4, 0..600)) {
            let mut governor = Governor::default();
            for count in refreshes {
                let before = governor.quality();
                governor.observe(f32::from(count) * REFRESH);
                prop_assert!(governor.quality() <= before);
            }
        }
    }
}
