use super::score;
use crate::engine::{Clock, Event, Game, Input, Rng, Speed, Stream};
use crate::games::read_design;
use crate::games::reflex::Face;
use crate::games::{Phase, Track, World};
use crate::sound::instrument::MARIMBA;
use crate::sound::{Conductor, Lead, Music, Note};

fn world(text: &str) -> World {
    let design = read_design(&format!("ringtail-course 1\ntitle T\n{text}")).unwrap();
    Track::designed(design).unwrap().world()
}

fn reflex(pace: u32, faces: &str) -> World {
    world(&format!(
        "game reflex\nworld hills\npace {pace}\ngoal 1\n{faces}"
    ))
}

/// A page that plays a course, on frames of 14 to 20 ms and an audio clock that runs 0.1% fast.
struct Page {
    world: World,
    clock: Clock,
    conductor: Conductor,
    rng: Rng,
    now: f64,
    notes: Vec<Note>,
    /// When each green was drawn.
    changes: Vec<f64>,
}

impl Page {
    fn new(world: World) -> Self {
        Self {
            world,
            clock: Clock::default(),
            conductor: Conductor::default(),
            rng: Rng::new(1, Stream::Bot),
            now: 7.0,
            notes: Vec::new(),
            changes: Vec::new(),
        }
    }

    fn frame(&mut self, elapsed_ms: f64, pace: f64) {
        self.now += elapsed_ms * 1.001 / 1000.0;
        let mut events = Vec::new();
        for _ in 0..self.clock.advance(elapsed_ms, pace) {
            self.world.step(Input::IDLE, &mut events);
        }
        if let World::Reflex(game) = &self.world
            && events.contains(&Event::FaceChanged)
            && game.face() == Face::Green
        {
            self.changes.push(self.now);
        }
        let fraction = self.clock.fraction();
        let music = self.world.music(Phase::Playing, fraction, Some(pace));
        if !self.conductor.turn_to(&music.unwrap(), self.now) {
            self.notes.retain(|note| note.start < self.now);
        }
        (self.conductor).advance(self.now, &mut |note| self.notes.push(note));
    }

    fn play(&mut self, frames: u32, pace: f64) {
        self.frame(0.0, pace);
        for _ in 0..frames {
            let elapsed_ms = 14 + self.rng.below(7);
            self.frame(elapsed_ms.into(), pace);
        }
    }

    fn pause(&mut self, seconds: f64) {
        self.conductor.stop(self.now);
        self.notes.retain(|note| note.start < self.now + 0.03);
        self.now += seconds;
    }

    /// The most milliseconds between a green and its first note, since the last call.
    fn worst_ms(&mut self) -> f64 {
        let is_first = |note: &&Note| note.instrument == MARIMBA && note.velocity == 1.0;
        let beats = self.notes.iter().filter(is_first);
        let gap = |time: f64| {
            let gaps = beats.clone().map(|note| (note.start - time).abs());
            gaps.fold(f64::MAX, f64::min) * 1000.0
        };
        assert!(self.changes.len() >= 2);
        self.changes.drain(..).map(gap).fold(0.0, f64::max)
    }
}

#[test]
fn faces_change_on_the_beat_at_every_speed_and_after_every_break() {
    let mut worst_ms: f64 = 0.0;
    for (beats_a_minute, speed) in [131, 263]
        .into_iter()
        .flat_map(|it| Speed::ALL.map(|speed| (it, speed)))
    {
        let pace = f64::from(speed.percent()) / 100.0;
        let mut page = Page::new(reflex(
            beats_a_minute,
            &"green beats=1\ngrey beats=1\n".repeat(90),
        ));
        let breaks: [fn(&mut Page); 5] = [
            |_| {},
            |page| page.pause(3.217),
            // A reload: the run is caught up, and the audio clock begins again.
            |page| *page = Page::new(page.world.clone()),
            // A stall, which the game sits out and the audio clock does not.
            |page| page.now += 0.61,
            // A seek.
            |page| (0..77).for_each(|_| page.world.step(Input::IDLE, &mut Vec::new())),
        ];
        for interrupt in breaks {
            interrupt(&mut page);
            page.play(240, pace);
            worst_ms = worst_ms.max(page.worst_ms());
        }
        // A replay's new rate.
        page.play(120, pace * 2.0);
        worst_ms = worst_ms.max(page.worst_ms());
    }
    println!("a face was drawn at most {worst_ms:.1} ms from its beat");
    assert!(worst_ms < 35.0);
}

#[test]
fn the_melody_sounds_on_green_alone_from_the_first_beat_to_the_last() {
    let faces = "green beats=3\ngrey beats=1\ngreen beats=2\nred beats=2\n";
    let mut page = Page::new(reflex(240, &faces.repeat(5)));
    page.play(580, 1.0);
    let melody = page.notes.iter().filter(|note| note.instrument == MARIMBA);
    let beats = melody.map(|note| ((note.start - 7.0) * 4.0).round() as u32);
    let greens = (0..40).filter(|beat| [0, 1, 2, 4, 5].contains(&(beat % 8)));
    assert_eq!(Vec::from_iter(beats), Vec::from_iter(greens));
}

#[test]
fn a_course_in_threes_is_a_waltz() {
    let metre = |pace, green, grey| {
        let faces = format!("green beats={green}\ngrey beats={grey}\n").repeat(16);
        let World::Reflex(game) = reflex(pace, &faces) else {
            unreachable!()
        };
        game.rhythm().unwrap().score().beats_per_bar
    };
    assert_eq!(
        [metre(150, 2, 1), metre(300, 4, 2), metre(150, 3, 3)],
        [3; 3]
    );
    assert_eq!(
        [metre(150, 3, 1), metre(300, 6, 2), metre(150, 1, 1)],
        [4; 3]
    );
}

#[test]
fn a_course_is_silent_while_it_stands_still_and_cheers_only_when_cleared() {
    let mut world = reflex(60, "green beats=10");
    let music = |phase, world: &World| world.music(phase, 0.0, None);
    assert_eq!(music(Phase::Playing, &world), None);
    assert_eq!(music(Phase::Paused, &world), None);
    let over = |world: &World| music(Phase::Over, world);
    assert_eq!(over(&world), Some(Music::GAME_OVER));
    while !world.is_over() {
        world.step(Input::TAP, &mut Vec::new());
    }
    assert_eq!(over(&world), Some(Music::CLEARED));
}

#[test]
fn a_canvas_course_has_the_music_of_its_land_unless_it_is_a_showdown() {
    let music = |text: &str| world(text).music(Phase::Playing, 0.0, Some(1.0));
    let sky = "game raccoon\nworld peaks\nseconds 10\npace 240\n";
    let ground = "game coin-rush\nworld town\nseconds 10\ngoal 1\n";
    assert_eq!(music(sky), Some(Music::Loop(score("raccoon-racing"))));
    assert_eq!(music(ground), Some(Music::Loop(score("rush-in-the-town"))));
    let showdown = format!("{sky}magpie at=900 y=300");
    assert_eq!(music(&showdown), Some(Music::SHOWDOWN));
}
