//! One course of a cup.

use serde::{Deserialize, Serialize};

use crate::engine::{Rng, Speed, Stream};
use crate::friends::{Entry, Topic};
use crate::games::{
    CourseId, GameKind, Medal, Mode, Recording, Track, TrackId, VerifiedRun, course_name, daily,
};
use crate::link::Head;
use crate::progress::daily::points_against;
use crate::progress::trail::{STOPS, Stop, stop_of};
use crate::progress::{Best, Record};
use crate::store::{Range, Store};

/// No run scores this much in an hour.
pub(super) const MAX_SCORE: i32 = (1 << 20) - 1;
/// How many of the Trail's first courses a surprise draws on: a newcomer can enjoy these.
const GENTLE_STOPS: usize = 14;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// Always at normal speed.
    pub track: TrackId,
    /// The score that is worth 1,000 points.
    pub par: i32,
    /// A made course, as the code of an empty run on it. Only an invitation brings it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) code: Option<String>,
}

impl Round {
    /// `None` for a mode that has no end.
    pub fn seeded(mode: Mode, seed: u64) -> Option<Round> {
        (!mode.is_open_ended()).then(|| Round {
            track: Track::seeded(mode, seed).id(),
            par: mode.medal_scores()[Medal::Gold as usize],
            code: None,
        })
    }

    /// A course that nobody has seen, in the mode that the Daily plays.
    pub fn fresh(game: GameKind, seed: u32) -> Option<Round> {
        let mut modes = daily::legs(Default::default()).iter();
        Round::seeded(*modes.find(|mode| mode.game() == game)?, seed.into())
    }

    pub fn trail(stop: &Stop) -> Round {
        let (game, fingerprint) = (stop.game, stop.fingerprint);
        let course = CourseId::Designed { game, fingerprint };
        Round {
            track: TrackId {
                course,
                ..Track::seeded(Mode::Raccoon, 0).id()
            },
            par: stop.medals[Medal::Gold as usize],
            code: None,
        }
    }

    /// The course of `run`. On a made course, `run` is its maker's clear.
    pub fn of(run: &VerifiedRun) -> Option<Round> {
        Round::on(run.track(), run.score())
    }

    /// The courses of `runs`, each once.
    pub fn of_each(runs: &[VerifiedRun]) -> Vec<Round> {
        let mut rounds = Vec::<Round>::new();
        for round in runs.iter().filter_map(Round::of) {
            rounds.extend(
                rounds
                    .iter()
                    .all(|it| it.track != round.track)
                    .then_some(round),
            );
        }
        rounds
    }

    pub(super) fn on(track: &Track, makers_score: i32) -> Option<Round> {
        let track = track.clone().at_speed(Speed::Normal);
        let (id, tape, player) = (track.id(), Default::default(), Default::default());
        match id.course {
            CourseId::Seeded { mode, seed } => Round::seeded(mode, seed),
            CourseId::Designed { fingerprint, .. } => Some(match stop_of(fingerprint) {
                Some(stop) => Round::trail(stop),
                None => Round {
                    track: id,
                    par: makers_score.clamp(1, MAX_SCORE),
                    code: Some(
                        Recording {
                            track,
                            tape,
                            player,
                        }
                        .encode()
                        .ok()?,
                    ),
                },
            }),
        }
    }

    /// Five, of all the games: three of the Trail's gentler courses between two new ones.
    pub fn surprise(random: u32) -> Vec<Round> {
        let mut rng = Rng::new(random.into(), Stream::Cosmetics);
        let mut stops = Vec::from_iter(&STOPS[..GENTLE_STOPS]);
        rng.shuffle(&mut stops);
        let trail = |game| Some(Round::trail(stops.iter().find(|it| it.game == game)?));
        let mut fresh = |game| Round::fresh(game, rng.below(u32::MAX));
        let rounds = [
            fresh(GameKind::Reflex),
            trail(GameKind::Raccoon),
            trail(GameKind::CoinRush),
            trail(GameKind::Reflex),
            fresh(GameKind::Raccoon),
        ];
        rounds.into_iter().flatten().collect()
    }

    /// The made courses that the player has cleared, latest first: their own and their friends'.
    pub async fn made_ones(store: &Store) -> Vec<Round> {
        let mut bests = store
            .fetch_values::<Best>(&Range::under::<Best>("course:"))
            .await;
        bests.sort_by_key(|best| std::cmp::Reverse(best.0.finished_ms));
        let mut rounds = Vec::new();
        for best in bests
            .into_iter()
            .map(|best| best.0)
            .filter(Record::is_cleared)
        {
            let Some(Ok(Head { track, .. })) = best.code.as_deref().map(Head::decode) else {
                continue;
            };
            let maker = track.design().map(|design| &design.maker);
            let entries = Entry::on(Topic::Track(track.id()));
            let entries = store.fetch_values::<Entry>(&entries).await.into_iter();
            let makers = entries.filter(|it| it.is_verified && Some(&it.player.name) == maker);
            let par = makers.map(|entry| entry.runs[0].score).max();
            rounds.extend(Round::on(&track, par.unwrap_or(best.score)).filter(Round::is_made));
        }
        rounds
    }

    pub fn stop(&self) -> Option<&'static Stop> {
        match self.track.course {
            CourseId::Designed { fingerprint, .. } => stop_of(fingerprint),
            CourseId::Seeded { .. } => None,
        }
    }

    pub(super) fn is_made(&self) -> bool {
        self.track.course.mode().is_none() && self.stop().is_none()
    }

    /// Whether it is a made course whose invitation has yet to be opened.
    pub fn is_missing(&self) -> bool {
        self.is_made() && self.code.is_none()
    }

    pub(super) fn made_track(&self) -> Option<Track> {
        let track = Head::decode(self.code.as_deref()?).ok()?.track;
        (track.id() == self.track).then_some(track)
    }

    /// `None` if it is missing, or is the Trail's and its file does not come.
    pub async fn load(&self, store: &Store) -> Option<Track> {
        match (self.track.course, self.stop()) {
            (CourseId::Seeded { mode, seed }, _) => Some(Track::seeded(mode, seed)),
            (_, Some(stop)) => {
                let file = store.platform().site_file(stop.course_file()).await?;
                let (track, _) = stop.read(&file, "").ok()?;
                (track.id() == self.track).then_some(track)
            }
            (_, None) => self.made_track(),
        }
    }

    pub fn game(&self) -> GameKind {
        self.track.course.game()
    }

    pub fn title(&self) -> String {
        match (self.track.course, self.stop()) {
            (CourseId::Seeded { seed, .. }, _) => course_name(seed),
            (_, Some(stop)) => stop.title.into(),
            (_, None) => (self.made_track()).map_or("A made course".into(), |it| it.title()),
        }
    }

    pub fn points(&self, score: i32) -> i32 {
        points_against(self.par, score)
    }

    pub(super) fn is_sound(&self) -> bool {
        (1..=MAX_SCORE).contains(&self.par)
            && self.track.speed == Speed::Normal
            && !self.track.course.mode().is_some_and(Mode::is_open_ended)
            && self.code.is_some() == self.made_track().is_some()
    }
}
