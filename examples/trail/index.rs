//! Writes what the arcade knows of each course without fetching it.

use std::fs;

use ringtail_arcade::games::Recording;

use crate::{Course, Outcome};

const PATH: &str = "src/progress/trail/stops.rs";
const HEAD: &str =
    "//! Written by `cargo run --example trail -- index`, from the files in `public/trail`.

use super::Stop;
use crate::engine::course::Land::*;
use crate::games::GameKind::*;

#[rustfmt::skip]
pub const STOPS: &[Stop] = &[
";

pub fn write(courses: &[Course]) -> Outcome {
    let rows = courses.iter().map(row).collect::<Outcome<String>>()?;
    Ok(fs::write(PATH, format!("{HEAD}{rows}];\n"))?)
}

fn row(course: &Course) -> Outcome<String> {
    let (slug, track) = (&course.slug, &course.track);
    let stale = || format!("{slug} has no ghosts, or old ones. Run `medals {slug}` first.");
    let mut medals = Vec::new();
    for code in fs::read_to_string(course.ghosts_path())
        .map_err(|_| stale())?
        .lines()
    {
        let ghost = Recording::decode(code).ok().filter(|it| it.track == *track);
        medals.push(ghost.ok_or_else(stale)?.verify().score());
    }
    let design = track.design().ok_or_else(stale)?;
    Ok(format!(
        "    Stop {{ slug: {slug:?}, title: {:?}, game: {:?}, land: {:?}, fingerprint: {:#018x}, medals: {medals:?} }},\n",
        design.title,
        design.game(),
        design.land,
        design.fingerprint(),
    ))
}
