//! The course designer's tool. It works on the files in `public/trail` whose names start with FILTER.
//!
//! `cargo run --release --example trail -- rates|medals|index|keys [FILTER]`

mod index;
mod keys;
mod medals;
mod rates;

use std::error::Error;
use std::fs;
use std::process::ExitCode;

use ringtail_arcade::games::Track;
use ringtail_arcade::games::read_design;
use ringtail_arcade::scene::Viewport;

const FOLDER: &str = "public/trail";

/// The bots know only what this screen shows.
const PHONE: Option<Viewport> = Some(Viewport::UPRIGHT_PHONE);

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

struct Course {
    slug: String,
    track: Track,
}

impl Course {
    fn ghosts_path(&self) -> String {
        format!("{FOLDER}/{}.ghosts", self.slug)
    }
}

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let filter = arguments.get(1).map_or("", String::as_str);
    let outcome = match arguments.first().map(String::as_str) {
        Some("rates") => courses(filter).map(|courses| rates::print(&courses)),
        Some("medals") => courses(filter).and_then(|all| all.iter().try_for_each(medals::record)),
        Some("index") => courses("").and_then(|courses| index::write(&courses)),
        Some("keys") => courses(filter).and_then(|courses| keys::print(&courses)),
        _ => Err(
            "Usage: cargo run --release --example trail -- rates|medals|index|keys [FILTER]".into(),
        ),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}

/// In the Trail's order, which is that of their names.
fn courses(filter: &str) -> Outcome<Vec<Course>> {
    let mut slugs = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let slug = name.strip_suffix(".course");
        slugs.extend(
            slug.filter(|slug| slug.starts_with(filter))
                .map(String::from),
        );
    }
    if slugs.is_empty() {
        return Err(format!("No name of a course in {FOLDER} starts with “{filter}”.").into());
    }
    slugs.sort();
    let read = |slug: String| {
        let path = format!("{FOLDER}/{slug}.course");
        let design = read_design(&fs::read_to_string(&path)?);
        let track = Track::designed(design.map_err(|problem| format!("{path}: {problem}"))?)?;
        Ok(Course { slug, track })
    };
    slugs.into_iter().map(read).collect()
}
