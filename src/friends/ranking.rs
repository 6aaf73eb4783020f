//! Who is ahead: the one ranking, for races and for boards.

use std::cmp::Ordering;

use super::ordinal;

/// Where one score stands in a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1. Equal scores share a number, and the next is skipped.
    pub number: usize,
    pub is_tied: bool,
    pub field_size: usize,
    pub score: i32,
    /// The best of the others, if there are any.
    pub to_beat: Option<i32>,
}

impl Place {
    pub fn among(score: i32, others: &[i32]) -> Place {
        Place {
            number: 1 + others.iter().filter(|&&other| other > score).count(),
            is_tied: others.contains(&score),
            field_size: others.len() + 1,
            score,
            to_beat: others.iter().copied().max(),
        }
    }

    /// Everyone with their place, best first. Those who tie stay in their order.
    pub fn rank<T>(field: Vec<(i32, T)>) -> Vec<(Place, T)> {
        let scores = Vec::from_iter(field.iter().map(|(score, _)| *score));
        let mut ranked = Vec::<(Place, T)>::new();
        for (index, (score, entrant)) in field.into_iter().enumerate() {
            let place = Place::among(score, &[&scores[..index], &scores[index + 1..]].concat());
            let row = ranked.partition_point(|(other, _)| other.number <= place.number);
            ranked.insert(row, (place, entrant));
        }
        ranked
    }

    /// Over the best of the others. It is negative for one who is behind.
    pub fn lead(self) -> i32 {
        self.to_beat
            .map_or(0, |other| self.score.saturating_sub(other))
    }

    /// As `2nd −49`.
    pub fn brief(self) -> String {
        let (place, gap) = (ordinal(self.number), self.lead().unsigned_abs());
        match self.lead().cmp(&0) {
            Ordering::Greater => format!("{place} +{gap}"),
            Ordering::Equal => "Tied".into(),
            Ordering::Less => format!("{place} −{gap}"),
        }
    }

    pub fn words(self) -> String {
        let gap = self.lead().unsigned_abs();
        match self.lead().cmp(&0) {
            _ if self.field_size > 2 => format!("{} of {}", ordinal(self.number), self.field_size),
            Ordering::Greater => format!("ahead by {gap}"),
            Ordering::Equal => "neck and neck".into(),
            Ordering::Less => format!("behind by {gap}"),
        }
    }
}

/// Someone in a race or on a podium.
#[derive(Clone, Debug, PartialEq)]
pub struct Racer {
    pub role: Role,
    /// What this device calls them. It is never sent.
    pub label: String,
    /// The name in their link, which may be empty.
    pub given_name: String,
}

impl Racer {
    /// One who is nobody's friend, such as a medal's ghost.
    pub fn named(name: &str) -> Racer {
        Racer {
            role: Role::Friend,
            label: name.into(),
            given_name: name.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player,
    OwnGhost,
    Friend,
}

pub type Finisher = (Place, Racer);
