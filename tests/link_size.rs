//! Links must fit in a chat message. `cargo test --test link_size -- --nocapture` prints the sizes.

use ringtail_arcade::engine::units::{TICKS_PER_SECOND, millis, seconds};
use ringtail_arcade::engine::{Input, MAX_NAME_CHARS, Player, Rng, Stream, Tape};
use ringtail_arcade::games::bots::{self, Skill};
use ringtail_arcade::games::reflex::{Length, Order, ReflexMode};
use ringtail_arcade::games::{Mode, Phase, Recording, Run, Track};
use std::collections::VecDeque;

const MINUTE_LIMIT: usize = 1000;
const MESSAGE_LIMIT: usize = 2000;
const SITE_ADDRESS_CHARS: usize = 60;
const SEEDS: u64 = 20;

const LONG_REFLEX: Mode = Mode::Reflex(ReflexMode::HighScore(Length::Long, Order::Random));
const LONG_REFLEX_TICKS: u32 = seconds(270);

/// A whole link, with the costliest name there is.
fn link_chars(track: Track, tape: Tape) -> usize {
    let player = Player {
        name: "狸".repeat(MAX_NAME_CHARS),
        tag: Some(u64::MAX.into()),
    };
    let code = Recording {
        track,
        tape,
        player,
    }
    .encode()
    .unwrap();
    SITE_ADDRESS_CHARS + "replay#".len() + code.len()
}

/// Checks the link of each tape that `record` makes, on seeds of the full 64 bits.
fn assert_fits(label: &str, mode: Mode, limit: usize, record: impl Fn(u64) -> Tape) {
    let measure = |index| {
        let seed = u64::MAX - index;
        let tape = record(seed);
        let played = tape.ticks() / TICKS_PER_SECOND;
        (link_chars(Track::seeded(mode, seed), tape), played)
    };
    let (longest, played) = (0..SEEDS).map(measure).max().unwrap();
    println!("{label}: {longest} of {limit} characters, for {played} s");
    assert!(longest <= limit, "{label}: {longest} characters");
}

/// A bot's run, in which each change of input comes up to 25 ms late, as from a hand.
fn jittery_bot(mode: Mode, seed: u64, ticks: u32) -> Tape {
    let mut bot = bots::skilled(mode.game(), Skill::Quick, seed);
    let mut rng = Rng::new(seed, Stream::Cosmetics);
    let mut run = Run::new(Track::seeded(mode, seed));
    let mut on_the_way = VecDeque::new();
    let (mut meant, mut made) = (Input::IDLE, Input::IDLE);
    run.play();
    while run.phase() == Phase::Playing && run.tape().ticks() < ticks {
        let (now, input) = (run.tape().ticks(), bot.play(run.world()));
        if input != meant || input.presses > 0 {
            on_the_way.push_back((now + rng.below(millis(25) + 1), input));
            meant = input;
        }
        made.presses = 0;
        if on_the_way.front().is_some_and(|&(due, _)| due <= now) {
            (_, made) = on_the_way.pop_front().unwrap();
        }
        run.step(made, &mut Vec::new());
    }
    run.tape().clone()
}

/// A number of ticks, any in the range as likely as another.
fn pause(rng: &mut Rng, shortest_ms: u32, longest_ms: u32) -> u32 {
    millis(shortest_ms) + rng.below(millis(longest_ms) - millis(shortest_ms) + 1)
}

/// Six taps a second on average, with no rhythm to learn: 33 to 300 ms apart.
fn tapping(seed: u64, ticks: u32) -> Tape {
    let mut rng = Rng::new(seed, Stream::Bot);
    let (mut tape, mut next_tap) = (Tape::default(), 0);
    for tick in 0..ticks {
        let taps = tick == next_tap;
        if taps {
            next_tap += pause(&mut rng, 33, 300);
        }
        tape.push(if taps { Input::TAP } else { Input::IDLE }, 1);
    }
    tape
}

/// Each second, four presses of left or right (not always in turn) and two held jumps.
fn running_and_jumping(seed: u64, ticks: u32) -> Tape {
    let mut rng = Rng::new(seed, Stream::Bot);
    let (mut tape, mut input) = (Tape::default(), Input::IDLE);
    let (mut next_steer, mut next_action, mut leftwards) = (0, 0, false);
    for tick in 0..ticks {
        if tick == next_steer {
            let starts = input.direction() == 0;
            leftwards ^= starts && rng.chance(75);
            (input.left, input.right) = (starts && leftwards, starts && !leftwards);
            let (shortest, longest) = if starts { (50, 300) } else { (8, 142) };
            next_steer += pause(&mut rng, shortest, longest);
        }
        input.presses = 0;
        if tick == next_action {
            input.held = !input.held;
            input.presses = input.held.into();
            let longest = if input.held { 300 } else { 600 };
            next_action += pause(&mut rng, 50, longest);
        }
        tape.push(input, 1);
    }
    tape
}

#[test]
fn a_busy_minute_fits_in_a_thousand_characters() {
    let minute = seconds(60);
    for mode in [
        Mode::Reflex(ReflexMode::Classic),
        Mode::CoinRush,
        Mode::Raccoon,
    ] {
        let label = format!("{}, bot, a minute", mode.title());
        assert_fits(&label, mode, MINUTE_LIMIT, |seed| {
            jittery_bot(mode, seed, minute)
        });
    }
    assert_fits(
        "Coin Rush, synthetic",
        Mode::CoinRush,
        MINUTE_LIMIT,
        |seed| running_and_jumping(seed, minute),
    );
    assert_fits(
        "Raccoon, synthetic, a minute",
        Mode::Raccoon,
        MINUTE_LIMIT,
        |seed| tapping(seed, minute),
    );
}

#[test]
fn three_busy_minutes_of_raccoon_fit_in_a_chat_message() {
    assert_fits("Raccoon, bot", Mode::Raccoon, MESSAGE_LIMIT, |seed| {
        jittery_bot(Mode::Raccoon, seed, seconds(180))
    });
    assert_fits("Raccoon, synthetic", Mode::Raccoon, MESSAGE_LIMIT, |seed| {
        tapping(seed, seconds(180))
    });
}

#[test]
fn a_long_reflex_run_fits_in_a_chat_message() {
    assert_fits("Long Reflex, bot", LONG_REFLEX, MESSAGE_LIMIT, |seed| {
        jittery_bot(LONG_REFLEX, seed, LONG_REFLEX_TICKS)
    });
    assert_fits(
        "Long Reflex, synthetic",
        LONG_REFLEX,
        MESSAGE_LIMIT,
        |seed| tapping(seed, LONG_REFLEX_TICKS),
    );
}
