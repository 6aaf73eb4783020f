//! Prints each course's gold run as key changes, for the browser test that plays the first world.

use std::fs;

use ringtail_arcade::engine::Input;
use ringtail_arcade::games::{Medal, Recording};
use serde_json::json;

use crate::{Course, Outcome};

pub fn print(courses: &[Course]) -> Outcome {
    let lines = courses.iter().map(line).collect::<Outcome<Vec<_>>>()?;
    println!("[\n{}\n]", lines.join(",\n"));
    Ok(())
}

fn line(course: &Course) -> Outcome<String> {
    let ghosts = fs::read_to_string(course.ghosts_path())?;
    let gold = ghosts.lines().nth(Medal::Gold as usize);
    let tape = Recording::decode(gold.unwrap_or_default())?.tape;
    let changes = tape
        .changes()
        .iter()
        .map(|&(tick, input)| (tick, letters(input)));
    let (title, changes) = (course.track.title(), Vec::from_iter(changes));
    Ok(json!({ "title": title, "ticks": tape.ticks(), "changes": changes }).to_string())
}

/// Left, right, pressed and held.
fn letters(input: Input) -> String {
    let flags = [input.left, input.right, input.presses > 0, input.held];
    let letters = flags.into_iter().zip("LRPH".chars());
    letters
        .filter_map(|(is_on, letter)| is_on.then_some(letter))
        .collect()
}
