//! One seed and one list of inputs give one run, whatever else is going on.

use ringtail_arcade::engine::units::seconds;
use ringtail_arcade::engine::{Clock, Event, Game, Input, Player, Speed};
use ringtail_arcade::games::bots::{self, Skill};
use ringtail_arcade::games::{Mode, Phase, Playback, Recording, Run, Track};

const SEEDS: [u64; 3] = [0, 7, u64::MAX];
const LONGEST_RUN: u32 = seconds(40);

/// A run, with the state checksum after each tick and all that it reported.
struct Trace {
    run: Run,
    checksums: Vec<u32>,
    events: Vec<Event>,
}

impl Trace {
    fn start(track: &Track) -> Self {
        let mut run = Run::new(track.clone());
        run.play();
        Self {
            run,
            checksums: Vec::new(),
            events: Vec::new(),
        }
    }

    fn of(track: &Track, inputs: &[Input]) -> Self {
        let mut trace = Self::start(track);
        inputs.iter().for_each(|&input| trace.step(input));
        trace
    }

    fn step(&mut self, input: Input) {
        self.run.step(input, &mut self.events);
        self.checksums.push(self.run.world().checksum());
    }

    /// The first tick after which the two states differ.
    fn parts_from(&self, other: &Trace) -> Option<usize> {
        let ticks = self.checksums.len().max(other.checksums.len());
        (0..ticks).find(|&tick| self.checksums.get(tick) != other.checksums.get(tick))
    }

    #[track_caller]
    fn assert_same_as(&self, other: &Trace) {
        let track = self.run.track();
        assert_eq!(self.parts_from(other), None, "{track:?}");
        assert!(self.events == other.events, "events of {track:?}");
    }
}

/// A bot's inputs, which reach more of a game than random ones would.
fn inputs_for(track: &Track, skill: Skill) -> Vec<Input> {
    let mut bot = bots::skilled(track.game(), skill, 1);
    let mut trace = Trace::start(track);
    let mut inputs = Vec::new();
    while trace.run.phase() == Phase::Playing && trace.run.tape().ticks() < LONGEST_RUN {
        let input = bot.play(trace.run.world());
        trace.step(input);
        inputs.push(input);
    }
    assert!(!trace.events.is_empty(), "nothing happened in {track:?}");
    inputs
}

/// Every mode on a few seeds, each with inputs to play.
fn cases() -> impl Iterator<Item = (Track, Vec<Input>)> {
    let tracks = Mode::ALL.map(|mode| SEEDS.map(|seed| Track::seeded(mode, seed)));
    let with_inputs = |track: Track| (track.clone(), inputs_for(&track, Skill::Quick));
    tracks.into_iter().flatten().map(with_inputs)
}

/// Plays as a page does, with `frames` (in milliseconds) repeating. Also gives the time it took.
fn play_in_frames(track: &Track, inputs: &[Input], frames: &[f64]) -> (Trace, f64) {
    let rate = f64::from(track.speed.percent()) / 100.0;
    let (mut trace, mut clock, mut elapsed_ms) = (Trace::start(track), Clock::default(), 0.0);
    let mut inputs = inputs.iter();
    for &frame_ms in frames.iter().cycle() {
        elapsed_ms += frame_ms;
        let due = clock.advance(frame_ms, rate) as usize;
        (inputs.by_ref().take(due)).for_each(|&input| trace.step(input));
        if inputs.len() == 0 {
            break;
        }
    }
    (trace, elapsed_ms)
}

#[test]
fn one_seed_and_input_list_give_one_run() {
    for (track, inputs) in cases() {
        Trace::of(&track, &inputs).assert_same_as(&Trace::of(&track, &inputs));
    }
}

#[test]
fn frame_rate_hitches_and_speed_change_nothing() {
    let [slow, usual, fast] = [30.0, 60.0, 144.0].map(|hertz| 1000.0 / hertz);
    let hitching = [usual, usual, 150.0, usual, fast, 150.0, 150.0];
    for ((track, inputs), speed) in cases().zip(Speed::ALL.into_iter().cycle()) {
        let expected = Trace::of(&track, &inputs);
        let expected_ms = f64::from(speed.real_ms(inputs.len() as u32));
        for frames in [&[slow][..], &[usual], &[fast], &hitching] {
            let (trace, elapsed_ms) =
                play_in_frames(&track.clone().at_speed(speed), &inputs, frames);
            trace.assert_same_as(&expected);
            let late_ms = elapsed_ms - expected_ms;
            assert!((-1.0..=151.0).contains(&late_ms), "{late_ms} ms late");
        }
    }
}

#[test]
fn the_comparison_finds_one_changed_input_on_its_tick() {
    for (track, inputs) in cases() {
        let tick = inputs.iter().position(|input| input.presses > 0).unwrap();
        let mut changed = inputs.clone();
        changed[tick].presses = 0;
        let parting = Trace::of(&track, &inputs).parts_from(&Trace::of(&track, &changed));
        assert_eq!(parting, Some(tick), "{track:?}");
    }
}

#[test]
fn a_link_plays_back_the_run_that_it_was_made_from() {
    for (track, inputs) in cases() {
        let played = Trace::of(&track, &inputs);
        let code = played
            .run
            .recording(Player::untagged("Quick bot"))
            .encode()
            .unwrap();
        let mut playback = Playback::new(Recording::decode(&code).unwrap());
        let mut events = Vec::new();
        for &checksum in &played.checksums {
            playback.step(&mut events);
            assert_eq!(playback.world().checksum(), checksum, "{track:?}");
        }
        assert!(playback.is_finished() && events == played.events);
        assert_eq!(playback.world().status(), played.run.world().status());

        let halfway = inputs.len() / 2;
        assert!(playback.seek(halfway as u32, seconds(5)));
        assert_eq!(playback.world().checksum(), played.checksums[halfway - 1]);
    }
}

#[test]
fn a_ghost_beside_a_run_changes_neither() {
    for (track, inputs) in cases() {
        let rival = Trace::of(&track, &inputs_for(&track, Skill::Slow));
        let mut ghost = Playback::new(rival.run.recording(Player::default()));
        let mut raced = Trace::start(&track);
        for &input in &inputs {
            ghost.step(&mut Vec::new());
            raced.step(input);
        }
        raced.assert_same_as(&Trace::of(&track, &inputs));
        let ghost_tick = ghost.tick() as usize;
        assert_eq!(ghost.world().checksum(), rival.checksums[ghost_tick - 1]);
    }
}
