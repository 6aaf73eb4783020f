//! The one player of tapes: for watching, for verifying, as a ghost, and for rewinding.

use super::{Recording, Track, VerifiedRun, World};
use crate::engine::units::seconds;
use crate::engine::{Event, Game, Input, Player, Tape};

/// A longer run spaces its snapshots more widely rather than keep more than this many.
const MAX_SNAPSHOTS: u32 = 128;
const MIN_SNAPSHOT_SPACING: u32 = seconds(5);

#[derive(Clone, Debug)]
pub struct Playback {
    recording: Recording,
    world: World,
    tick: u32,
    /// The world at each multiple of the spacing that has been reached, from tick 0.
    snapshots: Vec<World>,
    snapshot_spacing: u32,
    /// The ticks of the course that passed before the tape begins.
    skipped: u32,
}

impl Playback {
    pub fn new(recording: Recording) -> Self {
        Self::starting(recording.track.world(), recording)
    }

    /// With an empty tape to [record](Playback::record) on, `skipped` ticks into the course.
    pub(super) fn blank(track: Track, skipped: u32) -> Self {
        let (world, tape, player) = (
            track.world_after(skipped),
            Tape::default(),
            Player::default(),
        );
        Self {
            skipped,
            ..Self::starting(
                world,
                Recording {
                    track,
                    tape,
                    player,
                },
            )
        }
    }

    fn starting(world: World, recording: Recording) -> Self {
        Self {
            snapshot_spacing: MIN_SNAPSHOT_SPACING.max(recording.tape.ticks() / MAX_SNAPSHOTS + 1),
            recording,
            snapshots: vec![world.clone()],
            world,
            tick: 0,
            skipped: 0,
        }
    }

    /// Plays on for at most `budget` ticks, and gives the result once there are no more.
    pub fn verify(&mut self, budget: u32) -> Option<VerifiedRun> {
        let has_ended = self.seek(u32::MAX, budget);
        has_ended.then(|| VerifiedRun::new(self.recording.clone(), &self.world))
    }

    /// Plays one tick, appending what happened to `events`. Does nothing once finished.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        let input = self.recording.tape.at(self.tick);
        let Some(input) = input.filter(|_| !self.world.is_over()) else {
            return;
        };
        self.world.step(input, events);
        self.tick += 1;
        if self.tick == self.snapshots.len() as u32 * self.snapshot_spacing {
            self.snapshots.push(self.world.clone());
        }
    }

    /// Adds a tick of `input` to the tape, at whose end it must be, and plays it.
    pub(super) fn record(&mut self, input: Input, events: &mut Vec<Event>) {
        self.recording.tape.push(input, 1);
        self.step(events);
        if self.snapshots.len() > MAX_SNAPSHOTS as usize {
            self.snapshots = self.snapshots.drain(..).step_by(2).collect();
            self.snapshot_spacing *= 2;
        }
    }

    /// Goes back to `tick`, and forgets all that came after.
    pub(super) fn cut_at(&mut self, tick: u32) {
        self.seek(tick, u32::MAX);
        self.recording.tape.cut_at(self.tick);
        self.snapshots
            .truncate((self.tick / self.snapshot_spacing) as usize + 1);
    }

    /// Moves towards `tick`, forwards or backwards, simulating at most `budget` ticks so that a
    /// page can spread a long way over frames. Returns true once it has arrived or finished.
    pub fn seek(&mut self, tick: u32, budget: u32) -> bool {
        let spacing = self.snapshot_spacing;
        let nearest = (tick / spacing).min(self.snapshots.len() as u32 - 1);
        if !(nearest * spacing..=tick).contains(&self.tick) {
            self.world = self.snapshots[nearest as usize].clone();
            self.tick = nearest * spacing;
        }
        let stop = tick.min(self.tick.saturating_add(budget));
        let mut unheard = Vec::new();
        while self.tick < stop && !self.is_finished() {
            self.step(&mut unheard);
            unheard.clear();
        }
        self.tick == tick || self.is_finished()
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The ticks of the tape before the course sets off, where that waits for a first press.
    pub fn start_line(&self) -> u32 {
        if !self.snapshots[0].awaits_first_press() {
            return 0;
        }
        let tape = &self.recording.tape;
        let first_press = tape.changes().iter().find(|(_, input)| input.presses > 0);
        first_press.map_or(tape.ticks(), |&(tick, _)| tick)
    }

    /// How many ticks the course has moved. Runs on one course meet the same things at the same one.
    pub fn course_tick(&self) -> u32 {
        self.skipped + self.tick.saturating_sub(self.start_line())
    }

    pub fn skipped(&self) -> u32 {
        self.skipped
    }

    /// The world at `tick`, which must have been reached before.
    pub fn world_at(&self, tick: u32) -> World {
        let nearest = tick / self.snapshot_spacing;
        let (mut world, mut unheard) = (self.snapshots[nearest as usize].clone(), Vec::new());
        let ticks = nearest * self.snapshot_spacing..tick;
        for input in ticks.filter_map(|tick| self.recording.tape.at(tick)) {
            world.step(input, &mut unheard);
            unheard.clear();
        }
        world
    }

    /// Whether the tape has ended or the game is over.
    pub fn is_finished(&self) -> bool {
        self.tick >= self.recording.tape.ticks() || self.world.is_over()
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::seeded;
    use crate::engine::{Input, Tape};
    use crate::games::reflex::{Order, ReflexMode};
    use crate::games::{Mode, Track};
    use proptest::prelude::*;

    const MAX_TICKS: u32 = seconds(60 * 60);

    /// A tap every half second. Classic never ends by itself; Endless ends at the first red.
    fn tapping(mode: ReflexMode, ticks: u32) -> Playback {
        let mut tape = Tape::default();
        for _ in 0..ticks / 60 {
            tape.push(Input::TAP, 1);
            tape.push(Input::IDLE, 59);
        }
        Playback::new(Recording {
            track: Track::seeded(Mode::Reflex(mode), 1),
            tape,
            player: Default::default(),
        })
    }

    #[test]
    fn nothing_happens_once_the_tape_has_ended_or_the_game_is_over() {
        for (mode, end) in [
            (ReflexMode::Classic, 600),
            (ReflexMode::Endless(Order::Cycle), 241),
        ] {
            let mut playback = tapping(mode, 600);
            assert!(playback.seek(u32::MAX, u32::MAX) && playback.is_finished());
            let checksum = playback.world().checksum();
            playback.step(&mut Vec::new());
            assert_eq!(playback.tick(), end);
            assert_eq!(playback.world().checksum(), checksum);
            assert!(playback.seek(10, 10) && !playback.is_finished());
        }
    }

    #[test]
    fn a_seek_keeps_to_its_budget() {
        let mut playback = tapping(ReflexMode::Classic, 6000);
        let mut seek = |tick| (playback.seek(tick, 100), playback.tick());
        assert_eq!(seek(250), (false, 100));
        assert_eq!(seek(250), (false, 200));
        assert_eq!(seek(250), (true, 250));
        assert_eq!(seek(150), (false, 100));
        assert_eq!(seek(150), (true, 150));
    }

    #[test]
    fn an_hour_keeps_few_snapshots_and_any_tick_is_near_one() {
        let mut playback = tapping(ReflexMode::Classic, MAX_TICKS);
        playback.seek(MAX_TICKS, MAX_TICKS);
        assert!(playback.snapshots.len() <= MAX_SNAPSHOTS as usize);
        for tick in [MAX_TICKS - 1, 7, 300_000, 299_999, MAX_TICKS] {
            assert!(playback.seek(tick, seconds(30)));
            assert_eq!(playback.tick(), tick);
        }
    }

    proptest! {
        #![proptest_config(seeded(30))]

        #[test]
        fn scrubbing_arrives_where_playing_does(
            seeks in prop::collection::vec((0..3300u32, 1..900u32), 1..10),
        ) {
            let mut scrubbed = tapping(ReflexMode::Classic, 3000);
            for (tick, budget) in seeks {
                while !scrubbed.seek(tick, budget) {}
                let mut played = tapping(ReflexMode::Classic, 3000);
                (0..tick).for_each(|_| played.step(&mut Vec::new()));
                prop_assert_eq!(scrubbed.tick(), played.tick());
                prop_assert_eq!(scrubbed.world().checksum(), played.world().checksum());
            }
        }
    }
}
