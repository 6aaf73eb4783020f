//! A month of Dailies in a chat of twelve. `cargo test --lib month -- --nocapture` prints its figures.

use super::*;
use crate::engine::units::seconds;
use crate::engine::{Rng, Stream};
use crate::games::bots::{self, Skill};
use crate::games::{Phase, Run};

const NAMES: [&str; 12] = [
    "Ada",
    "Bartholomew",
    "Zoë O'Neil",
    "مريم",
    "たぬき",
    "Grandma Rose",
    "Александра",
    "Sam",
    "Sam",
    "Priya K",
    "Jean-Luc",
    "Oluwaseun 🦝",
];
/// Hours ahead of Greenwich: Los Angeles, London and Auckland.
const ZONES: [i32; 3] = [-8, 0, 13];
const DAYS: usize = 31;

/// Someone's day, from their own reckoning.
struct Turn {
    /// Since the month began in Greenwich.
    minute: i32,
    player: usize,
    day: usize,
}

struct Chat {
    stores: Vec<Store>,
    cup: Cup,
    /// Each with the minute at which it was sent.
    posts: Vec<(i32, Message)>,
    points: [[i32; DAYS]; 12],
}

fn march(day: usize) -> Date {
    Date::new(2031, 3, 1).unwrap().plus(day as u32)
}

/// Busy hands, for up to 20 seconds.
fn any_run(track: Track, rng: &mut Rng) -> Recording {
    let (mut tape, ticks) = (Tape::default(), seconds(2 + rng.below(18)));
    while tape.ticks() < ticks {
        let left = rng.chance(50);
        tape.push(Input::TAP, 1);
        tape.push(
            Input {
                left,
                right: !left,
                ..Input::IDLE
            },
            10 + rng.below(40),
        );
    }
    Recording {
        track,
        tape,
        player: Player::default(),
    }
}

fn bots_run(track: Track, skill: Skill) -> Recording {
    let (mut bot, mut run) = (bots::skilled(track.game(), skill, 1), Run::new(track));
    run.play();
    while run.phase() == Phase::Playing && run.tape().ticks() < seconds(180) {
        run.step(bot.play(run.world()), &mut Vec::new());
    }
    run.recording(Player::default())
}

fn turns(rng: &mut Rng) -> Vec<Turn> {
    let mut turns = Vec::new();
    for (day, player) in (0..DAYS).flat_map(|day| (0..12).map(move |player| (day, player))) {
        let minute = (day as i32 * 24 - ZONES[player % 3]) * 60 + rng.between(7 * 60, 23 * 60);
        turns.extend((!rng.chance(15)).then_some(Turn {
            minute,
            player,
            day,
        }));
    }
    turns.sort_by_key(|turn| turn.minute);
    turns
}

impl Chat {
    fn new(names: [&str; 12]) -> Chat {
        let stores = Vec::from_iter(names.iter().zip(1..).map(|(name, seed)| named(seed, name)));
        let cup = start(&stores[0], "The Night Owls", Schedule::Monthly, march(0));
        let posts = vec![(-24 * 60, post(&stores[0], &cup, march(0)))];
        Chat {
            stores,
            cup,
            posts,
            points: [[0; DAYS]; 12],
        }
    }

    /// They open the latest post, play, and post `minutes` after opening it.
    fn take(&mut self, turn: &Turn, minutes: i32, run: &mut dyn FnMut(Track) -> Recording) {
        let (store, date) = (&self.stores[turn.player], march(turn.day));
        let latest = self
            .posts
            .iter()
            .rfind(|(sent, _)| *sent <= turn.minute - minutes)
            .unwrap();
        open(store, &latest.1, date);
        self.points[turn.player][turn.day] =
            play_daily(store, date, daily::tracks(date).map(run).collect());
        let message = post(store, &self.cup, date);
        assert!(
            message.fits() && message.text.contains("I scored"),
            "{message:?}"
        );
        self.posts.push((turn.minute, message));
    }

    /// Seven days at a time, without the worst of each.
    fn hand_count(&self, player: usize) -> i32 {
        let week = |days: &[i32]| days.iter().sum::<i32>() - days.iter().min().unwrap();
        self.points[player].chunks(7).map(week).sum()
    }

    /// How many rows on `store` differ from the hand count.
    fn wrong_rows(&self, store: &Store) -> usize {
        let rows = news(store, &self.cup, march(0)).table.rows;
        let is_wrong = |player: &usize| {
            let tag = Identity::player(&self.stores[*player]).tag;
            let row = rows.iter().find(|row| row.player.tag == tag);
            row.map_or(0, |row| row.place.score) != self.hand_count(*player)
        };
        (0..12).filter(is_wrong).count()
    }

    fn wrong_rows_after_the_last_post(&self) -> Vec<usize> {
        let read = |store: &Store| {
            open(store, &self.posts.last().unwrap().1, march(DAYS));
            self.wrong_rows(store)
        };
        self.stores.iter().map(read).collect()
    }

    fn longest(&self) -> usize {
        self.posts
            .iter()
            .map(|(_, it)| it.whole().encode_utf16().count())
            .max()
            .unwrap()
    }
}

#[test]
fn everyone_who_opens_only_the_latest_post_ends_with_the_hand_count() {
    let (mut chat, mut rng) = (Chat::new(NAMES), Rng::new(1, Stream::Bot));
    for turn in turns(&mut rng) {
        chat.take(&turn, 0, &mut |track| any_run(track, &mut rng));
    }
    assert_eq!(chat.wrong_rows_after_the_last_post(), [0; 12]);
    let no_runs = Post::decode(&chat.posts.last().unwrap().1.link)
        .unwrap()
        .without_runs()
        .encode()
        .unwrap()
        .len();
    println!(
        "{} posts, the longest {}; a month's table is a code of {}",
        chat.posts.len(),
        chat.longest(),
        no_runs
    );

    // The first posts of April bring March's last results too.
    let (east, newcomer) = (&chat.stores[2], fresh(99));
    open(&newcomer, &post(east, &chat.cup, march(DAYS)), march(DAYS));
    assert_eq!(chat.wrong_rows(&newcomer), 0);
}

#[test]
fn posts_that_cross_leave_a_table_behind_by_a_few_days_at_most() {
    let (mut chat, mut rng) = (Chat::new(NAMES), Rng::new(2, Stream::Bot));
    let (turns, mut crossed, mut behind) = (turns(&mut rng), 0, Vec::new());
    for (index, turn) in turns.iter().enumerate() {
        chat.take(turn, 30, &mut |track| any_run(track, &mut rng));
        crossed += usize::from(index > 0 && turn.minute - turns[index - 1].minute < 30);
        // The minute of the oldest result that the post lacks.
        let post = Post::decode(&chat.posts.last().unwrap().1.link).unwrap();
        let tag = |turn: &Turn| Identity::player(&chat.stores[turn.player]).tag;
        let tags = Vec::from_iter((0..12).map(|player| tag(&Turn { player, ..*turn })));
        let lacking = Vec::from_iter(
            turns[..=index]
                .iter()
                .filter(|it| !post.has_day(tags[it.player], it.day)),
        );
        behind.push((
            lacking.len(),
            lacking.first().map_or(0, |it| turn.minute - it.minute),
        ));
    }
    let mean = behind.iter().map(|it| it.0).sum::<usize>() as f64 / behind.len() as f64;
    let (most, hours) = (
        behind.iter().max().unwrap().0,
        behind.iter().map(|it| it.1).max().unwrap() / 60,
    );
    let wrong = chat.wrong_rows_after_the_last_post();
    println!(
        "{crossed} of {} posts crossed. A post lacked {mean:.1} results, at most {most},",
        turns.len()
    );
    println!("the oldest from {hours} hours before. Wrong rows after the last post: {wrong:?}");
    assert!(crossed > 50 && mean < 4.0 && hours < 5 * 24);

    // One more post each, in turn, mends every table.
    for store in &chat.stores {
        open(store, &chat.posts.last().unwrap().1, march(DAYS));
        chat.posts
            .push((i32::MAX, post(store, &chat.cup, march(DAYS))));
    }
    assert_eq!(chat.wrong_rows_after_the_last_post(), [0; 12]);
}

#[test]
fn twelve_of_the_costliest_names_and_the_longest_runs_still_fit() {
    let name = |player: u32| {
        String::from_iter((0..20).filter_map(|it| char::from_u32(0x4e00 + 997 * it + 31 * player)))
    };
    let costly = std::array::from_fn::<_, 12, _>(|player| name(player as u32));
    let date = march(DAYS - 1);
    for (names, skill) in [
        (NAMES, Skill::Slow),
        (NAMES, Skill::Steady),
        (costly.each_ref().map(|it| &**it), Skill::Quick),
    ] {
        let mut chat = Chat::new(names);
        let runs = Vec::from_iter(daily::tracks(date).map(|track| bots_run(track, skill)));
        for player in 0..12 {
            let turn = Turn {
                minute: player as i32,
                player,
                day: DAYS - 1,
            };
            chat.take(&turn, 0, &mut |track| {
                runs.iter().find(|run| run.track == track).unwrap().clone()
            });
        }
        assert_eq!(chat.wrong_rows_after_the_last_post(), [0; 12]);
        let held = chat.posts[1..]
            .iter()
            .map(|(_, it)| Post::decode(&it.link).unwrap().run_count());
        println!(
            "{skill:?} bots: up to {} characters; runs held: {:?}",
            chat.longest(),
            Vec::from_iter(held)
        );
    }
}
