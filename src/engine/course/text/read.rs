//! Reads a course file, or says what is wrong with it and on which line.

use super::{MARK, VERSION};
use crate::engine::course::{Design, Fault, Kit, Land, MAX_THINGS, Measure, Piece, Placed};
use crate::engine::fit_name;

pub const MAX_FILE_BYTES: usize = 100_000;
/// A message quotes at most this much of a file.
const MAX_QUOTED_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{problem}", line.map(|line| format!("Line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    /// From 1. `None` for a fault of the whole file.
    pub line: Option<usize>,
    pub problem: String,
}

/// A line that says something.
struct Line<'a> {
    number: usize,
    word: String,
    rest: &'a str,
}

/// The course that it gives is within the limits.
pub fn read(text: &str, kits: &[&'static Kit]) -> Result<Design, ReadError> {
    if text.len() > MAX_FILE_BYTES {
        let kilobytes = MAX_FILE_BYTES / 1000;
        return Err(of_file(format!(
            "A course file may be at most {kilobytes} kB."
        )));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut lines = Vec::from_iter(text.split(['\n', '\r']).zip(1..).filter_map(Line::new));
    check_mark(&lines)?;
    lines.remove(0);

    let kit = take(&mut lines, "game")?.choose(kits, |kit| kit.slug)?;
    let mut design = Design::new(kit);
    design.land = take(&mut lines, "world")?.choose(&Land::ALL, Land::slug)?;
    design.title = take(&mut lines, "title")?.name()?;
    if lines.iter().any(|line| line.word == "maker") {
        design.maker = take(&mut lines, "maker")?.name()?;
    }
    if lines.iter().any(|line| line.word == "after") {
        design.after = Some(take(&mut lines, "after")?.name()?);
    }
    let mut measure_lines = [None; Measure::ALL.len()];
    for &(measure, _) in kit.measures {
        let line = take(&mut lines, measure.word())?;
        design.set_measure(measure, line.number_in(line.uncommented())?.max(0) as u32);
        measure_lines[measure as usize] = Some(line.number);
    }
    if lines.len() > MAX_THINGS {
        return Err(of_file(Fault::TooManyThings.to_string()));
    }
    let pieces = (kit.pieces)();
    for line in &lines {
        design.things.push(line.thing(&pieces)?);
    }
    design.check().map_err(|fault| ReadError {
        line: match fault {
            Fault::Measure { measure, .. } => measure_lines[measure as usize],
            _ => fault.thing().map(|thing| lines[thing].number),
        },
        problem: fault.to_string(),
    })?;
    Ok(design)
}

fn check_mark(lines: &[Line]) -> Result<(), ReadError> {
    let Some(first) = lines.first().filter(|line| line.word == MARK) else {
        let problem = format!("This is not a course file: those begin with “{MARK} {VERSION}”.");
        return Err(of_file(problem));
    };
    match first.number_in(first.uncommented())? {
        version if version == VERSION as i32 => Ok(()),
        ..=0 => Err(first.error(format!("The version must be {VERSION}."))),
        _ => Err(first.error("This course is from a newer version of the arcade.".into())),
    }
}

/// Removes the one line that begins with `word`.
fn take<'a>(lines: &mut Vec<Line<'a>>, word: &str) -> Result<Line<'a>, ReadError> {
    let mut found = lines.extract_if(.., |line| line.word == word);
    match (found.next(), found.next()) {
        (Some(line), None) => Ok(line),
        (Some(_), Some(again)) => Err(again.error(format!("“{word}” is given twice."))),
        (None, _) => Err(of_file(format!("The file has no “{word}” line."))),
    }
}

impl<'a> Line<'a> {
    fn new((text, number): (&'a str, usize)) -> Option<Self> {
        let text = text.trim();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        (!text.is_empty() && !text.starts_with('#')).then(|| Self {
            number,
            word: word.to_ascii_lowercase(),
            rest: rest.trim(),
        })
    }

    /// What follows its word, up to a comment. A name is read whole, since it may hold a `#`.
    fn uncommented(&self) -> &str {
        self.rest.split('#').next().unwrap_or_default().trim_end()
    }

    fn thing(&self, pieces: &[Piece]) -> Result<Placed, ReadError> {
        let piece = self.pick(&self.word, pieces, Piece::word)?;
        let (mut thing, mut unset) = (Placed::new(piece), Vec::from_iter(piece.slots()));
        let slots = unset.clone();
        let numbers = self.uncommented().replace('=', " ");
        let mut words = numbers.split_whitespace();
        while let Some(word) = words.next() {
            let slot = self.pick(word, &slots, |slot| slot.field.word())?;
            let Some(place) = unset.iter().position(|&it| it == slot) else {
                return Err(self.error(format!("{} is given twice.", quoted(word))));
            };
            unset.remove(place);
            let Some(number) = words.next() else {
                return Err(self.error(format!("{} needs a number.", quoted(word))));
            };
            thing[slot.field] = self.number_in(number)?;
        }
        match unset.iter().find(|slot| slot.default.is_none()) {
            Some(slot) => Err(self.error(format!("“{}=” is missing.", slot.field.word()))),
            None => Ok(thing),
        }
    }

    fn name(&self) -> Result<String, ReadError> {
        if self.rest.contains(char::REPLACEMENT_CHARACTER) {
            let problem = format!("The {} is unreadable. Save the file as UTF-8.", self.word);
            return Err(self.error(problem));
        }
        Ok(fit_name(self.rest))
    }

    fn choose<T: Copy>(&self, all: &[T], word_of: fn(T) -> &'static str) -> Result<T, ReadError> {
        self.pick(self.uncommented(), all, word_of)
    }

    fn pick<T: Copy>(
        &self,
        word: &str,
        all: &[T],
        word_of: fn(T) -> &'static str,
    ) -> Result<T, ReadError> {
        let words = Vec::from_iter(all.iter().map(|&it| word_of(it)));
        let place = words.iter().position(|it| it.eq_ignore_ascii_case(word));
        let unknown = || {
            self.error(format!(
                "{} is not one of: {}.",
                quoted(word),
                words.join(", ")
            ))
        };
        place.map(|place| all[place]).ok_or_else(unknown)
    }

    fn number_in(&self, word: &str) -> Result<i32, ReadError> {
        // Editors that tidy punctuation turn a minus into a dash.
        let number = word.replace(['−', '–'], "-").parse();
        number.map_err(|_| self.error(format!("{} is not a whole number.", quoted(word))))
    }

    fn error(&self, problem: String) -> ReadError {
        ReadError {
            line: Some(self.number),
            problem,
        }
    }
}

fn of_file(problem: String) -> ReadError {
    ReadError {
        line: None,
        problem,
    }
}

fn quoted(word: &str) -> String {
    format!(
        "“{}”",
        String::from_iter(word.chars().take(MAX_QUOTED_CHARS))
    )
}
