//! What can be played, and the changes from one piece to the next.

use std::sync::Arc;

use super::accompanist::{Accompanist, Lead, Pulse};
use super::instrument::Note;
use super::score::Score;
use super::scores;
use super::sequencer::Sequencer;

#[derive(Clone, Debug, PartialEq)]
pub enum Music {
    Loop(&'static Score),
    /// In time with a course, as it stands in this frame.
    Along(Arc<dyn Lead>, Pulse),
}

impl Music {
    pub const SPLASH: Self = Self::Loop(&scores::SPLASH);
    pub const SHOWDOWN: Self = Self::Loop(&scores::SHOWDOWN);
    pub const GAME_OVER: Self = Self::Loop(&scores::GAME_OVER);
    /// In place of Game Over's, when a course is cleared.
    pub const CLEARED: Self = Self::Loop(&scores::CLEARED);
    /// For the end of the Trail.
    pub const ENDING: Self = Self::Loop(&scores::ENDING);
}

/// Hands out the notes of whatever music it was last given.
#[derive(Default)]
pub struct Conductor(Option<Performer>);

enum Performer {
    Loop(Sequencer),
    Along(Accompanist),
}

impl Conductor {
    /// Turns to `music`, and says whether the notes already handed out still belong.
    pub fn turn_to(&mut self, music: &Music, now: f64) -> bool {
        let carries_on = match (&mut self.0, music) {
            (Some(Performer::Loop(sequencer)), Music::Loop(score)) => sequencer.join(score),
            (Some(Performer::Along(accompanist)), Music::Along(lead, pulse)) => {
                accompanist.follow(lead, *pulse, now)
            }
            _ => false,
        };
        if !carries_on {
            self.0 = Some(match music {
                Music::Loop(score) => Performer::Loop(Sequencer::new(score)),
                Music::Along(lead, pulse) => {
                    Performer::Along(Accompanist::new(lead.clone(), *pulse, now))
                }
            });
        }
        carries_on
    }

    /// Plays the notes due within the look-ahead, starting if stopped.
    pub fn advance(&mut self, now: f64, play: &mut dyn FnMut(Note)) {
        match &mut self.0 {
            Some(Performer::Loop(sequencer)) => sequencer.advance(now, play),
            Some(Performer::Along(accompanist)) => accompanist.advance(now, play),
            None => {}
        }
    }

    pub fn stop(&mut self, now: f64) {
        match &mut self.0 {
            Some(Performer::Loop(sequencer)) => sequencer.stop(now),
            Some(Performer::Along(accompanist)) => accompanist.stop(),
            None => {}
        }
    }
}
