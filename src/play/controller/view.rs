//! What a controller shows.

use std::sync::Arc;

use super::Controller;
use crate::engine::{Game, Speed};
use crate::friends::{Racer, Role, isolated, or_friend};
use crate::games::{Hint, Phase, Track, World};
use crate::play::offer::Courses;
use crate::play::{Outcome, Readout, Stakes};
use crate::scene::{Ghost, Halo};
use crate::sound::Music;

/// For this long a newcomer's first course says how to stay up.
const FIRST_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Ready,
    /// Counting down to play.
    Countdown(u8),
    Playing,
    /// Time runs backwards, and then play goes on.
    Rewinding,
    Paused,
    /// The first moment of Game Over, which ignores presses that were meant for the game.
    Settling,
    Over,
    /// Game Over has made way for the replay, which has the stage.
    Reviewing,
}

impl Screen {
    pub fn phase(self) -> Phase {
        match self {
            Screen::Ready => Phase::Ready,
            Screen::Playing => Phase::Playing,
            Screen::Countdown(_) | Screen::Rewinding | Screen::Paused => Phase::Paused,
            Screen::Settling | Screen::Over | Screen::Reviewing => Phase::Over,
        }
    }

    /// Whether the player's hands are on the game, not on a menu.
    pub fn is_live(self) -> bool {
        matches!(
            self,
            Screen::Countdown(_) | Screen::Playing | Screen::Rewinding
        )
    }

    pub fn shows_result(self) -> bool {
        matches!(self, Screen::Settling | Screen::Over)
    }

    /// Whether the game's keys belong to the game, and not to the browser.
    pub fn takes_controls(self) -> bool {
        self.is_live() || self == Screen::Settling
    }
}

/// Racing the player's own best run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnGhost {
    Unavailable,
    Offered,
    Racing,
}

impl OwnGhost {
    pub(super) fn toggled(self) -> Self {
        match self {
            OwnGhost::Racing => OwnGhost::Offered,
            OwnGhost::Offered | OwnGhost::Unavailable => OwnGhost::Racing,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PracticeView {
    pub speed: Speed,
    /// Whether [`Command::Back`](super::Command::Back) leads to a result.
    pub is_after_result: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunView {
    pub screen: Screen,
    pub track: Track,
    /// For this mode and speed.
    pub best: Option<i32>,
    pub stakes: Stakes,
    /// Whom the player races, and the score to beat. Empty outside a race, and in play.
    pub challenge: String,
    pub own_ghost: OwnGhost,
    /// Whether the bot's demo is switched on, where there is one.
    pub demo: Option<bool>,
    pub is_waiting_for_art: bool,
    pub can_restart: bool,
    pub leads_on: bool,
    /// Whether the page has a ready screen to go back to.
    pub has_menu: bool,
    /// Whether the address chose the course, which is then worth naming.
    pub is_chosen_course: bool,
    /// What to do now, for a player who may not know.
    pub hint: Option<Hint>,
    /// How the last run ended.
    pub outcome: Option<Arc<Outcome>>,
    pub practice: Option<PracticeView>,
    /// How far earlier tries got, in percent, on a course that is yet to be cleared.
    pub furthest: Option<u8>,
    pub has_passed_furthest: bool,
    /// The speed that the player has set, where they have asked for another on Game Over.
    pub usual_speed: Option<Speed>,
    pub needs_frames: bool,
}

/// What to draw.
pub struct Frame<'a> {
    pub world: &'a World,
    pub ghosts: Vec<Ghost<'a>>,
    pub halos: Vec<Halo>,
    /// How far the next tick has come.
    pub fraction: f32,
}

impl Controller {
    pub fn view(&self) -> RunView {
        let is_moving = matches!(
            self.screen,
            Screen::Playing | Screen::Rewinding | Screen::Settling
        );
        RunView {
            screen: self.screen,
            track: self.session.run.track().clone(),
            best: self.best,
            stakes: self.stakes,
            challenge: self.challenge().unwrap_or_default(),
            own_ghost: self.own_ghost,
            demo: self.demo.as_ref().map(|_| self.is_demo_on),
            is_waiting_for_art: self.is_waiting_for_art,
            can_restart: self.can_restart(),
            leads_on: self.leads_on(),
            has_menu: !self.offer.starts_at_once && !self.offer.leads_on,
            is_chosen_course: matches!(self.offer.courses, Courses::One(_))
                && self.offer.daily.is_none(),
            hint: self.hint().filter(|_| self.screen == Screen::Playing),
            outcome: self.outcome.clone(),
            practice: self.practice.map(|practice| PracticeView {
                speed: self.session.speed,
                is_after_result: practice.is_after_result,
            }),
            furthest: self.furthest,
            has_passed_furthest: self.has_passed_furthest,
            usual_speed: self.usual_speed,
            needs_frames: is_moving || self.is_demo_moving(),
        }
    }

    /// What to play. On a Reflex course it changes in every frame, so it is no part of the view.
    pub fn music(&self) -> Option<Music> {
        let (world, pace) = (self.session.run.world(), Some(self.session.pace()));
        world.music(self.screen.phase(), self.session.fraction(), pace)
    }

    pub fn readout(&self) -> &Readout {
        &self.readout
    }

    pub fn frame(&self) -> Frame<'_> {
        if let (Screen::Ready, Some(demo)) = (self.screen, &self.demo) {
            return Frame {
                world: demo.world(),
                ghosts: Vec::new(),
                halos: Vec::new(),
                fraction: demo.fraction(),
            };
        }
        let ghosts = self.session.ghosts().zip(self.ghosts());
        let ghosts = ghosts.filter_map(|(world, (_, racer))| {
            let name = &racer.label;
            Some(Ghost {
                scene: world?.scene(),
                name,
            })
        });
        Frame {
            world: self.session.run.world(),
            ghosts: ghosts.collect(),
            halos: Vec::new(),
            fraction: self.session.fraction(),
        }
    }

    /// The coach warns that one fall ends the run, so it keeps quiet where that is not so.
    fn hint(&self) -> Option<Hint> {
        let world = self.session.run.world();
        let (presses, is_new) = (self.game.controls[0].presses, self.practice.is_none());
        let text = match self.session.awaits_press {
            true => "to fly on",
            false if !self.forgives_falls() || world.awaits_first_press() => {
                return self.coach.hint(world);
            }
            false if is_new && world.status().seconds < FIRST_SECONDS => "Keep flapping to stay up",
            false => return None,
        };
        Some(Hint { presses, text })
    }

    fn challenge(&self) -> Option<String> {
        if self.practice.is_some() {
            return Some("Practice: nothing counts".into());
        }
        let rivals = Vec::from_iter(self.ghosts());
        if rivals.is_empty() && self.screen == Screen::Ready && self.offer.length().is_some() {
            return Some("It lasts one minute".into());
        }
        let to_beat = rivals.iter().map(|(run, _)| run.score()).max();
        let to_beat = to_beat.filter(|_| self.screen != Screen::Playing)?;
        Some(match &rivals[..] {
            [(_, racer)] => format!("Racing {}: {to_beat} to beat", in_sentence(racer)),
            _ => format!("Racing {} ghosts: {to_beat} to beat", rivals.len()),
        })
    }
}

/// Marked, so that a right-to-left name cannot reorder the sentence.
pub(in crate::play) fn in_sentence(racer: &Racer) -> String {
    match racer.role == Role::OwnGhost || racer.label == or_friend("") {
        true => racer.label.to_ascii_lowercase(),
        false => isolated(&racer.label),
    }
}
