//! The two files of each of the Trail's courses, and what a page makes of them.

use super::Stop;
use crate::games::{Recording, Track, VerifiedRun, read_design};

impl Stop {
    /// Relative to the site's root.
    pub fn course_file(&self) -> String {
        format!("trail/{}.course", self.slug)
    }

    /// One link code to a line, from bronze up.
    pub fn ghosts_file(&self) -> String {
        format!("trail/{}.ghosts", self.slug)
    }

    /// Its track and its ghosts, given the text of both files, or what is wrong with the course's. A course
    /// that is being edited is no longer the one that the ghosts flew, so it goes without them.
    pub fn read(&self, course: &str, ghosts: &str) -> Result<(Track, Vec<VerifiedRun>), String> {
        // Some hosts answer every unknown address with their home page.
        if course
            .trim_start_matches(['\u{feff}', ' ', '\r', '\n'])
            .starts_with('<')
        {
            return Err(format!(
                "The site sent a web page in place of {}.",
                self.course_file()
            ));
        }
        let design = read_design(course).map_err(|why| format!("{}: {why}", self.course_file()))?;
        let track = Track::designed(design).map_err(|why| why.to_string())?;
        let ghosts = ghosts
            .lines()
            .filter_map(|code| Recording::decode(code).ok());
        let ghosts = ghosts
            .filter(|ghost| ghost.track == track)
            .map(Recording::verify)
            .collect();
        Ok((track, ghosts))
    }
}
