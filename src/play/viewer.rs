//! Plays a replay for watching. It has no way to reach the records.

use super::ghosts::Ghosts;
use super::{Frame, Readout, Request, Rival};
use crate::engine::units::seconds;
use crate::engine::{Clock, Game};
use crate::friends::Place;
use crate::games::{Phase, Playback, PrizeId, Recording, describe};
use crate::scene::{Ghost, Halo};
use crate::sound::Music;

/// Three minutes of play. Simulating more takes several slices, with the page alive in between.
pub const TICKS_PER_SLICE: u32 = seconds(180);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerCommand {
    /// Plays on, or from the beginning once it has ended.
    Play,
    Pause,
    Seek(u32),
    /// The scrubber was taken hold of, or let go. While it is held, the replay waits.
    Scrubbing(bool),
    /// In percent of the speed that the run was played at.
    SetRate(u32),
    /// Whether the stage can be shown. Nothing is played unseen.
    ArtReady(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ViewerView {
    pub phase: Phase,
    /// The tick on screen, or the one being sought.
    pub tick: u32,
    pub rate_percent: u32,
    pub needs_frames: bool,
}

pub struct Viewer {
    playback: Playback,
    ghosts: Ghosts,
    ghost_names: Vec<String>,
    /// The prizes to ring, in order.
    ringed: Vec<PrizeId>,
    /// It pauses at this tick, unless it has been moved by then.
    pub(super) pauses_at: Option<u32>,
    phase: Phase,
    sought: Option<u32>,
    is_scrubbing: bool,
    has_art: bool,
    rate_percent: u32,
    clock: Clock,
    readout: Readout,
}

impl Viewer {
    pub fn new(replay: Recording) -> Self {
        let mut viewer = Self {
            playback: Playback::new(replay),
            ghosts: Ghosts::default(),
            ghost_names: Vec::new(),
            ringed: Vec::new(),
            pauses_at: None,
            phase: Phase::Ready,
            sought: None,
            is_scrubbing: false,
            has_art: false,
            rate_percent: 100,
            clock: Clock::default(),
            readout: Readout::default(),
        };
        viewer.catch_up();
        viewer
    }

    /// With `rivals` as ghosts, and a ring around each of `ringed`, which are in order.
    pub(super) fn among(replay: Recording, rivals: &[Rival], ringed: Vec<PrizeId>) -> Self {
        Self {
            ghosts: Ghosts::new(rivals.iter().map(|(run, _)| run.recording().clone())),
            ghost_names: Vec::from_iter(rivals.iter().map(|(_, racer)| racer.label.clone())),
            ringed,
            ..Self::new(replay)
        }
    }

    pub fn handle(&mut self, command: ViewerCommand) -> Vec<Request> {
        let mut requests = Vec::new();
        match command {
            ViewerCommand::Play => {
                if self.phase == Phase::Over {
                    requests = self.handle(ViewerCommand::Seek(0));
                }
                self.phase = Phase::Playing;
            }
            ViewerCommand::Pause if self.phase == Phase::Playing => self.phase = Phase::Paused,
            ViewerCommand::Pause => {}
            ViewerCommand::Seek(tick) => {
                self.pauses_at = None;
                self.sought = Some(tick.min(self.playback.recording().tape.ticks()));
                if self.phase != Phase::Playing {
                    self.phase = Phase::Paused;
                }
                requests.push(Request::ClearStage);
            }
            ViewerCommand::Scrubbing(is_held) => self.is_scrubbing = is_held,
            ViewerCommand::SetRate(percent) => self.rate_percent = percent,
            ViewerCommand::ArtReady(has_art) => self.has_art = has_art,
        }
        self.catch_up();
        requests
    }

    pub fn advance(&mut self, elapsed_ms: f64) -> Vec<Request> {
        let mut events = Vec::new();
        if let Some(tick) = self.sought {
            // The ghosts share a slice, so that a race costs a frame no more than two runs do.
            let share = TICKS_PER_SLICE / self.ghost_names.len().max(1) as u32;
            let has_arrived = self.playback.seek(tick, TICKS_PER_SLICE);
            if self.ghosts.seek(self.playback.course_tick(), share) && has_arrived {
                self.sought = None;
            }
        } else if let Some(pace) = self.pace() {
            for _ in 0..self.clock.advance(elapsed_ms, pace) {
                self.playback.step(&mut events);
                if self
                    .pauses_at
                    .take_if(|&mut tick| tick <= self.playback.tick())
                    .is_some()
                {
                    self.phase = Phase::Paused;
                    break;
                }
            }
            self.ghosts.seek(self.playback.course_tick(), u32::MAX);
        }
        events.iter().for_each(|&event| self.readout.observe(event));
        self.catch_up();
        events
            .into_iter()
            .flat_map(Request::seen_and_heard)
            .collect()
    }

    pub fn view(&self) -> ViewerView {
        ViewerView {
            phase: self.phase,
            tick: self.sought.unwrap_or(self.playback.tick()),
            rate_percent: self.rate_percent,
            needs_frames: self.sought.is_some() || self.pace().is_some(),
        }
    }

    /// What to play. On a Reflex course it changes in every frame.
    pub fn music(&self) -> Option<Music> {
        let (world, fraction) = (self.playback.world(), self.clock.fraction());
        world.music(self.phase, fraction, self.pace())
    }

    pub fn readout(&self) -> &Readout {
        &self.readout
    }

    pub fn frame(&self) -> Frame<'_> {
        let (world, mut prizes) = (self.playback.world(), Vec::new());
        if !self.ringed.is_empty() {
            world.list_prizes(&mut prizes);
        }
        let ringed = prizes
            .iter()
            .filter(|it| self.ringed.binary_search(&it.id).is_ok());
        let halos = ringed.map(|prize| Halo {
            at: prize.at,
            velocity: prize.velocity,
            radius: prize.radius,
        });
        let ghosts = self.ghosts.worlds().zip(&self.ghost_names);
        let ghosts = ghosts.filter_map(|(world, name)| {
            Some(Ghost {
                scene: world?.scene(),
                name,
            })
        });
        Frame {
            world,
            ghosts: ghosts.collect(),
            halos: halos.collect(),
            fraction: self.clock.fraction(),
        }
    }

    /// Game time for each unit of real time, or `None` while the replay stands still.
    fn pace(&self) -> Option<f64> {
        let is_moving = self.phase == Phase::Playing
            && self.has_art
            && !self.is_scrubbing
            && self.sought.is_none();
        let speed = self.playback.recording().track.speed;
        is_moving.then(|| f64::from(self.rate_percent * speed.percent()) / 10_000.0)
    }

    fn catch_up(&mut self) {
        let is_at_rest = self.sought.is_none() && !self.is_scrubbing;
        if is_at_rest && self.playback.is_finished() && self.phase != Phase::Ready {
            self.phase = Phase::Over;
        }
        let game = describe(self.playback.world().kind());
        self.readout
            .follow(game, self.playback.world(), self.pace());
        let (score, others) = (
            self.playback.world().status().score,
            Vec::from_iter(self.ghosts.scores()),
        );
        self.readout.place = (!others.is_empty()).then(|| Place::among(score, &others));
    }
}

#[cfg(test)]
mod tests {
    use super::ViewerCommand::*;
    use super::*;
    use crate::engine::{Input, Tape};
    use crate::games::{Mode, Track};

    /// Ten seconds of Coin Rush, playing.
    fn watching() -> Viewer {
        let mut tape = Tape::default();
        tape.push(Input::IDLE, seconds(10));
        let mut viewer = Viewer::new(Recording {
            track: Track::seeded(Mode::CoinRush, 1),
            tape,
            player: Default::default(),
        });
        viewer.handle(ArtReady(true));
        viewer.handle(Play);
        viewer
    }

    fn after_a_second(viewer: &mut Viewer) -> (Phase, u32) {
        (0..10).for_each(|_| drop(viewer.advance(100.0)));
        (viewer.view().phase, viewer.view().tick)
    }

    #[test]
    fn it_waits_while_the_scrubber_is_held_and_plays_on_when_it_is_let_go() {
        let mut viewer = watching();
        viewer.handle(Scrubbing(true));
        viewer.handle(Seek(300));
        assert_eq!(after_a_second(&mut viewer), (Phase::Playing, 300));
        viewer.handle(Scrubbing(false));
        assert_eq!(after_a_second(&mut viewer), (Phase::Playing, 420));
    }

    #[test]
    fn it_ends_and_plays_again_from_the_beginning() {
        let mut viewer = watching();
        viewer.handle(SetRate(400));
        assert_eq!(after_a_second(&mut viewer), (Phase::Playing, 480));
        viewer.handle(Seek(u32::MAX));
        assert_eq!(after_a_second(&mut viewer), (Phase::Over, 1200));
        viewer.handle(Play);
        assert_eq!(viewer.view().tick, 0);
    }

    #[test]
    fn nothing_is_played_unseen() {
        let mut viewer = watching();
        viewer.handle(ArtReady(false));
        assert_eq!(after_a_second(&mut viewer), (Phase::Playing, 0));
    }
}
