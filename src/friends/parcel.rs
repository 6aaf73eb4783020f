//! Something to pass on, and the message and picture that it becomes.

use super::{Table, board_link, board_text, boast, course_title, invitation, isolated, reply};
use crate::engine::Date;
use crate::games::{GameKind, Medal, Track};
use crate::link::{Link, Recording, Signed, Tag, TooLong, with_breaks};
use crate::progress::daily::{self, LEGS, Legs};

const PODIUM_STEPS: usize = 3;

/// The player, at the moment of sharing.
#[derive(Clone, Debug, PartialEq)]
pub struct Sender {
    pub name: String,
    pub tag: Option<Tag>,
    pub today: Date,
    /// The replay page's address, up to and with its `#`.
    pub replay_page: String,
    pub daily_page: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Parcel {
    Own {
        replay: Recording,
        score: i32,
        /// The name and score of the friend whose run it answers.
        rival: Option<(String, i32)>,
        podium: Vec<Step>,
    },
    /// A course that the player has made, with their run that clears it.
    Made {
        replay: Recording,
        score: i32,
    },
    /// A friend's run, passed on as it came.
    Theirs {
        run: Signed,
        score: i32,
    },
    Board {
        track: Track,
        table: Table,
    },
    /// `runs` is `None` once the replays are gone.
    Daily {
        date: Date,
        legs: Legs,
        streak: u32,
        runs: Option<Vec<Recording>>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub text: String,
    pub link: String,
    /// Whether the text is half the point, and so is copied with the link.
    pub is_one_piece: bool,
}

impl Letter {
    pub fn for_clipboard(&self) -> String {
        if self.is_one_piece {
            format!("{}\n{}", self.text, self.link)
        } else {
            self.link.clone()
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
    /// Best first. It takes the place of the medals.
    pub podium: Vec<Step>,
}

/// One finisher on a podium.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub place: usize,
    /// `None` for the player.
    pub name: Option<String>,
    pub score: i32,
}

impl Parcel {
    /// One of the player's runs that answers nobody.
    pub fn own(replay: Recording, score: i32) -> Parcel {
        Parcel::Own {
            replay,
            score,
            rival: None,
            podium: Vec::new(),
        }
    }

    /// Whether the player's name goes into it.
    pub fn is_signed(&self) -> bool {
        match self {
            Parcel::Own { .. } | Parcel::Made { .. } | Parcel::Daily { .. } => true,
            Parcel::Theirs { .. } => false,
            Parcel::Board { table, .. } => table.rows.iter().any(|row| row.who == super::Who::Me),
        }
    }

    pub fn letter(&self, sender: &Sender) -> Result<Letter, TooLong> {
        let address = |link: Link| {
            Ok(format!(
                "{}{}",
                sender.replay_page,
                with_breaks(&link.encode()?)
            ))
        };
        let sign = |replay: &Recording| Signed {
            replay: Recording {
                name: sender.name.clone(),
                ..replay.clone()
            },
            tag: sender.tag,
        };
        let (text, link, is_one_piece) = match self {
            Parcel::Own {
                replay,
                score,
                rival,
                ..
            } => {
                let text = match rival {
                    Some((name, theirs)) => {
                        reply(&replay.track, *score, name, *theirs, sender.today)
                    }
                    None => boast(&replay.track, *score, sender.today),
                };
                // A name can take a code past its limit; the run then goes as it was kept.
                let as_kept = |_| {
                    address(Link::Run(Signed {
                        replay: replay.clone(),
                        tag: None,
                    }))
                };
                (
                    text,
                    address(Link::Run(sign(replay))).or_else(as_kept)?,
                    rival.is_some(),
                )
            }
            Parcel::Made { replay, score } => {
                let mut run = sign(replay);
                run.replay.track = run.replay.track.made_by(&sender.name);
                (
                    invitation(&replay.track, *score),
                    address(Link::Run(run))?,
                    false,
                )
            }
            Parcel::Theirs { run, score } => {
                let (track, name) = (&run.replay.track, isolated(or_friend(&run.replay.name)));
                let (game, course) = (track.game_title(), course_title(track, sender.today));
                let text = format!("{name} scored {score} in {game} on {course}. Can you beat it?");
                (text, address(Link::Run(run.clone()))?, false)
            }
            Parcel::Board { track, table } => {
                let link = board_link(table, &sender.replay_page, &sender.name, sender.tag)
                    .ok_or(TooLong)?;
                (
                    board_text(track, table, link.runs, &sender.name, sender.today),
                    link.address,
                    false,
                )
            }
            Parcel::Daily {
                date,
                legs,
                streak,
                runs,
            } => {
                let link = runs.as_ref().and_then(|runs| {
                    address(Link::Daily(*date, runs.iter().map(sign).collect())).ok()
                });
                (
                    daily::result_text(*date, legs, *streak),
                    link.unwrap_or_else(|| sender.daily_page.clone()),
                    true,
                )
            }
        };
        Ok(Letter {
            text,
            link,
            is_one_piece,
        })
    }

    pub fn poster(&self, sender: &Sender) -> Poster {
        let own_name = if sender.name.is_empty() {
            "Me"
        } else {
            &sender.name
        };
        let on_course = |track: &Track, name: &str, score, podium: &[Step]| {
            let named = |step: &Step| Step {
                name: step.name.clone().or(Some(own_name.into())),
                ..*step
            };
            Poster {
                game: track.game(),
                name: name.into(),
                score,
                course: course_title(track, sender.today),
                about: track.game_title(),
                medals: Vec::from_iter(
                    Medal::earned(track.setup().mode, score).filter(|_| track.design().is_none()),
                ),
                podium: podium.iter().take(PODIUM_STEPS).map(named).collect(),
            }
        };
        match self {
            Parcel::Own {
                replay,
                score,
                podium,
                ..
            } => on_course(&replay.track, own_name, *score, podium),
            Parcel::Made { replay, score } => on_course(&replay.track, own_name, *score, &[]),
            Parcel::Theirs { run, score } => {
                on_course(&run.replay.track, or_friend(&run.replay.name), *score, &[])
            }
            Parcel::Board { track, table } => {
                let podium = Vec::from_iter(table.rows.iter().map(|row| Step {
                    place: row.place,
                    name: (row.who != super::Who::Me).then(|| row.label.name.clone()),
                    score: row.score,
                }));
                on_course(
                    track,
                    podium[0].name.as_deref().unwrap_or(own_name),
                    podium[0].score,
                    &podium,
                )
            }
            Parcel::Daily { date, legs, .. } => {
                let played = || {
                    LEGS.into_iter()
                        .zip(legs)
                        .filter_map(|(mode, leg)| Some((mode, (*leg)?)))
                };
                let scores =
                    played().map(|(mode, leg)| format!("{} {}", mode.game().title(), leg.score));
                let total = daily::total(legs);
                let slow = total
                    .map(|total| total.speed.percent())
                    .filter(|&percent| percent != 100);
                Poster {
                    game: GameKind::Raccoon,
                    name: own_name.into(),
                    score: total.map_or(0, |total| total.points),
                    course: format!("Daily, {}", date.title()),
                    about: Vec::from_iter(
                        scores.chain(slow.map(|percent| format!("{percent}% speed"))),
                    )
                    .join(" · "),
                    medals: played()
                        .filter_map(|(mode, leg)| Medal::earned(mode, leg.score))
                        .collect(),
                    podium: Vec::new(),
                }
            }
        }
    }
}

/// The name to show for a link's player.
pub fn or_friend(name: &str) -> &str {
    if name.is_empty() { "A friend" } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::friends::tests::{PAGE, course, run_on};

    fn sender() -> Sender {
        Sender {
            name: "Bo".into(),
            tag: Some(2.into()),
            today: Date::default(),
            replay_page: PAGE.into(),
            daily_page: "https://example.org/daily".into(),
        }
    }

    #[test]
    fn the_players_run_takes_their_present_name_and_a_friends_keeps_its_own() {
        let run = run_on(course(1), "Ada", Some(1), 12);
        let read = |parcel: Parcel| {
            Signed::decode(&parcel.letter(&sender()).unwrap().for_clipboard()).unwrap()
        };
        assert_eq!(
            read(Parcel::own(run.replay.clone(), 12)),
            run_on(course(1), "Bo", Some(2), 12)
        );
        assert_eq!(
            read(Parcel::Theirs {
                run: run.clone(),
                score: 12
            }),
            run
        );
    }

    #[test]
    fn a_reply_is_copied_with_its_words_and_pictured_with_its_podium() {
        let step = |place, name: Option<&str>, score| Step {
            place,
            name: name.map(Into::into),
            score,
        };
        let parcel = Parcel::Own {
            replay: run_on(course(1), "", None, 12).replay,
            score: 12,
            rival: Some(("Ada".into(), 5)),
            podium: vec![step(1, None, 12), step(2, Some("Ada"), 5)],
        };
        assert!(
            parcel
                .letter(&sender())
                .unwrap()
                .for_clipboard()
                .starts_with("I beat Ada by 7 on ")
        );
        assert_eq!(
            parcel.poster(&sender()).podium,
            [step(1, Some("Bo"), 12), step(2, Some("Ada"), 5)]
        );
    }

    #[test]
    fn a_daily_whose_replays_are_gone_links_to_the_daily() {
        let parcel = Parcel::Daily {
            date: Date::default(),
            legs: [None; 3],
            streak: 0,
            runs: None,
        };
        assert_eq!(parcel.letter(&sender()).unwrap().link, sender().daily_page);
    }
}
