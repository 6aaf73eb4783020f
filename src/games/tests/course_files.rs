use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::engine::course::text::{MAX_FILE_BYTES, write};
use crate::engine::course::{Design, Field, Land, Measure, Placed};
use crate::engine::testing::seeded;
use crate::engine::{Game, Input};
use crate::games::raccoon::Kind;
use crate::games::read_design;
use crate::games::{GameKind, Track};

pub const SAMPLE: &str = "ringtail-course 1
title Café #1
game raccoon
world town
seconds 10
pace 240

# An arc, and something to dodge.
star at=600 y=300 count=5 bow=-80
hornet at=1200 y=100 speed=170 # fast
";

/// Any course within the limits, of any game.
pub fn any_design() -> impl Strategy<Value = Design> {
    let numbers = || any::<[Option<u16>; Field::COUNT]>();
    let things = vec((any::<Index>(), numbers()), 0..30);
    let head = (
        select(&GameKind::ALL[..]),
        select(&Land::ALL[..]),
        any::<[u16; 3]>(),
    );
    (head, things).prop_map(|((game, land, measures), things)| {
        let mut design = Design::new(game.kit());
        (design.title, design.land) = ("<b>مريم</b> 1".into(), land);
        design.maker = "Zoë".repeat(land as usize);
        for (measure, random) in Measure::ALL.into_iter().zip(measures) {
            if let Some((min, max)) = game.kit().range(measure).map(|range| range.into_inner()) {
                design.set_measure(measure, min + u32::from(random) % (max - min + 1));
            }
        }
        if game == GameKind::Reflex {
            let mut long_enough = Placed::new((game.kit().pieces)()[0]);
            long_enough.count = 34;
            design.things.push(long_enough);
        }
        for (piece, numbers) in things {
            let mut thing = Placed::new(*piece.get(&(game.kit().pieces)()));
            for slot in thing.piece.slots() {
                let max = match slot.field {
                    Field::At => design.end(),
                    Field::Count => 3,
                    _ => slot.max,
                };
                if let Some(random) = numbers[slot.field as usize] {
                    thing[slot.field] = slot.min + i32::from(random) % (max - slot.min + 1);
                }
            }
            design.things.push(thing);
            if design.check().is_err() {
                design.things.pop();
            }
        }
        design
    })
}

fn refusal(from: &str, to: &str) -> String {
    assert!(SAMPLE.contains(from), "{from}");
    read_design(&SAMPLE.replace(from, to))
        .unwrap_err()
        .to_string()
}

#[test]
fn a_row_is_spelled_out_as_an_arc() {
    let design = read_design(SAMPLE).unwrap();
    assert_eq!(
        (design.title.as_str(), design.land),
        ("Café #1", Land::Town)
    );
    let places = Vec::from_iter(design.singles().map(|thing| (thing.at, thing.y)));
    let arc = [(600, 300), (666, 240), (732, 220), (798, 240), (864, 300)];
    assert_eq!((&places[..5], places[5]), (&arc[..], (1200, 100)));
    assert_eq!(design.things[1].piece, Kind::Hornet.piece());
}

#[test]
fn a_file_as_editors_save_it_gives_the_same_course() {
    for saved in [
        format!("\u{feff}{SAMPLE}"),
        format!("\n\n{}", SAMPLE.trim_end()),
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace('\n', "\r"),
        SAMPLE.replace('\n', " \t\n  "),
        SAMPLE.replace(" y=", "\u{a0}Y = ").replace("star", "Star"),
        SAMPLE.replace("-80", "–80"),
    ] {
        assert_eq!(read_design(&saved), read_design(SAMPLE), "{saved:?}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_the_cause() {
    for (from, to, expected) in [
        ("ringtail-course 1", "{", "This is not a course file"),
        (
            "course 1",
            "course 2",
            "Line 1: This course is from a newer",
        ),
        ("é", "\u{fffd}", "Line 2: The title is unreadable"),
        (
            "town",
            "moon",
            "Line 4: “moon” is not one of: hills, town, peaks.",
        ),
        (
            "seconds 10",
            "seconds 91",
            "Line 5: “seconds” must be from 10 to 90.",
        ),
        ("pace 240", "", "The file has no “pace” line."),
        (
            "pace 240",
            "pace 240\npace 300",
            "Line 7: “pace” is given twice.",
        ),
        (
            "star",
            "coin",
            "Line 9: “coin” is not one of: star, mushroom,",
        ),
        ("bow=-80", "bow=-400", "Line 9: “y” must be from 0 to 640."),
        ("bow=-80", "y=1", "Line 9: “y” is given twice."),
        ("bow=-80", "bow=", "Line 9: “bow” needs a number."),
        ("y=100", "y=1.5", "Line 10: “1.5” is not a whole number."),
        ("y=100", "", "Line 10: “y=” is missing."),
        (
            "at=1200",
            "at=2401",
            "Line 10: This thing lies past the finish.",
        ),
    ] {
        let message = refusal(from, to);
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_course_past_a_limit_is_refused() {
    let with = |line: &str, times| refusal("# An arc", &format!("{}#", line.repeat(times)));
    assert!(with("star at=300 y=9\n", 601).contains("at most 600 things"));
    assert!(with("star at=300 y=9 count=40 every=0\n", 16).contains("at most 600 things"));
    assert!(with("star at=300 y=9\n", 86).contains("At most 90 things may be in sight"));
    assert!(with("#\n", MAX_FILE_BYTES / 2).contains("at most 100 kB"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_course_round_trips_through_its_file(design in any_design()) {
        prop_assert_eq!(read_design(&write(&design)), Ok(design));
    }

    #[test]
    fn a_mutated_file_is_refused_or_can_be_played(
        design in any_design(),
        edits in vec((any::<Index>(), select(&["9", "-", "99999999", "\n", " ", "=", "é", ""][..])), 1..4),
    ) {
        let mut letters = Vec::from_iter(write(&design).chars().map(String::from));
        for (place, text) in edits {
            *place.get_mut(&mut letters) = text.into();
        }
        if let Ok(design) = read_design(&letters.concat()) {
            let mut world = Track::designed(design).unwrap().world();
            (0..240).for_each(|_| world.step(Input::TAP, &mut Vec::new()));
            prop_assert!(world.journey().is_some());
        }
    }
}
