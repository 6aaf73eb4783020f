//! The two files of each of the Trail's courses, and what a page makes of them.

use super::Stop;
use crate::games::Track;
use crate::games::read_design;
use crate::link::Recording;
use crate::play::{Offer, Rival};

impl Stop {
    /// Relative to the site's root.
    pub fn course_file(&self) -> String {
        format!("trail/{}.course", self.slug)
    }

    /// One link code to a line, from bronze up.
    pub fn ghosts_file(&self) -> String {
        format!("trail/{}.ghosts", self.slug)
    }

    /// What to play, given the text of both files, or what is wrong with the course's. A course
    /// that is being edited is no longer the one that the ghosts flew, so it goes without them.
    pub fn offer(&self, course: &str, ghosts: &str) -> Result<Offer, String> {
        let design = read_design(course).map_err(|why| format!("{}: {why}", self.course_file()))?;
        let track = Track::designed(design).map_err(|why| why.to_string())?;
        let ghost = |(code, score)| {
            let replay = Recording::decode(code)
                .ok()
                .filter(|it| it.track == track)?;
            Some(Rival {
                replay,
                score,
                is_own: false,
            })
        };
        let pacers = ghosts.lines().zip(self.medals).filter_map(ghost).collect();
        Ok(Offer::trail(track, pacers))
    }
}
