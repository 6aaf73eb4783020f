//! The names of games and modes, for players and for stored data.

use super::describe;
use crate::engine::Speed;
use crate::games::reflex::Names;
use crate::games::{GameKind, Medal, Mode, Track};
use crate::link::course_name;
use crate::progress::trail::stop_of;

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

impl Track {
    /// The course's name.
    pub fn title(&self) -> String {
        match self.design().map(|design| design.title.as_str()) {
            Some("") => "Untitled".into(),
            Some(title) => title.into(),
            None => course_name(self.setup().seed),
        }
    }

    /// Its game, with any options and an unusual speed.
    pub fn game_title(&self) -> String {
        let (mode, speed) = (self.setup().mode, self.setup().speed);
        match self.design() {
            Some(_) => at_speed(self.game().title().into(), speed),
            None => mode.title_at(speed),
        }
    }

    /// The name of the medal that a run earns. Of designed courses, only the Trail's have any.
    pub fn medal(&self, score: i32, is_cleared: bool) -> Option<&'static str> {
        match self.fingerprint() {
            Some(course) => Some(
                stop_of(course)
                    .filter(|_| is_cleared)?
                    .medal(score)?
                    .title(),
            ),
            None => Medal::earned(self.setup().mode, score).map(Medal::title),
        }
    }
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
