//! Boards as the pages use them: links go in as text, and tables come out.

mod boards;
mod cups;
mod dailies;
mod groups;
mod month;
mod people;
mod sharing;

use std::cell::Cell;

use super::*;
use crate::engine::{Date, Input, Player, Tape};
use crate::games::reflex::ReflexMode;
use crate::games::{Mode, Recording, Track, daily};
use crate::link::{Link, with_breaks};
use crate::progress::daily::Day;
use crate::save::tests::{finish, fresh, history, keep, tab, today};
use crate::settings::Settings;
use crate::store::fake::{FakeBrowser, now};
use crate::store::{Batch, Store};

pub const PAGE: &str = "https://example.org/arcade/replay#";

pub fn course(seed: u64) -> Track {
    Track::seeded(daily::legs(today())[0], seed)
}

pub fn topic(seed: u64) -> Topic {
    Topic::Track(course(seed).id())
}

/// A run of Reflex, which opens on a good face, that scores `score`: up to 100.
pub fn run_on(track: Track, name: &str, tag: Option<u64>, score: u32) -> Recording {
    let mut tape = Tape::default();
    tape.push(Input::TAP, score);
    tape.push(Input::IDLE, 100 - score);
    let player = Player {
        name: name.into(),
        tag: tag.map(Into::into),
    };
    Recording {
        track,
        tape,
        player,
    }
}

/// A day that scores `score` in Reflex, where 45 is 1,000 points, and nothing after it.
pub fn daily_runs(date: Date, name: &str, score: u32) -> Vec<Recording> {
    let mut runs = Vec::from_iter(daily::tracks(date).map(|leg| run_on(leg, name, Some(1), score)));
    runs[1..]
        .iter_mut()
        .for_each(|run| run.tape = Tape::default());
    runs
}

pub fn address(link: Link) -> String {
    format!("{PAGE}{}\n", with_breaks(&link.encode().unwrap()))
}

pub fn link(seed: u64, name: &str, score: u32) -> String {
    address(Link::Run(run_on(course(seed), name, None, score)))
}

pub fn daily_link(date: Date, name: &str, score: u32) -> String {
    address(Link::Daily(date, daily_runs(date, name, score)))
}

pub fn paste(store: &Store, text: &str) -> Report {
    let last = Cell::new(0.0);
    now(take_in(store, text.into(), today(), &|progress| {
        assert!((last.replace(progress)..=1.0).contains(&progress));
        true
    }))
}

pub fn league<'a>(store: &'a Store, topics: &[Topic]) -> League<'a> {
    let league = League::new(store, today());
    now(league.load(topics));
    league
}

/// Of everyone, in whichever group.
pub fn tables(store: &Store, topic: Topic) -> Vec<Standings> {
    league(store, &[topic]).tables(topic, &Group::new(GroupId::LOOSE, ""))
}

pub fn rows(table: &Standings) -> Vec<String> {
    let row = |row: &Standing| format!("{} {} {}", row.place.number, row.label, row.place.score);
    table.rows.iter().map(row).collect()
}

pub fn shown(store: &Store, topic: Topic) -> Vec<String> {
    tables(store, topic).iter().flat_map(rows).collect()
}

pub fn board(store: &Store, seed: u64) -> Vec<String> {
    shown(store, topic(seed))
}

/// The list of boards, latest news first.
pub fn topics(store: &Store) -> Vec<Topic> {
    let range = Board::latest(10_000);
    now(store.hold(vec![range.clone()]));
    Vec::from_iter(Board::list(store, &range).iter().map(|board| board.topic))
}

pub fn sender(store: &Store) -> Sender {
    Sender {
        player: Identity::player(store),
        today: today(),
        replay_page: PAGE.into(),
        cups_page: "https://someone.github.io/ringtail-arcade/cups#".into(),
        daily_page: "https://example.org/arcade/daily".into(),
    }
}

/// A player in a browser of their own.
fn named(seed: u32, name: &str) -> Store {
    let store = fresh(seed);
    Settings::change(&store, &|settings| settings.name = name.into());
    store
}

/// Makes `runs` the player's tries on `date`, and gives the day's points.
fn play_daily(store: &Store, date: Date, runs: Vec<Recording>) -> i32 {
    let runs = Vec::from_iter(runs.into_iter().map(Recording::verify));
    runs.iter().for_each(|run| finish(store, run));
    let day = Day::of_runs(date, &runs, store.platform().unix_ms());
    keep(store, Batch::of(&day));
    day.total().unwrap().points
}

/// What the player could tell of a cup on `date`, as this device has that cup.
fn news(store: &Store, cup: &Cup, date: Date) -> News {
    now(store.hold(vec![Cup::range(cup.id())]));
    let (cup, league) = (
        Cup::find(store, cup.id()).unwrap(),
        League::new(store, date),
    );
    now(league.load_news(&cup, date));
    league.news(&cup, date).unwrap()
}

fn post(store: &Store, cup: &Cup, date: Date) -> Message {
    Shareable::Cup(news(store, cup, date).into())
        .message(&sender(store))
        .unwrap()
}

/// Taps its link on `date`.
fn open(store: &Store, message: &Message, date: Date) {
    let post = Post::decode(&message.link).unwrap();
    now(post.join(store, date));
    now(post.keep_runs(store));
}

fn start(store: &Store, name: &str, schedule: Schedule, date: Date) -> Cup {
    let group = Group::new(GroupId::draw(store), name);
    let cup = Cup::new(group.id, "Night Owls Cup", schedule, date);
    cup.keep(store, &group);
    cup
}

fn day(day: u32) -> Date {
    Date::new(2026, 12, day).unwrap()
}

/// The player's own run on `course(seed)`.
pub fn play(store: &Store, seed: u64, score: u32) {
    finish(store, &run_on(course(seed), "", None, score).verify());
}
