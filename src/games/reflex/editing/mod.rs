//! Reflex in the Maker: one lane for each face. A thing's `at` is its first beat.

mod beats;
mod check;

use super::Face;
use crate::engine::course::{Design, Field, Piece, Placed, SECONDS};
use crate::engine::units::seconds;
use crate::engine::{Event, Tape};
use crate::games::editing::{
    Brush, Check, Drawing, Editable, Ink, Knob, Layout, Outline, QuickWay, Sample, Showing, Spot,
    replay,
};
use crate::games::{GameKind, Track, World};
use crate::scene::{self, Art, Rect, Sheet, Sprite, art};
use beats::Beats;

/// The pixels of one beat, and from one lane to the next.
const BEAT: i32 = 60;
const LANE: i32 = 130;
const MIDDLE_Y: i32 = 320;
const FACES: Sheet = Sheet(&scene::Layout::new("art/faces.svg", (64, 64), (3, 1), 3));
/// From the top: each face, with its picture and the ink of its bar.
const LANES: [(Face, Art, Ink); 3] = [
    (Face::Green, art(FACES, 0, 1), Ink::Good),
    (Face::Grey, art(FACES, 1, 1), Ink::Dull),
    (Face::Red, art(FACES, 2, 1), Ink::Deadly),
];

const OUTLINE: Outline = Outline {
    layout: Layout::Scroll,
    unit: BEAT,
    first_at: 0,
    stride: (BEAT, LANE),
    // A Reflex course has Raccoon's lands behind it in play too.
    scenery: GameKind::Raccoon,
    sheets: &[FACES],
    // At this pace a beat is a quaver of the music.
    blank: "ringtail-course 1\ntitle\ngame reflex\nworld hills\npace 240\ngoal 1\ngrey beats=16 count=3",
    quick_way: QuickWay {
        name: "Tap a rhythm",
        prompt: "Tap along. Each tap will be a green.",
        done: "Your taps are now greens, on the beat.",
        empty: "There were no taps, so nothing has changed.",
    },
};

/// A rest of this many beats has a red in its middle.
const LONG_REST: i32 = 4;

pub(crate) struct Editing;

impl Editable for Editing {
    fn outline(&self) -> &'static Outline {
        &OUTLINE
    }

    /// The lane decides which face it puts.
    fn palette(&self) -> Vec<Brush> {
        vec![Brush {
            piece: Face::Green.piece(),
            title: "Face",
            art: const { &[LANES[0].1] },
            description: "a face: green to hit, grey to rest, red to fear",
            spacing: None,
        }]
    }

    fn title(&self, piece: Piece) -> &'static str {
        ["Green", "Grey", "Red"][lane_of(piece)]
    }

    fn knobs(&self, _: Piece) -> Vec<Knob> {
        vec![Knob::new("Beats", Field::Beats)]
    }

    fn put(&self, _: Showing, thing: Placed, spot: Spot) -> Placed {
        let lane = (spot.y - MIDDLE_Y + LANE * 3 / 2)
            .div_euclid(LANE)
            .clamp(0, 2);
        let piece = LANES[lane as usize].0.piece();
        Placed { piece, ..thing }.with(Field::At, spot.x.div_euclid(BEAT))
    }

    fn anchor(&self, _: Showing, thing: Placed) -> Spot {
        Spot::new(thing.at * BEAT + BEAT / 2, lane_y(lane_of(thing.piece)))
    }

    fn grips(&self, showing: Showing, thing: Placed) -> Vec<Rect> {
        let mut grip = self.anchor(showing, thing).span(0);
        grip.right += ((thing.beats - 1) * BEAT) as f32;
        vec![grip]
    }

    fn repeat(&self, _: &Design, thing: Placed) -> Option<Placed> {
        Some(thing.with(Field::At, thing.at + thing.beats))
    }

    fn change(&self, thing: Placed) -> Option<Placed> {
        let piece = LANES[(lane_of(thing.piece) + 2) % LANES.len()].0.piece();
        Some(Placed { piece, ..thing })
    }

    fn draw_thing(&self, showing: Showing, thing: Placed, drawing: &mut Drawing) {
        let (_, art, ink) = LANES[lane_of(thing.piece)];
        let thickness = if ink == Ink::Dull { 6.0 } else { 18.0 };
        let grip = self.grips(showing, thing)[0];
        drawing
            .washes
            .push((ink, grip.grown(BEAT as f32 / 2.0 - 3.0, thickness)));
        let size = if ink == Ink::Dull { 0.75 } else { 1.0 };
        drawing
            .sprites
            .push(Sprite::new(art, grip.left, grip.top).scaled(size, size));
    }

    fn draw_ground(&self, showing: Showing, area: Rect, drawing: &mut Drawing) {
        let (end, half) = (showing.design.end(), LANE as f32 / 2.0 - 5.0);
        for (lane, (_, art, _)) in LANES.into_iter().enumerate() {
            let y = lane_y(lane) as f32;
            let band = Rect::new(0.0, y - half, (end * BEAT) as f32, y + half);
            drawing.washes.push((Ink::Lane, band));
            drawing
                .sprites
                .push(Sprite::new(art, -36.0, y).scaled(0.7, 0.7).faded(0.6));
        }
        // Every beat has a line while there is room for it, and every fourth a longer one.
        let every = if area.width() > 50.0 * BEAT as f32 {
            4
        } else {
            1
        };
        for beat in (0..end).step_by(every) {
            let (x, y) = Spot::new(beat * BEAT, MIDDLE_Y).point();
            let reach = LANE as f32 + half + if beat % 4 == 0 { 26.0 } else { 0.0 };
            if (area.left..area.right).contains(&x) {
                drawing.trail(Ink::Rule, vec![(x, y - reach), (x, y + reach)]);
            }
        }
    }

    fn mark(&self, _: &Design, thing: Placed) -> (&'static str, String) {
        let lane = lane_of(thing.piece);
        let (x, y, length) = (
            thing.at * BEAT + BEAT / 2,
            130 + 190 * lane,
            (thing.beats - 1) * BEAT + 1,
        );
        (
            ["life", "dull", "danger"][lane],
            format!("M{x} {y}h{length}"),
        )
    }

    fn things(&self, design: &Design) -> Vec<Placed> {
        Beats::of(design).faces()
    }

    /// Nothing else moves, so the rest keeps its place in the music: a face that goes leaves grey,
    /// and one that comes covers what was there.
    fn edited(&self, design: &Design, gone: &[Placed], new: &[Placed]) -> Design {
        let mut beats = Beats::of(design);
        gone.iter().for_each(|&face| beats.rest(face));
        new.iter().for_each(|&face| beats.put(face));
        beats.into_course(design)
    }

    fn with_seconds(&self, design: &Design, seconds: u32) -> Design {
        let mut beats = Beats::of(design);
        beats.resize(
            (seconds * design.pace)
                .div_ceil(60)
                .min(most_beats(design.pace)),
        );
        beats.into_course(design)
    }

    fn with_pace(&self, design: &Design, pace: u32) -> Design {
        let (mut beats, least) = (Beats::of(design), (SECONDS.start() * pace).div_ceil(60));
        beats.resize((design.end() as u32).clamp(least, most_beats(pace)));
        Design {
            pace,
            ..beats.into_course(design)
        }
    }

    fn most_points(&self, design: &Design) -> u32 {
        let track = Track::designed(design.clone());
        track.map_or(0, |track| {
            check::drum(&track, check::FASTEST).score().max(0) as u32
        })
    }

    /// All green, so that the tune plays and no tap costs.
    fn to_record_on(&self, design: &Design) -> Design {
        self.edited(design, &[], &[face(Face::Green, 0, design.end())])
    }

    fn lay(&self, track: &Track, tape: &Tape, _: i32) -> Option<Design> {
        let design = track.design()?;
        let nearest_beat = |sample: &Sample| (sample.along + BEAT / 2) / BEAT;
        let mut taps = Vec::from_iter(
            self.trace(track.world(), tape)
                .iter()
                .flatten()
                .map(nearest_beat),
        );
        taps.retain(|&beat| beat < design.end());
        taps.dedup();
        taps.first()?;
        let mut faces = vec![face(Face::Grey, 0, design.end())];
        for (index, &tap) in taps.iter().enumerate() {
            let next = taps.get(index + 1).copied().unwrap_or(design.end());
            let green = face(Face::Green, tap, (next - tap).min(2));
            let (rest_at, rest) = (tap + green.beats, next - tap - green.beats);
            faces.push(green);
            if rest >= LONG_REST {
                faces.push(face(Face::Red, rest_at + rest / 2 - 1, 2));
            }
        }
        Some(self.edited(design, &[], &faces))
    }

    /// Each press is a stroke of its own, under the face that it hit.
    fn trace(&self, start: World, tape: &Tape) -> Vec<Vec<Sample>> {
        let mut presses = Vec::new();
        replay(start, tape, &mut |world, events| {
            let World::Reflex(game) = world else { return };
            let pace = game.rhythm().map_or(0, |rhythm| rhythm.pace);
            let along = (game.ticks().saturating_sub(1) * pace * BEAT as u32 / seconds(60)) as i32;
            for &event in events
                .iter()
                .filter(|it| matches!(it, Event::Hit { .. } | Event::HitRed))
            {
                let spot = Spot::new(along, self.mishap_spot(along, event).y + 42);
                presses.push(vec![Sample { along, spot }]);
            }
        });
        presses
    }

    fn mishap_spot(&self, along: i32, event: Event) -> Spot {
        let lane = match event {
            Event::HitRed => 2,
            Event::Hit { points: ..0 } => 1,
            _ => 0,
        };
        Spot::new(along, lane_y(lane))
    }

    fn check(&self, track: &Track) -> Box<dyn Check> {
        Box::new(check::DrumCheck::new(track))
    }
}

fn face(face: Face, at: i32, beats: i32) -> Placed {
    Placed {
        at,
        beats,
        ..Placed::new(face.piece())
    }
}

fn lane_of(piece: Piece) -> usize {
    let lane = LANES
        .iter()
        .position(|(face, ..)| Face::of(piece) == Some(*face));
    lane.unwrap_or(0)
}

fn lane_y(lane: usize) -> i32 {
    MIDDLE_Y + (lane as i32 - 1) * LANE
}

fn most_beats(pace: u32) -> u32 {
    SECONDS.end() * pace / 60
}
