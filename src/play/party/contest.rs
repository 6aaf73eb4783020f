//! One match: its rounds, the scores so far, and the table that they make.

use serde::{Deserialize, Serialize};

use super::SEATS;
use crate::engine::units::seconds;
use crate::engine::{Rng, Speed, Stream};
use crate::friends::{Place, Round};
use crate::games::GameKind::{self, CoinRush, Raccoon, Reflex};
use crate::games::Track;
use crate::progress::trail::STOPS;

const LONGEST_ROUND: u32 = seconds(30);
/// Seeded Raccoon has no end of its own.
const SEEDED_FLIGHT: u32 = seconds(20);
/// The Trail's courses that suit newcomers, and that the bell does not part from a finish line.
pub(super) const PARTY_STOPS: [&str; 13] = [
    "1-1", "1-2", "1-3", "1-4", "1-5", "1-6", "1-7", "2-1", "2-2", "2-3", "2-4", "2-5", "2-6",
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Contest {
    /// Decides the bots' slips, and tells one match from the next.
    pub seed: u32,
    pub speed: Speed,
    pub rounds: Vec<Round>,
    /// Whether the players chose its courses. Designed ones are then played to their end.
    is_chosen: bool,
    /// The head start of each seat that plays.
    entrants: [Option<i32>; SEATS],
    /// Of each round that is over.
    pub scores: Vec<[i32; SEATS]>,
}

/// One player's line in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: usize,
    /// By points, with the head start.
    pub place: Place,
    /// Its line before the last round, from 0.
    pub line_before: usize,
    /// By score, in the last round.
    pub in_round: Place,
    pub gained: i32,
    pub head_start: i32,
}

impl Contest {
    /// On the `chosen` courses, or else on five that `seed` draws.
    pub fn new(
        chosen: &[Round],
        entrants: [Option<i32>; SEATS],
        speed: Speed,
        seed: u32,
    ) -> Contest {
        let is_chosen = !chosen.is_empty();
        Contest {
            seed,
            speed,
            rounds: if is_chosen {
                chosen.to_vec()
            } else {
                draw(seed)
            },
            is_chosen,
            entrants,
            scores: Vec::new(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.scores.len() >= self.rounds.len()
    }

    pub fn has(&self, seat: usize) -> bool {
        self.entrants[seat].is_some()
    }

    /// `round` counts from 0.
    pub fn counts_double(&self, round: usize) -> bool {
        round > 0 && round + 1 == self.rounds.len()
    }

    /// The bell goes after this many ticks, if the course has not ended by then.
    pub fn limit_on(&self, track: &Track) -> u32 {
        match (track.design(), track.game()) {
            (Some(_), _) if self.is_chosen => u32::MAX,
            (None, Raccoon) => SEEDED_FLIGHT,
            _ => LONGEST_ROUND,
        }
    }

    /// Best first.
    pub fn table(&self) -> Vec<Standing> {
        let last = self.scores.len().saturating_sub(1);
        let before = self.ranked_after(last);
        let standing = |(place, seat): (Place, usize)| {
            let line_before = before.iter().position(|it| it.1 == seat).unwrap_or(0);
            Standing {
                seat,
                place,
                line_before,
                in_round: self.place_in(last, seat),
                gained: place.score - before[line_before].0.score,
                head_start: self.entrants[seat].unwrap_or(0),
            }
        };
        Vec::from_iter(
            self.ranked_after(self.scores.len())
                .into_iter()
                .map(standing),
        )
    }

    fn seats(&self) -> impl Iterator<Item = usize> {
        (0..SEATS).filter(|&seat| self.has(seat))
    }

    fn ranked_after(&self, rounds: usize) -> Vec<(Place, usize)> {
        let total = |seat: usize| {
            let won: i32 = (0..rounds).map(|round| self.points_in(round, seat)).sum();
            (self.entrants[seat].unwrap_or(0) + won, seat)
        };
        Place::rank(self.seats().map(total).collect())
    }

    fn place_in(&self, round: usize, seat: usize) -> Place {
        let scores = self.scores.get(round).copied().unwrap_or_default();
        let others = self.seats().filter(|&other| other != seat);
        Place::among(
            scores[seat],
            &Vec::from_iter(others.map(|other| scores[other])),
        )
    }

    /// One for playing, one for each player who did no better, and one more for first place.
    fn points_in(&self, round: usize, seat: usize) -> i32 {
        let place = self.place_in(round, seat);
        let points = 1 + place.field_size - place.number + usize::from(place.number == 1);
        points as i32 * (1 + i32::from(self.counts_double(round)))
    }
}

/// Every game, on both kinds of course. Coin Rush comes once, since it may take several turns.
fn draw(seed: u32) -> Vec<Round> {
    let mut rng = Rng::new(seed.into(), Stream::Course);
    let mut stops = Vec::from_iter(
        STOPS
            .iter()
            .filter(|stop| PARTY_STOPS.contains(&&stop.slug[..3])),
    );
    rng.shuffle(&mut stops);
    let plan: [(GameKind, bool); 5] = [
        (Raccoon, true),
        (Reflex, false),
        (CoinRush, rng.chance(50)),
        (Reflex, true),
        (Raccoon, rng.chance(40)),
    ];
    let round = |(game, is_on_trail)| match stops.iter().position(|stop| stop.game == game) {
        Some(found) if is_on_trail => Some(Round::trail(stops.remove(found))),
        _ => Round::fresh(game, rng.below(u32::MAX)),
    };
    plan.into_iter().filter_map(round).collect()
}
