//! Which music a run has, and the changes from one piece to the next.

use std::sync::Arc;

use super::accompanist::{Accompanist, Pulse};
use super::instrument::Note;
use super::sequencer::Sequencer;
use super::theme::Theme;
use super::tune::Tune;
use crate::engine::Game;
use crate::engine::units::seconds;
use crate::games::reflex::Rhythm;
use crate::games::{Phase, World};

#[derive(Clone, Debug, PartialEq)]
pub enum Music {
    Loop(Theme),
    /// A Reflex course, as it stands in this frame.
    Along(Arc<Rhythm>, Pulse),
}

impl From<Theme> for Music {
    fn from(theme: Theme) -> Self {
        Self::Loop(theme)
    }
}

impl From<Tune> for Music {
    fn from(tune: Tune) -> Self {
        Self::Loop(tune.into())
    }
}

impl Music {
    /// What a designed course plays in `phase`. Elsewhere it is `usual`. `fraction` is how far the
    /// next tick has come, and `pace` is game time for each unit of real time, unless it stands still.
    pub fn during(
        phase: Phase,
        usual: Option<Tune>,
        world: &World,
        fraction: f32,
        pace: Option<f64>,
    ) -> Option<Music> {
        let theme = match (world.journey(), phase, world) {
            (Some(journey), Phase::Over, _) if journey.is_cleared => Theme::Cleared,
            (Some(journey), Phase::Playing, _) if journey.is_showdown => Theme::Showdown,
            (Some(journey), Phase::Playing, World::CoinRush(_)) => Theme::CoinRush(journey.land),
            (Some(journey), Phase::Playing, World::Raccoon(_)) => Theme::Tune(Tune::Raccoon {
                level: journey.land as u8 + 1,
            }),
            (Some(_), Phase::Playing, World::Reflex(game)) => {
                let rhythm = game.rhythm()?;
                let ticks = f64::from(game.ticks()) + f64::from(fraction);
                let beats_a_minute = f64::from(rhythm.pace);
                let pulse = Pulse {
                    beats: ticks * beats_a_minute / f64::from(seconds(60)),
                    beat_seconds: 60.0 / (beats_a_minute * pace?),
                };
                return Some(Self::Along(rhythm.clone(), pulse));
            }
            _ => usual?.into(),
        };
        Some(theme.into())
    }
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
            (Some(Performer::Loop(sequencer)), Music::Loop(theme)) => sequencer.join(*theme),
            (Some(Performer::Along(accompanist)), Music::Along(rhythm, pulse)) => {
                accompanist.follow(rhythm, *pulse, now)
            }
            _ => false,
        };
        if !carries_on {
            self.0 = Some(match music {
                Music::Loop(theme) => Performer::Loop(Sequencer::new(*theme)),
                Music::Along(rhythm, pulse) => {
                    Performer::Along(Accompanist::new(rhythm.clone(), *pulse, now))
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
