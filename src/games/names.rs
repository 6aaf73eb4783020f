//! The names of games, modes and courses, for players and for stored data.

use super::course_name::course_name;
use super::describe;
use super::reflex::Names;
use super::{Course, GameKind, Mode, Track};
use crate::engine::{Game, Speed};

impl GameKind {
    pub fn title(self) -> &'static str {
        describe(self).title
    }

    /// Its name in routes and stored data.
    pub fn slug(self) -> &'static str {
        self.kit().slug
    }

    pub fn from_slug(slug: &str) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|game| game.slug() == slug)
    }
}

impl Mode {
    /// Its name in stored data, such as `reflex/high-score/short/random`.
    pub fn key(self) -> String {
        self.names(self.game().slug(), |(slug, _)| slug).join("/")
    }

    pub fn from_key(key: &str) -> Option<Mode> {
        Mode::ALL.into_iter().find(|mode| mode.key() == key)
    }

    /// Its name for players, such as `Reflex · High-score · Short · Random`.
    pub fn title(self) -> String {
        self.names(self.game().title(), |(_, title)| title)
            .join(" · ")
    }

    /// The title, with the speed unless that is normal.
    pub fn title_at(self, speed: Speed) -> String {
        at_speed(self.title(), speed)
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

impl From<Mode> for String {
    fn from(mode: Mode) -> String {
        mode.key()
    }
}

impl TryFrom<String> for Mode {
    type Error = &'static str;

    fn try_from(key: String) -> Result<Mode, Self::Error> {
        Mode::from_key(&key).ok_or("not a mode")
    }
}

impl Track {
    /// The course's name.
    pub fn title(&self) -> String {
        if let Some(word) = self.word() {
            return Vec::from_iter(word.split(' ').map(capitalised)).join(" ");
        }
        if let Course::Seeded { seed, .. } = self.course {
            return course_name(seed);
        }
        let given = self.design().filter(|design| !design.title.is_empty());
        given.map_or("Untitled".into(), |design| design.title.clone())
    }

    /// What clears it, if it is a designed course.
    pub fn aim(&self) -> Option<String> {
        Some(match self.world().journey()?.goal {
            0 => "Reach the finish".into(),
            goal => format!("Score {goal}"),
        })
    }

    /// Its game, with any options and an unusual speed.
    pub fn game_title(&self) -> String {
        let title = self.mode().map_or(self.game().title().into(), Mode::title);
        at_speed(title, self.speed)
    }
}

/// Only in ASCII: Unicode's tables would weigh on the first screen.
fn capitalised(word: &str) -> String {
    let mut word = word.to_owned();
    if let Some(first) = word.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    word
}

fn at_speed(title: String, speed: Speed) -> String {
    match speed {
        Speed::Normal => title,
        _ => format!("{title} · {}% speed", speed.percent()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_combination_of_mode_length_and_order_has_its_own_key() {
        let keys: std::collections::BTreeSet<_> = Mode::ALL.map(Mode::key).into();
        assert_eq!(keys.len(), Mode::ALL.len());
        assert!(keys.contains("reflex/high-score/short/random"));
    }

    #[test]
    fn every_mode_belongs_to_a_listed_game_and_every_game_has_a_listed_mode() {
        for mode in Mode::ALL {
            assert_eq!(GameKind::from_slug(mode.game().slug()), Some(mode.game()));
        }
        for game in GameKind::ALL {
            let first = describe(game).first_mode;
            assert!(
                first.game() == game && Mode::ALL.contains(&first),
                "{game:?}"
            );
        }
    }
}
