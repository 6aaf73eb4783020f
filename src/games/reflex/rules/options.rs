//! Reflex's modes, lengths and orders.

/// An option's slug (for queries and stored data) and its title (for players).
pub type Names = (&'static str, &'static str);

/// A mode, holding just the options that apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReflexMode {
    Classic,
    Endless(Order),
    HighScore(Length, Order),
}

impl ReflexMode {
    /// The three modes, each with as much of `length` and `order` as it uses.
    pub fn all(length: Length, order: Order) -> [ReflexMode; 3] {
        [
            Self::Classic,
            Self::Endless(order),
            Self::HighScore(length, order),
        ]
    }

    pub fn length(self) -> Option<Length> {
        match self {
            Self::HighScore(length, _) => Some(length),
            Self::Classic | Self::Endless(_) => None,
        }
    }

    pub fn order(self) -> Option<Order> {
        match self {
            Self::Endless(order) | Self::HighScore(_, order) => Some(order),
            Self::Classic => None,
        }
    }

    /// Its slug and its title.
    pub fn names(self) -> Names {
        match self {
            Self::Classic => ("classic", "Classic"),
            Self::Endless(_) => ("endless", "Endless"),
            Self::HighScore(..) => ("high-score", "High-score"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Length {
    #[default]
    Short,
    Medium,
    Long,
}

impl Length {
    pub const ALL: [Length; 3] = [Length::Short, Length::Medium, Length::Long];

    /// How many buttons a High-score run shows.
    pub fn buttons(self) -> u32 {
        [30, 90, 300][self as usize]
    }

    /// Its slug and its title.
    pub fn names(self) -> Names {
        [("short", "Short"), ("medium", "Medium"), ("long", "Long")][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Cycle,
    Random,
}

impl Order {
    pub const ALL: [Order; 2] = [Order::Cycle, Order::Random];

    /// Its slug and its title.
    pub fn names(self) -> Names {
        [("cycle", "Cycle"), ("random", "Random")][self as usize]
    }
}
