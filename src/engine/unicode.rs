//! What takes Unicode's tables. A browser has them already, and they are 15 kB of download.

#[derive(Clone, Copy)]
pub struct Unicode {
    /// To form KD.
    pub decomposed: fn(&str) -> String,
    pub lower: fn(&str) -> String,
    pub upper: fn(&str) -> String,
}

impl Unicode {
    /// With the standard library's cases, for tests and examples.
    pub fn native(decomposed: fn(&str) -> String) -> Unicode {
        Unicode {
            decomposed,
            lower: str::to_lowercase,
            upper: str::to_uppercase,
        }
    }
}
