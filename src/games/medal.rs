//! The three medals. Each game's description says what earns them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Medal; 3] = [Medal::Bronze, Medal::Silver, Medal::Gold];

    pub fn title(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }
}
