//! Dust, sparkles and floating numbers: decoration that events set off.

use super::view::wave;
use super::{Art, DrawList, Quality, Sprite};
use crate::engine::units::{Point, to_pixels};
use crate::engine::{Event, Rng, Stream};

/// Past this the oldest particle gives way, a label last, which bounds the cost of a frame.
const MAX_PARTICLES: usize = 48;
/// The ink of a "+1" at its natural size, in pixels.
const LABEL_WIDTH: f32 = 56.0;
const LABEL_HEIGHT: f32 = 28.0;

/// A handful of like particles, thrown outwards from one point.
struct Burst {
    art: Art,
    count: u32,
    /// Outward speed in px/s.
    speed: f32,
    /// Added to every particle's velocity, in px/s.
    drift: (f32, f32),
    seconds: f32,
    /// Scale at birth and at death.
    scale: (f32, f32),
    /// Radians a second, at most.
    spin: f32,
}

const SPARKLES: Burst = Burst {
    art: Art::SPARKLE,
    count: 7,
    speed: 190.0,
    drift: (0.0, 0.0),
    seconds: 0.45,
    scale: (0.8, 0.2),
    spin: 5.0,
};
const GLINT: Burst = Burst {
    count: 2,
    speed: 110.0,
    seconds: 0.3,
    scale: (0.55, 0.15),
    ..SPARKLES
};
const CONFETTI: Burst = Burst {
    art: Art::CONFETTI,
    count: 14,
    speed: 260.0,
    seconds: 0.8,
    scale: (0.9, 0.6),
    spin: 12.0,
    ..SPARKLES
};
const FEATHERS: Burst = Burst {
    art: Art::FEATHER,
    count: 2,
    speed: 60.0,
    drift: (0.0, 50.0),
    seconds: 0.8,
    scale: (0.7, 0.5),
    spin: 3.0,
};
const DUST: Burst = Burst {
    art: Art::DUST,
    count: 4,
    speed: 70.0,
    drift: (0.0, -25.0),
    seconds: 0.35,
    scale: (0.4, 0.8),
    spin: 2.0,
};
const PUFF: Burst = Burst {
    count: 6,
    speed: 150.0,
    scale: (0.6, 1.0),
    ..DUST
};
const FLAP: Burst = Burst {
    count: 2,
    speed: 35.0,
    drift: (-240.0, 130.0),
    ..DUST
};
const RING: Burst = Burst {
    art: Art::RING,
    count: 1,
    speed: 0.0,
    seconds: 0.35,
    scale: (0.6, 2.6),
    spin: 0.0,
    ..SPARKLES
};

/// One piece of a flight trail. Its picture is the player's choice.
const WAKE: Burst = Burst {
    count: 1,
    speed: 30.0,
    seconds: 0.7,
    scale: (0.6, 0.2),
    ..SPARKLES
};

const fn label(art: Art, scale: f32, seconds: f32) -> Burst {
    Burst {
        art,
        count: 1,
        speed: 0.0,
        drift: (0.0, -130.0),
        seconds,
        scale: (scale, scale),
        spin: 0.0,
    }
}

const COIN_LABEL: Burst = label(Art::PLUS_ONE, 0.7, 0.45);
const STAR_LABEL: Burst = label(Art::PLUS_ONE, 1.1, 0.7);
const RING_LABEL: Burst = label(Art::PLUS_THREE, 1.3, 0.8);
const MAGPIE_LABEL: Burst = label(Art::PLUS_FIVE, 1.6, 1.0);
const TIME_LABEL: Burst = label(Art::PLUS_FIVE_SECONDS, 2.0, 1.3);
const LIFE_GAINED_LABEL: Burst = label(Art::LIFE_GAINED, 1.2, 1.0);
const LIFE_LOST_LABEL: Burst = label(Art::LIFE_LOST, 1.2, 1.0);

/// Whether `art` is there to be read, and so has to stay whole and in view.
pub(crate) fn is_label(art: Art) -> bool {
    let labels = [
        COIN_LABEL,
        RING_LABEL,
        MAGPIE_LABEL,
        TIME_LABEL,
        LIFE_GAINED_LABEL,
        LIFE_LOST_LABEL,
    ];
    labels.iter().any(|label| label.art == art)
}

fn bursts_for(event: Event) -> Option<(Point, &'static [Burst])> {
    Some(match event {
        Event::Jumped { feet } | Event::Landed { feet } => (feet, &[DUST]),
        Event::Coin { at, .. } => (at, &[GLINT, COIN_LABEL]),
        Event::TimeBonus { at } => (at, &[CONFETTI, RING, TIME_LABEL]),
        Event::Poisoned { at } | Event::PoisonBlocked { at } => (at, &[PUFF, RING]),
        Event::StarPower { at } | Event::Grew { at } => (at, &[SPARKLES, RING]),
        Event::Threw { from } => (from, &[FEATHERS]),
        Event::Flapped { at } => (at, &[FLAP]),
        Event::Star { at } => (at, &[SPARKLES, STAR_LABEL]),
        Event::Mushroom { at, gained: true } => (at, &[RING, LIFE_GAINED_LABEL]),
        Event::Mushroom { at, gained: false } => (at, &[SPARKLES]),
        Event::Hurt { at } => (at, &[PUFF, RING, LIFE_LOST_LABEL]),
        Event::Threaded { at } => (at, &[SPARKLES, RING, RING_LABEL]),
        Event::Sprang { at } => (at, &[DUST, RING]),
        Event::Crumbled { at } => (at, &[PUFF]),
        Event::IcicleDropped { at } => (at, &[GLINT]),
        Event::MagpieCaught { at } => (at, &[FEATHERS, CONFETTI, MAGPIE_LABEL]),
        Event::Cleared { at } => (at, &[CONFETTI, SPARKLES, RING]),
        _ => return None,
    })
}

struct Particle {
    burst: &'static Burst,
    sprite: Sprite,
    velocity: (f32, f32),
    spin: f32,
    age: f32,
}

impl Particle {
    /// In seconds at its first speed: it is quick at first, and then settles.
    fn travel(&self) -> f32 {
        self.age * (1.0 - self.age / self.burst.seconds / 2.0)
    }

    fn position(&self) -> (f32, f32) {
        (
            self.sprite.x + self.velocity.0 * self.travel(),
            self.sprite.y + self.velocity.1 * self.travel(),
        )
    }

    /// Whether it is a "+1" that another at `at` would run into, to read as "+11".
    fn is_label_near(&self, at: Point) -> bool {
        let ((x, y), scale) = (self.position(), self.burst.scale.0);
        self.burst.art == Art::PLUS_ONE
            && (x - to_pixels(at.x)).abs() < LABEL_WIDTH * scale
            && (y - to_pixels(at.y)).abs() < LABEL_HEIGHT * scale
    }
}

pub(crate) struct Particles {
    live: Vec<Particle>,
    rng: Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            live: Vec::new(),
            rng: Rng::new(0, Stream::Cosmetics),
        }
    }
}

impl Particles {
    /// When `calm`, only labels and rings appear, and they stay in place. Those two appear at any
    /// `quality`.
    pub fn observe(&mut self, event: Event, calm: bool, quality: Quality) {
        if let Some((at, bursts)) = bursts_for(event) {
            self.set_off(at, bursts, calm, quality);
        }
    }

    /// Leaves one piece of a flight trail where `player` is, to drift away at `drift_x` px/s.
    pub fn leave_wake(&mut self, art: Art, player: &Sprite, drift_x: f32) {
        let turn = self.fraction();
        self.add(Particle {
            burst: &WAKE,
            sprite: Sprite::new(art, player.x, player.y + 12.0),
            velocity: (
                drift_x + WAKE.speed * wave(turn + 0.25),
                WAKE.speed * wave(turn),
            ),
            spin: WAKE.spin * (2.0 * turn - 1.0),
            age: 0.0,
        });
    }

    fn set_off(&mut self, at: Point, bursts: &'static [Burst], calm: bool, quality: Quality) {
        for burst in bursts.iter().filter(|burst| !calm || burst.count == 1) {
            if burst.art == Art::PLUS_ONE && self.live.iter().any(|it| it.is_label_near(at)) {
                continue;
            }
            let first_turn = self.fraction();
            let count = match burst.count {
                1 => 1,
                many => quality.particles(many),
            };
            for index in 0..count {
                let turn = first_turn + index as f32 / count as f32;
                let speed = burst.speed * (0.6 + 0.4 * self.fraction());
                let (drift_x, drift_y) = if calm { (0.0, 0.0) } else { burst.drift };
                let particle = Particle {
                    burst,
                    sprite: Sprite::new(burst.art.frame(index), to_pixels(at.x), to_pixels(at.y)),
                    velocity: (
                        drift_x + speed * wave(turn + 0.25),
                        drift_y + speed * wave(turn),
                    ),
                    spin: burst.spin * (2.0 * self.fraction() - 1.0),
                    age: 0.0,
                };
                self.add(particle);
            }
        }
    }

    fn add(&mut self, particle: Particle) {
        if self.live.len() == MAX_PARTICLES {
            let decoration = self.live.iter().position(|it| !is_label(it.burst.art));
            self.live.remove(decoration.unwrap_or(0));
        }
        self.live.push(particle);
    }

    /// Ages every particle by `seconds`, and draws those still alive.
    pub fn draw(&mut self, seconds: f32, list: &mut DrawList) {
        self.live.retain_mut(|particle| {
            particle.age += seconds;
            let life = particle.age / particle.burst.seconds;
            if life >= 1.0 {
                return false;
            }
            let (born, dying) = particle.burst.scale;
            let scale = born + (dying - born) * life;
            let mut sprite = particle
                .sprite
                .scaled(scale, scale)
                .rotated(particle.spin * particle.travel());
            (sprite.x, sprite.y) = particle.position();
            list.push(sprite.faded((2.5 * (1.0 - life)).min(1.0)));
            true
        });
    }

    fn fraction(&mut self) -> f32 {
        self.rng.below(1000) as f32 / 1000.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::units::px;

    /// Where "+1" shows after catching a coin at each of `places`, a frame apart.
    fn labels(places: impl Iterator<Item = i32>, calm: bool) -> Vec<f32> {
        let (mut particles, mut list) = (Particles::default(), DrawList::new());
        for x in places {
            let at = Point::new(px(x), px(500));
            particles.observe(Event::Coin { at, streak: 0 }, calm, Quality::Full);
            list.clear();
            particles.draw(1.0 / 60.0, &mut list);
        }
        let labels = list.iter().filter(|sprite| sprite.art == Art::PLUS_ONE);
        labels.map(|sprite| sprite.x).collect()
    }

    #[test]
    fn a_row_of_coins_leaves_labels_that_stand_apart() {
        for calm in [false, true] {
            assert_eq!(labels((100..200).step_by(10), calm), [100.0, 140.0, 180.0]);
            assert_eq!(labels((100..250).step_by(50), calm), [100.0, 150.0, 200.0]);
        }
    }
}
