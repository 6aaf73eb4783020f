//! The one name of a track: in stored data, on boards and in addresses.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{GameKind, Mode};
use crate::engine::{Rules, Speed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TrackId {
    pub rules: Rules,
    pub speed: Speed,
    pub course: CourseId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseId {
    Seeded { mode: Mode, seed: u64 },
    Designed { game: GameKind, fingerprint: u64 },
}

impl CourseId {
    pub fn game(self) -> GameKind {
        match self {
            CourseId::Seeded { mode, .. } => mode.game(),
            CourseId::Designed { game, .. } => game,
        }
    }

    pub fn mode(self) -> Option<Mode> {
        match self {
            CourseId::Seeded { mode, .. } => Some(mode),
            CourseId::Designed { .. } => None,
        }
    }
}

/// As `v1:raccoon:100:7`, or `v1:designed:raccoon:100:FINGERPRINT`.
impl fmt::Display for TrackId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (rules, percent) = (self.rules as u8, self.speed.percent());
        let (kind, number) = match self.course {
            CourseId::Seeded { mode, seed } => (mode.key(), seed),
            CourseId::Designed { game, fingerprint } => {
                (format!("designed:{}", game.slug()), fingerprint)
            }
        };
        write!(formatter, "v{rules}:{kind}:{percent}:{number}")
    }
}

impl TrackId {
    /// Reads what `Display` writes. Older saves and addresses give no rules, which were version 1,
    /// and name a mode for a designed course's game.
    pub fn parse(text: &str) -> Option<TrackId> {
        let (rules, rest) = match text.strip_prefix('v').and_then(|it| it.split_once(':')) {
            Some((number, rest)) => (Rules::from_number(number.parse().ok()?)?, rest),
            None => (Rules::V1, text),
        };
        let (course, percent) = match Vec::from_iter(rest.split(':'))[..] {
            ["designed", mode, percent, fingerprint] => {
                let game = GameKind::from_slug(mode.split('/').next()?)?;
                let fingerprint = fingerprint.parse().ok()?;
                (CourseId::Designed { game, fingerprint }, percent)
            }
            [mode, percent, seed] => {
                let (mode, seed) = (Mode::from_key(mode)?, seed.parse().ok()?);
                (CourseId::Seeded { mode, seed }, percent)
            }
            _ => return None,
        };
        let speed = Speed::from_percent(percent.parse().ok()?)?;
        Some(TrackId {
            rules,
            speed,
            course,
        })
    }
}

impl From<TrackId> for String {
    fn from(id: TrackId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for TrackId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<TrackId, Self::Error> {
        TrackId::parse(&text).ok_or("not a track")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Track;

    #[test]
    fn an_id_names_its_rules_and_reads_back() {
        let id = Track::seeded(Mode::Raccoon, 7).at_speed(Speed::Gentle).id();
        assert_eq!(id.to_string(), "v1:raccoon:75:7");
        for mode in Mode::ALL {
            let id = Track::seeded(mode, u64::MAX).id();
            assert_eq!(TrackId::parse(&id.to_string()), Some(id));
        }
        assert_eq!(TrackId::parse("v2:raccoon:75:7"), None);
    }

    #[test]
    fn a_board_of_save_format_1_keeps_its_track() {
        let today = |old| TrackId::parse(old).unwrap().to_string();
        assert_eq!(today("coin-rush:100:1"), "v1:coin-rush:100:1");
        assert_eq!(
            today("designed:reflex/high-score/short/cycle:50:18"),
            "v1:designed:reflex:50:18"
        );
    }
}
