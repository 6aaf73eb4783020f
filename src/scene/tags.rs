//! The name tags over ghosts. They keep clear of each other and stay in view.

use std::cmp::Ordering;

use super::Rect;

/// How quickly a tag closes on its place, each second. Trailing a little steadies it for reading.
const BRISKNESS: f32 = 14.0;
/// When a tag has to give way, how much a jump from where it was counts beside straying from its ghost.
const JUMP_COST: f32 = 0.6;
/// In CSS pixels.
const GAP: f32 = 2.0;
const MAX_TEXT_WIDTH: f32 = 120.0;
const NARROW_LETTER_WIDTH: f32 = 7.5;
const WIDE_LETTER_WIDTH: f32 = 13.0;

/// A ghost's name, centred on a point of the world.
#[derive(Clone, Debug, PartialEq)]
pub struct NameTag {
    pub name: String,
    /// How the ghost's score compares with the player's.
    pub against_player: Ordering,
    pub x: f32,
    pub y: f32,
    /// 0 for a ghost that has no name, is out of view, or has left the race.
    pub opacity: f32,
}

impl NameTag {
    /// In CSS pixels at a scale of 1 or less: a tag does not shrink with the world.
    pub const HEIGHT: f32 = 20.0;
    /// The width that is not text: the mark of its standing, and the ends.
    pub const TRIM: f32 = 27.0;

    pub(crate) fn unplaced() -> Self {
        Self {
            name: String::new(),
            against_player: Ordering::Equal,
            x: 0.0,
            y: 0.0,
            opacity: 0.0,
        }
    }

    /// CSS pixels to one of a tag's own, in a shot at `scale`.
    pub fn zoom(scale: f32) -> f32 {
        scale.max(1.0)
    }

    /// The width kept for the name. Whatever draws it condenses a name that needs more.
    pub fn text_room(&self) -> f32 {
        let width = |letter: char| {
            if letter.is_ascii_lowercase() {
                NARROW_LETTER_WIDTH
            } else {
                WIDE_LETTER_WIDTH
            }
        };
        self.name
            .chars()
            .map(width)
            .sum::<f32>()
            .min(MAX_TEXT_WIDTH)
    }

    /// Half of the room that it takes each way, in world pixels.
    pub(crate) fn half_size(&self, scale: f32) -> (f32, f32) {
        let half = |length: f32| (length + GAP) * NameTag::zoom(scale) / scale / 2.0;
        (
            half(self.text_room() + NameTag::TRIM),
            half(NameTag::HEIGHT),
        )
    }

    /// Moves towards standing on `head`, inside `room` and clear of the tags `placed` before it.
    /// With no `seconds`, it goes there at once.
    pub(crate) fn place(
        &mut self,
        head: (f32, f32),
        placed: &[NameTag],
        room: Rect,
        scale: f32,
        seconds: Option<f32>,
    ) {
        let (half_width, half_height) = self.half_size(scale);
        let room = room.grown(-half_width, -half_height);
        let (x, wanted) = room.nearest(head.0, head.1 - half_height);
        let left = seconds.map_or(0.0, |seconds| (-BRISKNESS * seconds).exp());
        let (_, eased) = room.nearest(x, wanted + (self.y - wanted) * left);

        let in_the_way = placed.iter().filter(|other| {
            other.opacity > 0.0 && (other.x - x).abs() < half_width + other.half_size(scale).0
        });
        let row = 2.0 * half_height;
        let is_free = |y: &f32| {
            let clears = |other: &NameTag| (other.y - y).abs() > row - 0.01;
            (room.top..=room.bottom).contains(y) && in_the_way.clone().all(clears)
        };
        // Below its place, a tag would cover its own ghost.
        let cost =
            |y: &f32| (y - wanted).abs() + (y - wanted).max(0.0) + JUMP_COST * (y - eased).abs();
        let beside_others = in_the_way.clone().flat_map(|it| [it.y - row, it.y + row]);
        let aside = || {
            let free = beside_others.filter(is_free);
            free.min_by(|a, b| cost(a).total_cmp(&cost(b)))
        };
        (self.x, self.y) = (
            x,
            Some(eased).filter(is_free).or_else(aside).unwrap_or(eased),
        );
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const ROOM: Rect = Rect::new(100.0, 0.0, 620.0, 640.0);
    const SCALE: f32 = 0.7;

    proptest! {
        #![proptest_config(crate::engine::testing::seeded(128))]

        #[test]
        fn five_tags_never_overlap_or_leave_the_view(
            names in prop::array::uniform5(prop::collection::vec(any::<char>(), 1..21)),
            frames in prop::collection::vec(
                prop::array::uniform5((100.0f32..300.0, -20.0f32..60.0)),
                1..20,
            ),
            lower in 0.0f32..640.0,
        ) {
            let mut tags = names.map(|name| NameTag {
                name: String::from_iter(name),
                opacity: 1.0,
                ..NameTag::unplaced()
            });
            for heads in frames {
                for (index, (x, y)) in heads.into_iter().enumerate() {
                    let (placed, rest) = tags.split_at_mut(index);
                    let tag = &mut rest[0];
                    tag.place((x, y + lower), placed, ROOM, SCALE, Some(1.0 / 60.0));
                    let (across, down) = tag.half_size(SCALE);
                    prop_assert!(ROOM.grown(-across, -down).depth_of(tag.x, tag.y) > -0.01);
                    for other in placed {
                        let apart = (other.x - tag.x).abs() >= across + other.half_size(SCALE).0;
                        prop_assert!(apart || (other.y - tag.y).abs() > 2.0 * down - 0.1);
                    }
                }
            }
        }
    }
}
