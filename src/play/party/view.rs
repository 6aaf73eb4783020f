//! What the page shows of a party.

use super::rounds::{TABLE_MS, TALLY_MS};
use super::{Hands, Party, SEATS, Seat, Standing, Step, dressed};
use crate::engine::{Control, Game};
use crate::friends::{Poster, Round, Shareable, isolated};
use crate::games::{Decor, GameKind, Phase, Track};
use crate::play::Readout;
use crate::scene::Art;
use crate::sound::Music;

/// What changes only now and then.
#[derive(Clone, Debug, PartialEq)]
pub struct PartyView {
    pub step: Step,
    pub is_paused: bool,
    /// Whether menus take no press just now.
    pub is_guarded: bool,
    pub needs_frames: bool,
    pub can_start: bool,
    /// What the lobby says that a match is.
    pub pitch: String,
    pub seats: [Option<SeatView>; SEATS],
    /// A course to load, and to hand over as [`Loaded`](super::PartyCommand::Loaded).
    pub wanted: Option<Round>,
    pub round: Option<RoundView>,
    /// The course on screen, and a number that is new for each.
    pub board: Option<(u32, Track, Decor)>,
    pub count: Option<u32>,
    /// Whose turn it is, in a round that is played by turns.
    pub turn: Option<String>,
    /// What keeps a paused match from going on.
    pub obstacle: Option<String>,
    pub results: Option<Results>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub seat: Seat,
    pub title: String,
    /// Their keys or buttons.
    pub caps: Vec<String>,
    /// Whether they are still to be shown those, or their corner.
    pub shows_controls: bool,
    pub is_unplugged: bool,
    /// Whether they are in the heat, and not as a ghost.
    pub has_turn: bool,
    pub has_thumb_pads: bool,
}

/// What changes all through a heat, for one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    /// `None` for one who is not in the heat.
    pub score: Option<i32>,
    pub lives: u8,
    /// While they are out.
    pub back_in: Option<u32>,
    /// Alone, and with something scored.
    pub leads: bool,
    pub presses: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundView {
    /// From 1.
    pub number: usize,
    pub of: usize,
    pub game: GameKind,
    pub course: String,
    pub counts_double: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// Best first, with each player's title.
    pub table: Vec<(Standing, String)>,
    /// Who won the round, or on the podium the match.
    pub headline: String,
    /// Whether the round's points have been added yet.
    pub is_tallied: bool,
    /// The words on the table's button.
    pub next: String,
    /// On the podium: the matches won so far, and the next match's head starts.
    pub footnote: String,
    /// A person who came last, the head start to offer them, and the offer's words.
    pub head_start: Option<(usize, i32, String)>,
}

impl PartyView {
    /// How long a table stays.
    pub const TABLE_MS: f64 = TABLE_MS;

    /// As on a game's page, a countdown is still paused.
    pub fn phase(&self) -> Phase {
        match self.step {
            _ if self.is_paused => Phase::Paused,
            Step::Lobby => Phase::Ready,
            Step::Pass | Step::Countdown => Phase::Paused,
            Step::Playing => Phase::Playing,
            Step::Finish | Step::Table | Step::Podium => Phase::Over,
        }
    }

    /// Whether the players' buttons are all that is listened to.
    pub fn is_live(&self) -> bool {
        !self.is_paused && matches!(self.step, Step::Countdown | Step::Playing | Step::Finish)
    }

    /// `page` is the party's address.
    pub fn shareable(&self, page: String) -> Option<Shareable> {
        let (
            results @ Results {
                table, headline, ..
            },
            round,
        ) = (self.results.as_ref()?, self.round.as_ref()?);
        let (first, name) = table.first()?;
        let helped = table.iter().filter(|(it, _)| it.head_start > 0);
        let helped = Vec::from_iter(
            helped.map(|(it, name)| format!("{} +{}", isolated(name), it.head_start)),
        );
        let poster = Poster {
            game: round.game,
            name: name.clone(),
            score: first.place.score,
            course: headline.clone(),
            about: match (&helped[..], round.of) {
                ([], 1) => "Party · 1 round".into(),
                ([], rounds) => format!("Party · {rounds} rounds"),
                _ => format!("Party · Head start: {}", helped.join(", ")),
            },
            medals: Vec::new(),
            has_trophy: false,
            cast: results.cast(),
            podium: Vec::from_iter(table.iter().map(|(it, name)| (it.place, name.clone()))),
        };
        Some(Shareable::Party(Box::new(poster), page))
    }
}

impl RoundView {
    pub fn title(&self) -> String {
        match self.counts_double {
            true => "Last round: double points".into(),
            false => format!("Round {} of {}", self.number, self.of),
        }
    }

    /// The game in a breath.
    pub fn advice(&self) -> &'static str {
        match self.game {
            GameKind::Raccoon => "Tap to fly. Grab stars.",
            GameKind::Reflex => "Drum on green. Never on red.",
            GameKind::CoinRush => "Run and jump. Grab coins.",
        }
    }

    pub(super) fn announcement(&self) -> String {
        format!("{}. {}. {}", self.title(), self.game.title(), self.advice())
    }
}

impl Results {
    /// Everyone's raccoon, in the table's order.
    pub fn cast(&self) -> Vec<Art> {
        let pose = |it: &Standing| {
            if it.place.number == 1 {
                Art::CHEER
            } else {
                Art::IDLE
            }
        };
        Vec::from_iter(self.table.iter().map(|(it, _)| dressed(pose(it), it.seat)))
    }

    pub(super) fn announcement(&self) -> String {
        let line = |(it, name): &(Standing, String)| format!("{name} {}", it.place.score);
        format!(
            "{} Points: {}.",
            self.headline,
            Vec::from_iter(self.table.iter().map(line)).join(", ")
        )
    }
}

impl Party {
    pub fn view(&self) -> PartyView {
        let is_timed =
            !self.is_paused && !matches!(self.step, Step::Lobby | Step::Pass | Step::Podium);
        let seats = (0..SEATS)
            .map(|seat| u8::from(self.hands(seat).is_some()) << seat)
            .sum();
        let board = |track: &Track| {
            (
                self.loads,
                track.clone(),
                Decor {
                    seats,
                    ..Decor::of(track)
                },
            )
        };
        let unplugged = |seat| {
            let name = isolated(&self.title(seat));
            format!(
                "{name}’s gamepad is unplugged. Plug it in, or press any free key or button to take its place."
            )
        };
        PartyView {
            step: self.step,
            is_paused: self.is_paused,
            is_guarded: self.is_guarded(),
            needs_frames: is_timed || self.is_guarded(),
            can_start: self.kept.can_start(),
            pitch: match &self.kept.chosen[..] {
                [] => "2 to 4 players. Five quick rounds.".into(),
                [round] => format!("2 to 4 players, on {}.", isolated(&round.title())),
                rounds => format!("2 to 4 players, on your {} courses.", rounds.len()),
            },
            seats: std::array::from_fn(|seat| self.seat_view(seat)),
            wanted: self.wanted().cloned(),
            round: self.round_view(),
            board: self.track.as_ref().map(board),
            count: self.count(),
            turn: self.turn_words(),
            obstacle: self.waiting_seat().map(unplugged),
            results: self.results(),
        }
    }

    pub fn tiles(&self) -> [Tile; SEATS] {
        std::array::from_fn(|seat| {
            let presses = self.presses[seat];
            let Some((heat, lane)) = self
                .heat
                .as_ref()
                .and_then(|heat| Some((heat, heat.lane(seat)?)))
            else {
                return Tile {
                    presses,
                    ..Tile::default()
                };
            };
            let others = heat.lanes.iter().filter(|other| other.seat != seat);
            Tile {
                score: Some(lane.score()),
                lives: if lane.is_out() {
                    0
                } else {
                    lane.world.status().lives
                },
                back_in: lane.seconds_out(heat.tick).filter(|_| !heat.is_over()),
                leads: others
                    .map(|other| other.score().max(0))
                    .max()
                    .is_some_and(|best| lane.score() > best),
                presses,
            }
        })
    }

    /// The course's, with the heat's seconds left.
    pub fn readout(&self) -> Readout {
        let mut readout = self.readout.clone();
        readout.status.seconds = self.heat.as_ref().map_or(0, |heat| heat.seconds_left());
        readout
    }

    pub fn music(&self) -> Option<Music> {
        match (self.step, &self.heat) {
            _ if self.is_paused => None,
            (Step::Playing, Some(heat)) => {
                heat.course
                    .music(Phase::Playing, heat.fraction(), Some(self.pace()))
            }
            (Step::Lobby | Step::Pass | Step::Table, _) => Some(Music::SPLASH),
            (Step::Podium, _) => Some(Music::CLEARED),
            _ => None,
        }
    }

    pub(super) fn round_view(&self) -> Option<RoundView> {
        let contest = self.kept.contest.as_ref()?;
        let index = contest
            .scores
            .len()
            .saturating_sub(self.kept.is_at_table.into());
        let round = contest.rounds.get(index)?;
        Some(RoundView {
            number: index + 1,
            of: contest.rounds.len(),
            game: round.game(),
            course: self.track.as_ref().map(Track::title).unwrap_or_default(),
            counts_double: contest.counts_double(index),
        })
    }

    pub(super) fn results(&self) -> Option<Results> {
        let contest = self
            .kept
            .contest
            .as_ref()
            .filter(|_| matches!(self.step, Step::Table | Step::Podium))?;
        let (table, is_final) = (contest.table(), self.step == Step::Podium);
        let place = |it: &Standing| if is_final { it.place } else { it.in_round };
        let winners = Vec::from_iter(
            table
                .iter()
                .filter(|it| place(it).number == 1)
                .map(|it| it.seat),
        );
        let names = self.names(&winners);
        let offer = |last: &Standing| {
            let seat = self.kept.seats[last.seat].as_ref()?;
            let points = seat.next_head_start().filter(|_| last.place.number > 1)?;
            let name = isolated(&seat.title(last.seat));
            Some((
                last.seat,
                points,
                format!("Give {name} a +{points} head start"),
            ))
        };
        let last_person = table
            .iter()
            .rfind(|it| !matches!(self.hands(it.seat), Some(Hands::Bot(_))));
        Some(Results {
            headline: match (winners.len(), is_final) {
                (count, _) if count == table.len() => "It’s a tie!".into(),
                (1, true) => format!("{names} wins!"),
                (_, true) => format!("{names} win!"),
                (1, false) => format!("{names} takes the round!"),
                (_, false) => format!("{names} share the round!"),
            },
            is_tallied: is_final || self.step_ms >= TALLY_MS,
            next: match contest.scores.len() {
                _ if contest.is_over() => "To the podium".into(),
                next if contest.counts_double(next) => "Start last round".into(),
                next => format!("Start round {}", next + 1),
            },
            footnote: self.footnote(),
            head_start: last_person.filter(|_| is_final).and_then(offer),
            table: Vec::from_iter(table.iter().map(|&it| (it, self.title(it.seat)))),
        })
    }

    fn footnote(&self) -> String {
        let list = |title: &str, sign: &str, number: fn(&Seat) -> i32, least: i32| {
            let seats =
                (0..SEATS).filter_map(|seat| Some((seat, number(self.kept.seats[seat].as_ref()?))));
            let seats = Vec::from_iter(seats.filter(|&(_, number)| number > 0));
            let entry = |&(seat, number): &(usize, i32)| {
                format!("{} {sign}{number}", isolated(&self.title(seat)))
            };
            let is_news = seats.iter().map(|(_, number)| number).sum::<i32>() >= least;
            is_news.then(|| {
                format!(
                    "{title}: {}.",
                    Vec::from_iter(seats.iter().map(entry)).join(", ")
                )
            })
        };
        let wins = list("Wins", "", |seat| seat.wins as i32, 2);
        let head_starts = list("Head start", "+", |seat| seat.head_start, 1);
        Vec::from_iter(wins.into_iter().chain(head_starts)).join(" ")
    }

    fn title(&self, seat: usize) -> String {
        self.kept.seats[seat]
            .as_ref()
            .map(|it| it.title(seat))
            .unwrap_or_default()
    }

    /// As `Red, Blue and Green`.
    fn names(&self, seats: &[usize]) -> String {
        let mut names = Vec::from_iter(seats.iter().map(|&seat| isolated(&self.title(seat))));
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            last
        } else {
            format!("{} and {last}", names.join(", "))
        }
    }

    fn turn_words(&self) -> Option<String> {
        let heat = self.heat.as_ref().filter(|_| self.step == Step::Pass)?;
        let names = self.names(&heat.turn);
        Some(match self.kept.have_played.contains(&true) {
            true => format!("Pass it on to {names}"),
            false => format!("First up: {names}"),
        })
    }

    fn seat_view(&self, number: usize) -> Option<SeatView> {
        let seat = self.kept.seats[number].clone()?;
        let heat = self
            .heat
            .as_ref()
            .filter(|heat| heat.turn.contains(&number));
        let steers = heat.is_some_and(|heat| !heat.course.kind().is_tap_only());
        let has_used = |control| self.used[number] >> control as u8 & 1 == 1;
        let has_learnt = match steers {
            true => {
                has_used(Control::Action) && (has_used(Control::Left) || has_used(Control::Right))
            }
            false => has_used(Control::Action),
        };
        let is_due =
            matches!(self.step, Step::Pass | Step::Countdown | Step::Playing) && heat.is_some();
        Some(SeatView {
            title: seat.title(number),
            caps: self.caps(number),
            shows_controls: !seat.is_bot() && (self.step == Step::Lobby || is_due && !has_learnt),
            is_unplugged: self.is_unplugged(number),
            has_turn: heat.is_some(),
            has_thumb_pads: steers && seat.hands == Hands::Corner,
            seat,
        })
    }
}
