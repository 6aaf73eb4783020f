//! Plays a replay for watching. It has no way to reach the records.

use leptos::prelude::*;
use ringtail_arcade::game::{Clock, Event, Phase};
use ringtail_arcade::keymap::Action;
use ringtail_arcade::replay::{Playback, Replay};

use super::use_screen::use_screen;
use super::use_sound::tune_for;
use super::use_time::use_frames;
use super::use_verified::TICKS_PER_SLICE;
use super::{Intent, Screen, set_if_changed, use_intents, use_music};

#[derive(Clone, Copy)]
pub struct PlaybackHandle {
    pub screen: Screen,
    pub phase: RwSignal<Phase>,
    /// The tick on screen, or the one being sought.
    pub tick: RwSignal<i32>,
    /// How fast to play, in percent of the speed that the run was played at.
    pub rate: RwSignal<i32>,
    is_seeking: RwSignal<bool>,
    playback: StoredValue<Playback>,
    clock: StoredValue<Clock>,
    events: StoredValue<Vec<Event>>,
}

pub fn use_playback(replay: Replay) -> PlaybackHandle {
    let game = replay.setup.mode.game();
    let player = PlaybackHandle {
        screen: use_screen(),
        phase: RwSignal::new(Phase::Ready),
        tick: RwSignal::new(0),
        rate: RwSignal::new(100),
        is_seeking: RwSignal::new(true),
        playback: StoredValue::new(Playback::new(replay)),
        clock: StoredValue::new(Clock::default()),
        events: StoredValue::new(Vec::new()),
    };
    let is_playing = move || player.phase.get() == Phase::Playing && player.screen.is_ready.get();
    let is_moving = Signal::derive(move || player.is_seeking.get() || is_playing());
    untrack(|| player.frame(0.0));
    use_frames(is_moving, move |elapsed_ms| player.frame(elapsed_ms));
    use_music(move || tune_for(game, player.phase.get(), player.screen.readout.level.get()));
    use_intents(move |intent| {
        match (intent, player.phase.get()) {
            (
                Intent::Away
                | Intent::Press {
                    action: Action::Pause,
                    ..
                },
                Phase::Playing,
            ) => player.pause(),
            (
                Intent::Press {
                    action: Action::Pause,
                    ..
                },
                Phase::Paused,
            ) => player.play(),
            (Intent::Confirm, Phase::Ready) => player.play(),
            _ => return false,
        }
        true
    });
    player
}

impl PlaybackHandle {
    /// Plays on, or from the beginning once it has ended.
    pub fn play(self) {
        if self.phase.get_untracked() == Phase::Over {
            self.seek(0);
        }
        self.phase.set(Phase::Playing);
    }

    pub fn pause(self) {
        self.phase.set(Phase::Paused);
    }

    pub fn seek(self, tick: i32) {
        self.screen.clear_effects();
        self.tick.set(tick);
        self.is_seeking.set(true);
        if matches!(self.phase.get_untracked(), Phase::Ready | Phase::Over) {
            self.pause();
        }
    }

    fn frame(self, elapsed_ms: f64) {
        let mut playback = self.playback.write_value();
        let mut clock = self.clock.write_value();
        if self.is_seeking.get() {
            let arrived = playback.seek(self.tick.get() as u32, TICKS_PER_SLICE);
            self.is_seeking.set(!arrived);
        } else {
            let percent_of_percent =
                self.rate.get() as u32 * playback.replay().setup.speed.percent();
            let mut events = self.events.write_value();
            for _ in 0..clock.advance(elapsed_ms, f64::from(percent_of_percent) / 10_000.0) {
                playback.step(&mut events);
            }
            events
                .drain(..)
                .for_each(|event| self.screen.show_and_sound(event));
            self.tick.set(playback.tick() as i32);
        }
        if playback.is_finished() && self.phase.get() != Phase::Ready {
            set_if_changed(self.phase, Phase::Over);
        }
        self.screen
            .draw(playback.world(), None, clock.fraction(), elapsed_ms);
        self.screen.readout.read(playback.world());
    }
}
