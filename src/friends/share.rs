//! Something to pass on, and the message and picture that it becomes. Both are built only from the
//! names that their owners gave.

use super::sentences::{board_text, boast, invitation, reply, sent_name};
use super::{
    Finisher, News, Place, Racer, Role, SavedRun, Standing, Standings, Who, course_title, isolated,
    or_friend,
};
use crate::engine::{Date, Player, Speed};
use crate::games::{GameKind, Medal, Recording, Track, VerifiedRun};
use crate::link::{Link, TooLong, with_breaks};
use crate::progress::daily::{self, Day};
use crate::progress::medal_of;
use crate::scene::Art;

const PODIUM_STEPS: usize = 3;
const MAX_PICTURED: usize = 15;

/// The player, at the moment of sharing.
#[derive(Clone, Debug, PartialEq)]
pub struct Sender {
    pub player: Player,
    pub today: Date,
    /// The addresses of the pages that open codes, each up to and with its `#`.
    pub replay_page: String,
    pub cups_page: String,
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
    /// One group's table.
    Board(Track, Standings),
    Cup(Box<News>),
    /// A party's podium, and the address at which to start another.
    Party(Box<Poster>, String),
    /// `runs` is `None` if the replays are gone.
    Daily {
        day: Day,
        streak: u32,
        runs: Option<Vec<Recording>>,
    },
}

/// Signal on Android folds a longer message, and then opens the cut link.
pub const MAX_MESSAGE_CHARS: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// Empty where there is no room for it.
    pub text: String,
    pub link: String,
}

impl Message {
    /// With the first of `texts` that there is room for.
    fn fitted(texts: &[String], link: String) -> Message {
        let with = |text: &String| Message {
            text: text.clone(),
            link: link.clone(),
        };
        (texts.iter().map(with).find(Message::fits)).unwrap_or_else(|| with(&String::new()))
    }

    /// One string, as apps that are given two may keep only one.
    pub fn whole(&self) -> String {
        match self.text.is_empty() {
            true => self.link.clone(),
            false => format!("{}\n{}", self.text, self.link),
        }
    }

    /// It counts as chats do, in UTF-16.
    pub fn fits(&self) -> bool {
        self.whole().encode_utf16().count() <= MAX_MESSAGE_CHARS
    }
}

/// As many of the top runs as fit. Friends go by the names in their own links.
fn board_message(track: &Track, table: &Standings, sender: &Sender) -> Result<Message, TooLong> {
    let (mut runs, mut fullest) = (Vec::new(), Err(TooLong));
    for row in &table.rows {
        let mut run = row
            .runs
            .first()
            .and_then(SavedRun::recording)
            .ok_or(TooLong)?;
        run.track = track.clone();
        runs.push(if row.who == Who::Me {
            run.by(sender.player.clone())
        } else {
            run
        });
        let Ok(code) = Link::Board(runs.clone()).encode() else {
            break;
        };
        let text = board_text(track, table, runs.len(), &sender.player.name, sender.today);
        let message = Message::fitted(
            &[text],
            format!("{}{}", sender.replay_page, with_breaks(&code)),
        );
        if message.text.is_empty() {
            return fullest.or(Ok(message));
        }
        fullest = Ok(message);
    }
    fullest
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
    pub has_trophy: bool,
    /// The raccoons of those on the podium, which take the place of the game's art.
    pub cast: Vec<Art>,
    /// Best first, each with a name. It takes the place of the medals, and any after the third
    /// are listed below.
    pub podium: Vec<(Place, String)>,
}

impl Shareable {
    /// Whether the player's name goes into it.
    pub fn is_signed(&self) -> bool {
        match self {
            Shareable::Own(..) | Shareable::Made(_) | Shareable::Daily { .. } => true,
            Shareable::Cup(_) => true,
            Shareable::Theirs(_) | Shareable::Party(..) => false,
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
            Shareable::Board(track, table) => return board_message(track, table, sender),
            Shareable::Cup(news) => return news.message(sender),
            Shareable::Party(poster, page) => {
                let line =
                    |(place, name): &(Place, String)| format!("{} {}", isolated(name), place.score);
                let lines = Vec::from_iter(poster.podium.iter().map(line));
                (
                    format!("{} {}", poster.course, lines.join(" · ")),
                    page.clone(),
                )
            }
            Shareable::Daily { day, streak, runs } => {
                let link = |runs: &Vec<_>| {
                    address(Link::Daily(day.date, runs.iter().map(signed).collect())).ok()
                };
                let link = runs
                    .as_ref()
                    .and_then(link)
                    .unwrap_or_else(|| sender.daily_page.clone());
                let total = day.total().map_or(0, |total| total.points);
                let brief = format!("Daily, {}: {total}", day.date.title());
                return Ok(Message::fitted(
                    &[daily::result_text(day, *streak), brief],
                    link,
                ));
            }
        };
        Ok(Message::fitted(&[text], link))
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
            has_trophy: false,
            cast: Vec::new(),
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
                let step = |row: &Standing| (row.place, sent_name(row, own_name).to_owned());
                let podium = Vec::from_iter(table.rows.iter().take(MAX_PICTURED).map(step));
                let (first, name) = podium[0].clone();
                Poster {
                    podium,
                    ..on_track(track, &name, first.score)
                }
            }
            Shareable::Daily { day, .. } => daily_poster(day, own_name),
            Shareable::Cup(news) => news.poster(sender),
            Shareable::Party(poster, _) => (**poster).clone(),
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
        has_trophy: false,
        cast: Vec::new(),
        podium: Vec::new(),
    }
}
