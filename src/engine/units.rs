//! Time in ticks and space in fixed point, with converters so that tuning reads in everyday units.

pub const TICKS_PER_SECOND: u32 = 120;

/// The canvas games' world in pixels. The origin is top left, and y grows downwards.
pub const WORLD_WIDTH: i32 = 960;
pub const WORLD_HEIGHT: i32 = 640;

/// A length in 1/1024 of a pixel; also a speed (per tick) or an acceleration (per tick squared).
pub type Fixed = i32;

const FIXED_PER_PIXEL: i32 = 1024;
const TICK_RATE: i32 = TICKS_PER_SECOND as i32;

/// Milliseconds as ticks, to the nearest.
pub const fn millis(milliseconds: u32) -> u32 {
    (milliseconds * TICKS_PER_SECOND + 500) / 1000
}

/// Seconds as ticks.
pub const fn seconds(seconds: u32) -> u32 {
    seconds * TICKS_PER_SECOND
}

pub const fn px(pixels: i32) -> Fixed {
    pixels * FIXED_PER_PIXEL
}

pub const fn px_per_second(pixels: i32) -> Fixed {
    px(pixels) / TICK_RATE
}

pub const fn px_per_second_squared(pixels: i32) -> Fixed {
    px(pixels) / (TICK_RATE * TICK_RATE)
}

/// For drawing only: rules never touch floats.
pub fn to_pixels(length: Fixed) -> f32 {
    length as f32 / FIXED_PER_PIXEL as f32
}

/// A place in the world, or a velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: Fixed,
    pub y: Fixed,
}

impl Point {
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    /// Whether `other` is closer than `distance`.
    pub fn is_within(self, distance: Fixed, other: Point) -> bool {
        let squared = |length: Fixed| i64::from(length).pow(2);
        squared(self.x - other.x) + squared(self.y - other.y) < squared(distance)
    }
}

impl std::ops::AddAssign for Point {
    fn add_assign(&mut self, velocity: Point) {
        self.x += velocity.x;
        self.y += velocity.y;
    }
}
