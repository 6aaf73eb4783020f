//! Everything that is decided before a run begins.

use super::reflex::{Length, Order, ReflexMode};

/// A setup and a tape of inputs decide a run completely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub mode: Mode,
    pub speed: Speed,
    pub seed: u64,
}

impl Setup {
    /// A run under today's rules at normal speed.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self {
            rules: Rules::CURRENT,
            mode,
            speed: Speed::Normal,
            seed,
        }
    }
}

/// A version of the rules and their tuning. Released versions never change, so links keep playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    V1 = 1,
}

impl Rules {
    pub const CURRENT: Rules = Rules::V1;

    pub fn from_number(number: u8) -> Option<Self> {
        (number == 1).then_some(Rules::V1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Reflex,
    CoinRush,
    Raccoon,
}

impl GameKind {
    pub const ALL: [GameKind; 3] = [GameKind::Reflex, GameKind::CoinRush, GameKind::Raccoon];

    pub fn title(self) -> &'static str {
        ["Reflex", "Coin Rush", "Raccoon"][self as usize]
    }

    /// Its name in routes and stored data.
    pub fn slug(self) -> &'static str {
        ["reflex", "coin-rush", "raccoon"][self as usize]
    }

    /// Whether it is played by presses alone, with no moving and no holding.
    pub fn is_tap_only(self) -> bool {
        self != GameKind::CoinRush
    }
}

/// A game with its options. Each mode keeps its own records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Reflex(ReflexMode),
    CoinRush,
    Raccoon,
}

impl Mode {
    /// Links store a mode as its place in this list, so new modes go at the end.
    pub const ALL: [Mode; 11] = [
        Mode::Reflex(ReflexMode::Classic),
        Mode::Reflex(ReflexMode::Endless(Order::Cycle)),
        Mode::Reflex(ReflexMode::Endless(Order::Random)),
        Mode::Reflex(ReflexMode::HighScore(Length::Short, Order::Cycle)),
        Mode::Reflex(ReflexMode::HighScore(Length::Short, Order::Random)),
        Mode::Reflex(ReflexMode::HighScore(Length::Medium, Order::Cycle)),
        Mode::Reflex(ReflexMode::HighScore(Length::Medium, Order::Random)),
        Mode::Reflex(ReflexMode::HighScore(Length::Long, Order::Cycle)),
        Mode::Reflex(ReflexMode::HighScore(Length::Long, Order::Random)),
        Mode::CoinRush,
        Mode::Raccoon,
    ];

    pub fn game(self) -> GameKind {
        match self {
            Mode::Reflex(_) => GameKind::Reflex,
            Mode::CoinRush => GameKind::CoinRush,
            Mode::Raccoon => GameKind::Raccoon,
        }
    }

    /// Its name in stored data, such as `reflex/high-score/short/random`.
    pub fn key(self) -> String {
        self.names(self.game().slug(), |(slug, _)| slug).join("/")
    }

    /// Its name for players, such as `Reflex · High-score · Short · Random`.
    pub fn title(self) -> String {
        self.names(self.game().title(), |(_, title)| title)
            .join(" · ")
    }

    /// The title, with the speed unless that is normal.
    pub fn title_at(self, speed: Speed) -> String {
        match speed {
            Speed::Normal => self.title(),
            _ => format!("{} · {}% speed", self.title(), speed.percent()),
        }
    }

    /// As [`Mode::title_at`], without the game's name. It may be empty.
    pub fn variant_at(self, speed: Speed) -> String {
        self.title_at(speed)[self.game().title().len()..]
            .trim_start_matches([' ', '·'])
            .into()
    }

    fn names(self, game: &'static str, pick: fn(Names) -> &'static str) -> Vec<&'static str> {
        let mut names = vec![game];
        if let Mode::Reflex(mode) = self {
            names.push(pick(mode.names()));
            names.extend(mode.length().map(|length| pick(length.names())));
            names.extend(mode.order().map(|order| pick(order.names())));
        }
        names
    }
}

/// An option's slug (for queries and stored data) and its title (for players).
pub type Names = (&'static str, &'static str);

/// How fast ticks pass in real time. The ticks themselves are the same at every speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Half = 50,
    Gentle = 75,
    #[default]
    Normal = 100,
    Brisk = 125,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Half, Speed::Gentle, Speed::Normal, Speed::Brisk];

    pub fn percent(self) -> u32 {
        self as u32
    }

    pub fn from_percent(percent: u32) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|speed| speed.percent() == percent)
    }

    /// How many real milliseconds `ticks` take at this speed.
    pub fn real_ms(self, ticks: u32) -> u32 {
        let ticks_per_100_seconds = u64::from(super::units::TICKS_PER_SECOND * self.percent());
        (u64::from(ticks) * 100_000 / ticks_per_100_seconds) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_combination_of_mode_length_and_order_has_its_own_key() {
        let keys: std::collections::BTreeSet<_> = Mode::ALL.map(Mode::key).into();
        assert_eq!(keys.len(), 11);
        assert!(keys.contains("reflex/high-score/short/random"));
    }

    #[test]
    fn real_time_follows_the_speed() {
        assert_eq!(
            Speed::ALL.map(|speed| speed.real_ms(36)),
            [600, 400, 300, 240]
        );
    }
}
