//! Draws everyone's worlds as one: a course, what each can still take, and each raccoon with its mark.

use super::heat::Heat;
use super::lane::Lane;
use super::rounds::COUNTDOWN_MS;
use super::{Party, SEATS, Step, dressed};
use crate::engine::Event;
use crate::games::{GameKind, World};
use crate::scene::{Art, DrawList, Focus, Sheet, Sketch, Sprite, Stage, View, WIDTH};

const GHOST_OPACITY: f32 = 0.5;
/// Flyers all keep to one column, so they are drawn a little smaller, and this far apart.
const FLYER_SIZE: f32 = 0.86;
const FLYER_STAGGER: f32 = 15.0;
/// Each flyer tows its mark in a lane of its own, where no other can hide it.
const FIRST_LANE: f32 = 68.0;
const LANE_WIDTH: f32 = 36.0;
const STREAMER_LENGTH: f32 = 60.0;
/// A runner's mark floats this far over its head, and this far from any other.
const MARK_LIFT: f32 = 16.0;
const MARK_ROOM: f32 = 50.0;
/// In a countdown everyone stands apart, to be found, and then closes up over this long.
const LINE_UP_SPACING: f32 = 112.0;
const CLOSING_MS: f64 = 450.0;
/// A prize this far behind the flyers is out of everyone's reach.
const PASSED: f32 = 50.0;

impl Party {
    /// Composes the next frame on `stage`, `seconds` after the last.
    pub fn draw(&mut self, stage: &mut Stage, seconds: f32) {
        let closing = ((COUNTDOWN_MS - self.step_ms) / CLOSING_MS).min(1.0) as f32;
        let Some(heat) = self
            .heat
            .as_mut()
            .filter(|heat| heat.course.kind() != GameKind::Reflex)
        else {
            return;
        };
        let mut shown = Vec::new();
        let people = heat.people().count();
        for (seat, event) in std::mem::take(&mut heat.unseen) {
            let is_bot = heat.lane(seat).is_some_and(Lane::is_bot);
            self.stretches[seat] = View::stretch_after(event).unwrap_or(self.stretches[seat]);
            shown.extend(decoration(event, is_bot, people).filter(|event| !shown.contains(event)));
        }
        shown.into_iter().for_each(|event| stage.observe(event));
        self.stretches = self
            .stretches
            .map(|stretch| View::relaxed(stretch, seconds));
        let apart = match self.step {
            _ if heat.tick > 0 => 0.0,
            Step::Countdown => closing * closing * (3.0 - 2.0 * closing),
            Step::Pass => 1.0,
            _ => 0.0,
        };
        let (heat, stretches) = (&*heat, self.stretches);
        stage.compose_crowd(
            heat.course.scene(),
            heat.fraction(),
            seconds,
            &|view, course, players| {
                let mut focus = heat.course.scene().focus(view);
                let is_flight = heat.course.kind() == GameKind::Raccoon;
                share_out(heat, view, course, is_flight.then_some(focus.x - PASSED));
                draw_players(heat, view, stretches, apart, players);
                // A narrow view makes room for the marks.
                focus.x -= LANE_WIDTH * (heat.lanes.len() as f32 - 0.8);
                focus
            },
        );
    }
}

/// What a player's event may throw up without hiding anyone, among so many `people`.
fn decoration(event: Event, is_bot: bool, people: usize) -> Option<Event> {
    match event {
        Event::Star { .. } | Event::Coin { .. } | Event::Threaded { .. } if is_bot => None,
        Event::Coin { .. } if people > 2 => None,
        Event::Star { at } => Some(Event::Coin { at, streak: 1 }),
        // The bell goes when it goes.
        Event::TimeBonus { .. } | Event::Flapped { .. } | Event::Landed { .. } => None,
        _ => Some(event),
    }
}

fn is_frame_of(art: Art, of: Art) -> bool {
    art.sheet == of.sheet && (of.cell..of.cell + of.frames).contains(&art.cell)
}

/// Whether one player's world can have it while another's has not.
fn is_personal(art: Art) -> bool {
    [
        Art::COIN,
        Art::STAR,
        Art::MUSHROOM,
        Art::POISON,
        Art::CRUMBLER,
    ]
    .into_iter()
    .any(|of| is_frame_of(art, of))
}

/// Leaves out what everyone has taken, and gives what only some have the colours of the rest. Nobody
/// needs to see what is left for a bot. A heap of coins has no room for rings, so they are dyed.
fn share_out(heat: &Heat, view: &View, course: &mut Sketch, passed: Option<f32>) {
    let playing = heat.people().filter(|lane| !lane.is_out());
    let sketches = Vec::from_iter(playing.map(|lane| {
        let mut sketch = Sketch::default();
        lane.world.scene().draw_course(view, &mut sketch);
        (1u8 << lane.seat, sketch)
    }));
    let everyone: u8 = sketches.iter().map(|(bit, _)| bit).sum();
    let layers: [fn(&Sketch) -> &DrawList; 2] = [|it| &it.set, |it| &it.things];
    for (list, layer) in [&mut course.set, &mut course.things]
        .into_iter()
        .zip(layers)
    {
        for sprite in std::mem::take(list) {
            let holders = sketches
                .iter()
                .filter(|(_, sketch)| layer(sketch).contains(&sprite));
            let holders = if is_personal(sprite.art) {
                holders.map(|(bit, _)| bit).sum()
            } else {
                everyone
            };
            if holders == everyone {
                list.push(sprite);
            } else if holders != 0 && is_frame_of(sprite.art, Art::COIN) {
                let art = Art::CLAIMED_COIN.frame(holders.into());
                list.push(Sprite { art, ..sprite });
            } else if holders != 0 && passed.is_none_or(|passed| sprite.x > passed) {
                let claim = Art::CLAIM.frame(holders.into());
                list.extend([
                    sprite,
                    Sprite::new(claim, sprite.x, sprite.y).faded(sprite.opacity),
                ]);
            }
        }
        // A ledge that is crumbling under someone.
        for sprite in sketches.iter().flat_map(|(_, sketch)| layer(sketch)) {
            if is_frame_of(sprite.art, Art::CRUMBLER) && !list.contains(sprite) {
                list.push(*sprite);
            }
        }
    }
}

/// Where one player is in a frame.
struct Figure<'a> {
    lane: &'a Lane,
    world: &'a World,
    head: Focus,
    /// How far to the right of its true place it is drawn.
    shift: f32,
    opacity: f32,
}

fn draw_players(
    heat: &Heat,
    view: &View,
    stretches: [f32; SEATS],
    apart: f32,
    list: &mut DrawList,
) {
    let is_flight = heat.course.kind() == GameKind::Raccoon;
    let middle = (heat.lanes.len() - 1) as f32 / 2.0;
    let mut figures = Vec::new();
    for (lane, order) in heat.lanes.iter().zip((0u8..).map(f32::from)) {
        // Whoever is out waits, faintly, where they will come back.
        let world = if lane.is_out() {
            &heat.course
        } else {
            &lane.world
        };
        let is_there = heat.turn.contains(&lane.seat) && !lane.is_out();
        figures.push(Figure {
            lane,
            world,
            head: world.scene().focus(view),
            shift: match is_flight {
                true => (order - middle) * FLYER_STAGGER + order * LINE_UP_SPACING * 0.8 * apart,
                false => (order - middle) * LINE_UP_SPACING * apart,
            },
            opacity: if is_there { 1.0 } else { GHOST_OPACITY },
        });
    }
    let in_depth = || {
        [true, false]
            .into_iter()
            .flat_map(|faint| figures.iter().filter(move |it| (it.opacity < 1.0) == faint))
    };
    let mut marks = DrawList::new();
    for figure in in_depth() {
        let (seat, x, y) = (
            figure.lane.seat,
            figure.head.x + figure.shift,
            figure.head.y,
        );
        let first = list.len();
        let view = View {
            stretch: stretches[seat],
            ..*view
        };
        figure.world.scene().draw_player(&view, list);
        let size = if is_flight { FLYER_SIZE } else { 1.0 };
        for sprite in &mut list[first..] {
            let art = if sprite.art.sheet == Sheet::RACCOON {
                dressed(sprite.art, seat)
            } else {
                sprite.art
            };
            *sprite = Sprite {
                art,
                x: sprite.x + figure.shift,
                ..*sprite
            }
            .scaled(size, size)
            .faded(figure.opacity);
        }
        let mark = |x, y| {
            Sprite::new(Art::SEAT_MARK.frame(seat as u32), x, y).faded(figure.opacity.max(0.7))
        };
        if is_flight {
            let behind = figures
                .iter()
                .filter(|other| other.lane.seat > seat)
                .count() as f32;
            let (lane_x, y) = (
                figure.head.x - FIRST_LANE - behind * LANE_WIDTH,
                list[first].y,
            );
            let streamer = Sprite::new(Art::STREAMER.frame(seat as u32), (lane_x + x) / 2.0, y);
            list.insert(
                0,
                streamer
                    .scaled((x - lane_x) / STREAMER_LENGTH, 1.0)
                    .faded(figure.opacity * (1.0 - apart)),
            );
            marks.push(mark(lane_x + (x - lane_x) * apart, y - 66.0 * apart));
        } else {
            let x = x + figures
                .iter()
                .map(|other| push_apart(figure, other))
                .sum::<f32>();
            marks.push(mark(x.rem_euclid(WIDTH), y - MARK_LIFT));
        }
    }
    list.extend(marks);
}

/// How far the mark of `other` pushes that of `figure` to the right.
fn push_apart(figure: &Figure, other: &Figure) -> f32 {
    let gap = figure.head.x + figure.shift - other.head.x - other.shift;
    let side = gap
        .total_cmp(&0.0)
        .then(figure.lane.seat.cmp(&other.lane.seat)) as i8;
    let nearness = (2.0 - (figure.head.y - other.head.y).abs() * 2.0 / MARK_ROOM).clamp(0.0, 1.0);
    f32::from(side) * (MARK_ROOM - gap.abs()).max(0.0) / 2.0 * nearness
}
