//! Other runs, kept in step with one on the same course.

use crate::engine::Game;
use crate::friends::Racer;
use crate::games::{Playback, Recording, VerifiedRun, World};

/// A run to play beside, and whose it is.
pub type Rival = (VerifiedRun, Racer);

/// Where a course waits for the first press, each ghost's wait is skipped, so that it sets off with
/// the player and both meet the same things at the same time.
#[derive(Default)]
pub(super) struct Ghosts(Vec<Playback>);

impl Ghosts {
    pub fn new(runs: impl IntoIterator<Item = Recording>) -> Self {
        let mut ghosts = Self(runs.into_iter().map(Playback::new).collect());
        ghosts.seek(0, u32::MAX);
        ghosts
    }

    /// As [`Playback::seek`], to a tick of the course.
    pub fn seek(&mut self, course_tick: u32, budget: u32) -> bool {
        let seek = |ghost: &mut Playback| ghost.seek(ghost.start_line() + course_tick, budget);
        self.0
            .iter_mut()
            .map(seek)
            .filter(|&has_arrived| !has_arrived)
            .count()
            == 0
    }

    /// Each one's world, until its run ends.
    pub fn worlds(&self) -> impl Iterator<Item = Option<&World>> {
        let ghosts = self.0.iter();
        ghosts.map(|ghost| (!ghost.is_finished()).then(|| ghost.world()))
    }

    pub fn scores(&self) -> impl Iterator<Item = i32> + Clone {
        self.0.iter().map(|ghost| ghost.world().status().score)
    }
}
