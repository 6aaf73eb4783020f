//! A digest of game state that is the same on every machine.

use super::units::Point;

/// 32-bit FNV-1a over little-endian words. `std::hash` would not do: its input depends on pointer
/// width and may change between compilers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u32);

impl Default for Checksum {
    fn default() -> Self {
        Self(0x811c_9dc5)
    }
}

impl Checksum {
    /// Enough to know `text` again without keeping it.
    pub fn of_text(text: &str) -> u32 {
        let mut checksum = Checksum::default();
        text.bytes().for_each(|byte| checksum.add(&[byte.into()]));
        checksum.value()
    }

    pub fn add(&mut self, words: &[i32]) {
        for byte in words.iter().flat_map(|word| word.to_le_bytes()) {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }

    pub fn add_point(&mut self, point: Point) {
        self.add(&[point.x, point.y]);
    }

    pub fn value(self) -> u32 {
        self.0
    }
}
