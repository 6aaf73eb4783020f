//! Something to pass on, and the message and picture that it becomes. Both are built only from the
//! names that their owners gave.

use super::sentences::{board_text, boast, invitation, reply};
use super::{
    Finisher, Place, Racer, Role, Standings, Who, board_link, course_title, isolated, or_friend,
};
use crate::engine::{Date, Player, Speed};
use crate::games::{GameKind, Medal, Recording, Track, VerifiedRun};
use crate::link::{Link, TooLong, with_breaks};
use crate::progress::daily::{self, Day};
use crate::progress::medal_of;

const PODIUM_STEPS: usize = 3;

/// The player, at the moment of sharing.
#[derive(Clone, Debug, PartialEq)]
pub struct Sender {
    pub player: Player,
    pub today: Date,
    /// The replay page's address, up to and with its `#`.
    pub replay_page: String,
    pub daily_page: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shareable {
    /// With everyone in its race, best first, if it was in one.
    Own(VerifiedRun, Vec<Finisher>),
    /// A course that the player has made, with their run that clears it.
    Made(VerifiedRun),
    /// A friend's run, passed on as it came.
    Theirs(VerifiedRun),
    Board(Track, Standings),
    /// `runs` is `None` if the replays are gone.
    Daily {
        day: Day,
        streak: u32,
        runs: Option<Vec<Recording>>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub text: String,
    pub link: String,
    /// Whether the text is half the point, and so is copied with the link.
    pub is_one_piece: bool,
}

impl Message {
    pub fn for_clipboard(&self) -> String {
        match self.is_one_piece {
            true => format!("{}\n{}", self.text, self.link),
            false => self.link.clone(),
        }
    }
}

/// What a result's picture shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Poster {
    pub game: GameKind,
    pub name: String,
    pub score: i32,
    pub course: String,
    pub about: String,
    pub medals: Vec<Medal>,
    /// Best first, each with a name. It takes the place of the medals.
    pub podium: Vec<(Place, String)>,
}

impl Shareable {
    /// Whether the player's name goes into it.
    pub fn is_signed(&self) -> bool {
        match self {
            Shareable::Own(..) | Shareable::Made(_) | Shareable::Daily { .. } => true,
            Shareable::Theirs(_) => false,
            Shareable::Board(_, table) => table.rows.iter().any(|row| row.who == Who::Me),
        }
    }

    /// The friend whom it answers: the best of the others in its race.
    pub fn answered(&self) -> Option<&Finisher> {
        let Shareable::Own(_, finishers) = self else {
            return None;
        };
        let best_other = finishers
            .iter()
            .find(|(_, racer)| racer.role != Role::Player);
        best_other.filter(|(_, racer)| racer.role == Role::Friend)
    }

    pub fn message(&self, sender: &Sender) -> Result<Message, TooLong> {
        let address = |link: Link| {
            Ok(format!(
                "{}{}",
                sender.replay_page,
                with_breaks(&link.encode()?)
            ))
        };
        let signed = |run: &Recording| run.clone().by(sender.player.clone());
        let (name, today) = (&sender.player.name, sender.today);
        let (text, link) = match self {
            Shareable::Own(run, _) => {
                let text = match self.answered() {
                    Some((place, rival)) => reply(
                        run.track(),
                        run.score(),
                        &rival.given_name,
                        place.score,
                        today,
                    ),
                    None => boast(run.track(), run.score(), today),
                };
                // A name can take a code past its limit; the run then goes without.
                let unsigned =
                    |_| address(Link::Run(run.recording().clone().by(Player::default())));
                (
                    text,
                    address(Link::Run(signed(run.recording()))).or_else(unsigned)?,
                )
            }
            Shareable::Made(run) => {
                let mut clear = signed(run.recording());
                clear.track = clear.track.made_by(name);
                (
                    invitation(run.track(), run.score()),
                    address(Link::Run(clear))?,
                )
            }
            Shareable::Theirs(run) => {
                let (name, score) = (isolated(or_friend(&run.player().name)), run.score());
                let (game, course) = (run.track().game_title(), course_title(run.track(), today));
                let text = format!("{name} scored {score} in {game} on {course}. Can you beat it?");
                (text, address(Link::Run(run.recording().clone()))?)
            }
            Shareable::Board(track, table) => {
                let (link, runs) =
                    board_link(table, &sender.replay_page, &sender.player).ok_or(TooLong)?;
                (board_text(track, table, runs, name, today), link)
            }
            Shareable::Daily { day, streak, runs } => {
                let link = |runs: &Vec<_>| {
                    address(Link::Daily(day.date, runs.iter().map(signed).collect())).ok()
                };
                let link = runs
                    .as_ref()
                    .and_then(link)
                    .unwrap_or_else(|| sender.daily_page.clone());
                (daily::result_text(day, *streak), link)
            }
        };
        let is_one_piece = matches!(self, Shareable::Daily { .. }) || self.answered().is_some();
        Ok(Message {
            text,
            link,
            is_one_piece,
        })
    }

    pub fn poster(&self, sender: &Sender) -> Poster {
        let own_name = if sender.player.name.is_empty() {
            "Me"
        } else {
            &sender.player.name
        };
        let on_track = |track: &Track, name: &str, score| Poster {
            game: track.game(),
            name: name.into(),
            score,
            course: course_title(track, sender.today),
            about: track.game_title(),
            medals: Vec::new(),
            podium: Vec::new(),
        };
        let of_run = |run: &VerifiedRun, name| Poster {
            medals: Vec::from_iter(medal_of(run)),
            ..on_track(run.track(), name, run.score())
        };
        match self {
            Shareable::Own(run, finishers) => {
                let name = |racer: &Racer| match racer.role {
                    Role::Player => own_name.into(),
                    Role::OwnGhost => "My ghost".into(),
                    Role::Friend => or_friend(&racer.given_name).into(),
                };
                let steps = finishers
                    .iter()
                    .take(PODIUM_STEPS)
                    .filter(|_| self.answered().is_some());
                let podium = steps.map(|(place, racer)| (*place, name(racer))).collect();
                Poster {
                    podium,
                    ..of_run(run, own_name)
                }
            }
            Shareable::Made(run) => of_run(run, own_name),
            Shareable::Theirs(run) => of_run(run, or_friend(&run.player().name)),
            Shareable::Board(track, table) => {
                let podium = Vec::from_iter(table.rows.iter().take(PODIUM_STEPS).map(|row| {
                    let name = if row.who == Who::Me {
                        own_name
                    } else {
                        or_friend(&row.given_name)
                    };
                    (row.place, name.to_owned())
                }));
                let (first, name) = podium[0].clone();
                Poster {
                    podium,
                    ..on_track(track, &name, first.score)
                }
            }
            Shareable::Daily { day, .. } => daily_poster(day, own_name),
        }
    }
}

fn daily_poster(day: &Day, name: &str) -> Poster {
    let played = || {
        day.legs()
            .filter_map(|(mode, leg)| Some((mode, leg?.score)))
    };
    let scores = played().map(|(mode, score)| format!("{} {score}", mode.game().title()));
    let slow = day
        .total()
        .map(|total| total.speed)
        .filter(|&speed| speed != Speed::Normal);
    let about = scores.chain(slow.map(|speed| format!("{}% speed", speed.percent())));
    Poster {
        game: GameKind::Raccoon,
        name: name.into(),
        score: day.total().map_or(0, |total| total.points),
        course: format!("Daily, {}", day.date.title()),
        about: Vec::from_iter(about).join(" · "),
        medals: played()
            .filter_map(|(mode, score)| mode.medal(score))
            .collect(),
        podium: Vec::new(),
    }
}
