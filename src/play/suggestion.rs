//! The one thing to play next, for Home and for a result that leads nowhere.

use super::UnfinishedRun;
use crate::engine::Date;
use crate::friends::{Board, Cup, CupId, Group, League, isolated};
use crate::games::{CourseId, GameKind, TrackId};
use crate::link::Head;
use crate::progress::daily::{Day, Streaks, day_in_play};
use crate::progress::trail::{Progress, STOPS, Stop, stop_of};
use crate::route::Route;
use crate::store::{Range, Store};

/// How many boards, and how many cups, are looked through.
const LATEST: u32 = 6;
/// A friend's run that has waited longer is left to the friends' page.
const CHALLENGE_MS: u64 = 3 * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Page(Route),
    Course(&'static Stop),
    /// Against the run with this code.
    Race(String),
    /// Counted from 0.
    Round(CupId, usize),
    /// Today's Daily, against a cup's ghosts.
    CupDaily(CupId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub title: String,
    pub detail: String,
    /// Whose picture it shows, if not the Trail's.
    pub game: Option<GameKind>,
    pub destination: Destination,
}

impl Suggestion {
    /// From what the store always holds: a paused run, or else [something new](Self::fresh).
    pub fn of(store: &Store, today: Date) -> Suggestion {
        paused(store, today).map_or_else(|| Suggestion::fresh(store, today), |(_, it)| it)
    }

    /// The Daily or the Trail. A newcomer is led through the first world before anything else.
    pub fn fresh(store: &Store, today: Date) -> Suggestion {
        let (progress, day) = (
            Progress::of(store),
            Day::of(store, day_in_play(store, today)),
        );
        let (stop, streak) = (progress.current(), Streaks::of(store).current(today));
        let is_in_first_world = stop.is_some_and(|stop| stop.land == STOPS[0].land);
        let is_regular = day.has_begun() || streak > 0 || !is_in_first_world;
        let page = |route| Destination::Page(route);
        let (title, detail, game, destination) =
            match (day.legs().find(|(_, leg)| leg.is_none()), stop) {
                (Some((mode, _)), _) if is_regular && day.total().is_none() => {
                    let title = if day.has_begun() {
                        "Finish the Daily"
                    } else {
                        "Today’s Daily"
                    };
                    let detail = if streak > 0 {
                        "Keep your streak"
                    } else {
                        "Three games, one try"
                    };
                    (title, detail, Some(mode.game()), page(Route::Daily))
                }
                (_, Some(stop)) if progress.has_begun() => {
                    ("Next course", stop.title, None, Destination::Course(stop))
                }
                // The map tells the beginning of the story.
                (_, Some(_)) => ("Chase the magpie", "Start here", None, page(Route::Trail)),
                (_, None) => (
                    "Make a course",
                    "Dare your friends",
                    None,
                    page(Route::Make),
                ),
            };
        Suggestion {
            title: title.into(),
            detail: detail.into(),
            game,
            destination,
        }
    }

    /// What [`Suggestion::may_come_from_friends`] reads.
    pub fn ranges() -> Vec<Range> {
        vec![Board::latest(LATEST), Cup::latest(LATEST)]
    }

    /// Whether [`Suggestion::from_friends`] is worth its download.
    pub fn may_come_from_friends(store: &Store) -> bool {
        Suggestion::ranges()
            .iter()
            .any(|range| store.has_rows(range))
    }

    /// A friend's new run, or a cup's round. It goes before anything but a paused run.
    pub async fn from_friends(store: &Store, today: Date) -> Option<Suggestion> {
        store
            .hold([Suggestion::ranges(), vec![Group::range()]].concat())
            .await;
        let (league, mut tables) = (League::new(store, today), Vec::new());
        for cup in Cup::list(store, &Cup::latest(LATEST)) {
            league.load_cup(&cup, today).await;
            tables.extend(league.cup(&cup, today).filter(|table| !table.is_over()));
        }
        if let Some((track, paused)) = paused(store, today) {
            // Only its round's page counts a run for the cup.
            let destination = tables.iter().find_map(|table| {
                let round = table
                    .cup
                    .schedule
                    .rounds()
                    .iter()
                    .position(|round| round.track == track)?;
                Some(Destination::Round(table.cup.id(), round))
            })?;
            return Some(Suggestion {
                destination,
                ..paused
            });
        }

        let mut boards = Board::list(store, &Board::latest(LATEST));
        boards.retain(|board| store.platform().unix_ms().abs_diff(board.touched_ms) < CHALLENGE_MS);
        league
            .load(&Vec::from_iter(boards.iter().map(|board| board.topic)))
            .await;
        let rounds = || tables.iter().flat_map(|table| table.cup.schedule.rounds());
        let mut challenges = league.challenges(&boards).into_iter();
        if let Some((track, row)) =
            challenges.find(|(track, _)| rounds().all(|it| it.track != track.id()))
        {
            return Some(Suggestion {
                title: format!("Race {}", isolated(&row.label.name)),
                detail: format!("{} to beat", row.place.score),
                game: Some(track.game()),
                destination: Destination::Race(row.runs.first()?.code.clone()),
            });
        }

        tables.iter().find_map(|table| {
            let (id, rounds) = (table.cup.id(), table.cup.schedule.rounds());
            let (title, game, destination) = match table.next_round() {
                Some(round) => (
                    format!("Round {}", round + 1),
                    rounds[round].game(),
                    Destination::Round(id, round),
                ),
                None if table.awaits_daily() => (
                    "Today’s Daily".into(),
                    GameKind::ALL[0],
                    Destination::CupDaily(id),
                ),
                None => return None,
            };
            Some(Suggestion {
                title,
                detail: table.cup.name.clone(),
                game: Some(game),
                destination,
            })
        })
    }
}

/// The latest unfinished run that some page would go on with.
fn paused(store: &Store, today: Date) -> Option<(TrackId, Suggestion)> {
    UnfinishedRun::all(store).into_iter().find_map(|run| {
        let track = Head::decode(&run.replay).ok()?.track;
        let destination = match (run.daily_leg, track.id().course, run.rivals.first()) {
            (Some(_), ..) if run.date == day_in_play(store, today) => {
                Destination::Page(Route::Daily)
            }
            (Some(_), ..) => return None,
            (_, CourseId::Seeded { mode, .. }, _) => Destination::Page(Route::Game(mode.game())),
            (_, _, Some(rival)) => Destination::Race(rival.replay.clone()),
            (_, CourseId::Designed { fingerprint, .. }, None) => {
                Destination::Course(stop_of(fingerprint)?)
            }
        };
        let suggestion = Suggestion {
            title: "Resume".into(),
            detail: format!("Paused at {}", run.score),
            game: Some(track.game()),
            destination,
        };
        Some((track.id(), suggestion))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::friends::tests::{course, link, paste, play, run_on};
    use crate::friends::{GroupId, Round, Schedule};
    use crate::progress::trail::tests::read;
    use crate::save::tests::{finish, finish_daily, fresh, play_leg, today};
    use crate::store::fake::now;

    fn clear(store: &Store, stops: &[Stop]) {
        stops
            .iter()
            .for_each(|stop| finish(store, &read(stop).1[0]));
    }

    fn next(store: &Store) -> Destination {
        Suggestion::of(store, today()).destination
    }

    #[test]
    fn a_newcomer_is_led_through_the_first_world_and_then_to_the_daily() {
        let store = &fresh(1);
        assert_eq!(next(store), Destination::Page(Route::Trail));
        clear(store, &STOPS[..7]);
        assert_eq!(next(store), Destination::Course(&STOPS[7]));
        clear(store, &STOPS[7..8]);
        assert_eq!(next(store), Destination::Page(Route::Daily));
        finish_daily(store, today());
        assert_eq!(next(store), Destination::Course(&STOPS[8]));
        clear(store, &STOPS[8..]);
        assert_eq!(next(store), Destination::Page(Route::Make));
    }

    #[test]
    fn a_streak_or_a_begun_daily_goes_before_the_first_world() {
        let (regular, begun) = (&fresh(1), &fresh(2));
        finish_daily(regular, today().previous());
        assert_eq!(Suggestion::of(regular, today()).detail, "Keep your streak");
        play_leg(begun, today(), 0, 5);
        let Suggestion { title, game, .. } = Suggestion::of(begun, today());
        assert_eq!(
            (&*title, game),
            ("Finish the Daily", Some(GameKind::CoinRush))
        );
    }

    #[test]
    fn a_friends_run_goes_before_a_cups_round_and_each_is_gone_once_played() {
        let store = &fresh(1);
        let words = || {
            now(Suggestion::from_friends(store, today()))
                .map(|it| format!("{}: {}", it.title, it.detail))
        };
        assert_eq!(
            (words(), Suggestion::may_come_from_friends(store)),
            (None, false)
        );

        let rounds = [2, 3].map(|seed| Round::seeded(course(seed).mode().unwrap(), seed).unwrap());
        let group = Group::new(GroupId::draw(store), "Family");
        let cup = Cup::new(
            group.id,
            "Owls",
            Schedule::Courses {
                first: today(),
                rounds: rounds.into(),
            },
            today(),
        );
        cup.keep(store, &group);
        paste(store, &link(1, "Ada", 5));
        assert_eq!(
            (words().unwrap(), Suggestion::may_come_from_friends(store)),
            ("Race Ada: 5 to beat".into(), true)
        );
        play(store, 1, 0);
        for round in 0..2 {
            assert_eq!(words().unwrap(), format!("Round {}: Owls", round + 1));
            cup.count(
                store,
                round,
                &run_on(course(round as u64 + 2), "", None, 1).verify(),
                today(),
            );
        }
        assert_eq!(words(), None);
    }
}
