//! What a player has achieved: their records, the Daily and the Trail.

pub mod daily;
mod records;
pub mod trail;
mod tries;

pub(crate) use records::Best;
pub use records::{Attainment, Category, Record};
pub use tries::Tries;

use crate::games::{CourseId, Medal, VerifiedRun};

/// What `run` earns. Of designed courses only the Trail's have medals, and only for a clear.
pub fn medal_of(run: &VerifiedRun) -> Option<Medal> {
    match run.track().id().course {
        CourseId::Seeded { mode, .. } => mode.medal(run.score()),
        CourseId::Designed { fingerprint, .. } => {
            let stop = trail::stop_of(fingerprint).filter(|_| run.is_cleared())?;
            stop.medal(run.score())
        }
    }
}
