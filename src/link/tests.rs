//! Codes as a whole: round trips, what happens to links on the way, and codes that are not ours.

use super::*;
use crate::engine::testing::seeded;
use crate::engine::{Input, Player, Speed, Tape, clean_name};
use crate::games::{Course, Mode, Playback, Recording, Track};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const PAGE: &str = "https://example.org/arcade/replay";

fn tape_of(spans: impl IntoIterator<Item = (Input, u32)>) -> Tape {
    let mut tape = Tape::default();
    for (input, ticks) in spans {
        tape.push(input, ticks);
    }
    tape
}

fn raccoon(tape: Tape) -> Recording {
    Recording {
        track: Track::seeded(Mode::Raccoon, 2024),
        tape,
        player: Player::untagged("Zoë"),
    }
}

/// A replay and its code, which is long enough to be wrapped.
pub fn sample() -> (Recording, String) {
    let flaps = (0..150).flat_map(|flap| [(Input::IDLE, 20 + flap * flap % 31), (Input::TAP, 1)]);
    let replay = raccoon(tape_of(flaps));
    let code = replay.encode().unwrap();
    (replay, code)
}

pub fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(String::from_utf8_lossy);
    Vec::from_iter(lines).join(line_break)
}

prop_compose! {
    fn any_input()(
        (left, right, held) in any::<(bool, bool, bool)>(),
        presses in 0..=Input::MAX_PRESSES,
    ) -> Input {
        Input { left, right, presses, held }
    }
}

prop_compose! {
    pub fn any_replay()(
        mode in select(&Mode::ALL[..]),
        speed in select(&Speed::ALL[..]),
        (seed, shift) in (any::<u64>(), 0..64),
        spans in vec((any_input(), prop_oneof![1..4u32, 1..300u32]), 0..60),
        name in ".{0,24}",
    ) -> Recording {
        Recording {
            track: Track::seeded(mode, seed >> shift).at_speed(speed),
            tape: tape_of(spans),
            player: Player::untagged(&name),
        }
    }
}

/// Whatever `text` decodes to must be within the limits, and must play to an end.
fn assert_harmless(text: &str) {
    let Ok(replay) = Recording::decode(text) else {
        return;
    };
    let ticks = replay.tape.ticks();
    assert!(ticks <= MAX_TICKS && replay.tape.changes().len() <= ticks as usize);
    assert_eq!(replay.player.name, clean_name(&replay.player.name));
    assert!(Playback::new(replay).seek(u32::MAX, ticks));
}

fn sealed(body: &[u8]) -> String {
    digits::spell(&frame::seal(frame::Format::Run, body).unwrap())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_mode_round_trips_in_letters_and_digits(mut replay in any_replay()) {
        for mode in Mode::ALL {
            if let Course::Seeded { mode: played, .. } = &mut replay.track.course {
                *played = mode;
            }
            let code = replay.encode().unwrap();
            prop_assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
            prop_assert_eq!(&Recording::decode(&code).unwrap(), &replay);
        }
    }

    #[test]
    fn every_prefix_is_cut_off(replay in any_replay()) {
        let code = replay.encode().unwrap();
        for length in 1..code.len() {
            prop_assert_eq!(Recording::decode(&code[..length]), Err(DecodeError::CutOff));
        }
    }

    #[test]
    fn arbitrary_text_is_refused(text in "(.|[#%R1 >]|[0-9a-zA-Z]{9}){0,80}") {
        prop_assert!(Recording::decode(&text).is_err());
    }

    #[test]
    fn a_mutated_code_is_refused_or_is_the_same_run(
        replay in any_replay(),
        edits in vec((any::<Index>(), 0..3usize, ".{0,2}"), 1..4),
    ) {
        let mut code = Vec::from_iter(replay.encode().unwrap().chars());
        for (place, removed, inserted) in edits {
            let start = place.index(code.len() - removed);
            code.splice(start..start + removed, inserted.chars());
        }
        if let Ok(decoded) = Recording::decode(&String::from_iter(code)) {
            prop_assert_eq!(decoded, replay);
        }
    }

    /// Few mutants get past the decoder, so this hands playback everything that could.
    #[test]
    fn any_input_plays_to_an_end(replay in any_replay()) {
        assert_harmless(&replay.encode().unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_mutated_code_with_a_repaired_checksum_is_harmless(
        replay in any_replay(),
        edits in vec((any::<Index>(), 0..62u8), 1..4),
        tail in prop_oneof![Just(Vec::new()), vec(0..62u8, 0..200)],
    ) {
        let mut body = body::write(&replay);
        for (place, digit) in edits {
            *place.get_mut(&mut body) = digit;
        }
        body.extend(tail);
        assert_harmless(&sealed(&body));
    }

    #[test]
    fn an_arbitrary_body_with_a_true_checksum_is_harmless(body in vec(0..62u8, 0..100)) {
        assert_harmless(&sealed(&body));
    }
}

#[test]
fn any_one_wrong_character_is_damage_and_never_a_cut() {
    let (_, code) = sample();
    for place in 0..code.len() {
        for letter in digits::spell(&Vec::from_iter(0..62)).chars() {
            let changed = format!("{}{letter}{}", &code[..place], &code[place + 1..]);
            if changed != code {
                assert_eq!(Recording::decode(&changed), Err(DecodeError::Damaged));
            }
        }
    }
}

#[test]
fn a_whole_code_plays_however_it_was_passed_on() {
    let (replay, code) = sample();
    let link = format!("{PAGE}#{code}");
    let all_encoded = String::from_iter(link.bytes().map(|byte| format!("%{byte:02x}")));
    for text in [
        format!("#{code}"),
        format!(" \"{code}\"\n"),
        format!("Beat this ({link})."),
        format!("<{link}>, *{link}*"),
        format!("{link}。"),
        format!("{link}and more"),
        format!("{link}?utm_source=chat&id=1#top"),
        format!("{PAGE}?utm_source=chat#{code}&ref=mail"),
        format!("#1 in #arcade at 100%: {link}"),
        format!("[{}...]({link})", &link[..60]),
        format!("https://example.com/out?to={PAGE}%2523{code}&sum=1"),
        all_encoded,
        wrapped(&link, 72, "\r\n"),
        wrapped(&link, 34, "\n> > "),
        wrapped(&link, 75, "=\r\n"),
        wrapped(&link, 40, "%20%3E%20"),
        wrapped(&link, 10, "\u{200b}"),
        wrapped(&link, 50, "\u{ad}"),
    ] {
        assert_eq!(Recording::decode(&text).as_ref(), Ok(&replay), "{text}");
    }
}

#[test]
fn a_link_has_a_break_within_every_250_characters_and_none_at_its_end() {
    for length in 0..1000 {
        let code = "x".repeat(length);
        let broken = with_breaks(&code);
        assert!(broken.split('-').all(|part| part.len() < 250) && !broken.ends_with('-'));
        assert_eq!(broken.replace('-', ""), code);
        assert_eq!(with_breaks(&broken), broken);
    }
    let flaps = (0..900).flat_map(|flap| [(Input::IDLE, 20 + flap * flap % 31), (Input::TAP, 1)]);
    let replay = raccoon(tape_of(flaps));
    let broken = with_breaks(&replay.encode().unwrap());
    assert!(broken.contains('-'));
    assert_eq!(Recording::decode(&format!("{PAGE}#{broken}")), Ok(replay));
}

#[test]
fn a_broken_link_names_its_cause() {
    let (_, code) = sample();
    let link = format!("{PAGE}#{code}");
    let cut = &link[..link.len() - 10];
    let swapped = format!("{cut}{}", String::from_iter(link.chars().rev().take(10)));
    for (text, cause) in [
        (String::new(), DecodeError::NoCode),
        (PAGE.into(), DecodeError::NoCode),
        (format!("{PAGE}#"), DecodeError::NoCode),
        (format!("{PAGE}#top"), DecodeError::NoCode),
        ("Raccoon is fun".into(), DecodeError::NoCode),
        (format!("({cut}...)"), DecodeError::CutOff),
        (format!("{cut}?utm_source=chat"), DecodeError::CutOff),
        (format!("{cut} see whether you can"), DecodeError::CutOff),
        (format!("{cut} unbelievable"), DecodeError::CutOff),
        (link.to_lowercase(), DecodeError::Damaged),
        (wrapped(&swapped, 72, "\n"), DecodeError::Damaged),
        (link.repeat(2000), DecodeError::TooLong),
    ] {
        assert_eq!(Recording::decode(&text), Err(cause), "{text:.300}");
    }
}

#[test]
fn an_hour_can_be_shared_and_a_tick_more_cannot() {
    let mut replay = raccoon(tape_of([(Input::IDLE, MAX_TICKS)]));
    replay.track = Track::seeded(Mode::Raccoon, u64::MAX);
    assert_eq!(
        Recording::decode(&replay.encode().unwrap()).unwrap(),
        replay
    );
    replay.tape.push(Input::IDLE, 1);
    assert_eq!(replay.encode(), Err(TooLong));
}

#[test]
fn an_hour_of_a_change_on_every_tick_round_trips() {
    let inputs = [(Input::TAP, 1), (Input::IDLE, 1)].into_iter().cycle();
    let replay = raccoon(tape_of(inputs.take(MAX_TICKS as usize)));
    assert!(Recording::decode(&replay.encode().unwrap()) == Ok(replay));
}

#[test]
fn an_hour_of_nothing_or_of_everything_plays_to_an_end_in_every_mode() {
    let everything = Input {
        left: true,
        right: false,
        presses: Input::MAX_PRESSES,
        held: true,
    };
    for mode in Mode::ALL {
        for input in [Input::IDLE, everything] {
            let mut replay = raccoon(tape_of([(input, MAX_TICKS)]));
            replay.track = Track::seeded(mode, 2024);
            assert_harmless(&replay.encode().unwrap());
        }
    }
}

#[test]
fn a_run_too_busy_for_the_longest_code_cannot_be_shared() {
    let mut rng = crate::engine::Rng::new(1, crate::engine::Stream::Bot);
    let noise = (0..MAX_TICKS).map(|_| Input {
        left: rng.chance(50),
        ..Input::IDLE
    });
    let replay = raccoon(tape_of(noise.map(|input| (input, 1))));
    assert_eq!(replay.encode(), Err(TooLong));
}
