//! The export file: writing it, and reading one back or saying why not.

use crate::site::NAME;
use std::fmt;

use serde_json::Value;

use super::data::Data;
use super::entry::{Entry, Kind};
use super::format::{self, BadField, Unreadable, VERSION};
use super::social::SocialFile;

/// Above the largest export, even once an editor has saved it as UTF-16.
pub const MAX_IMPORT_BYTES: usize = 16 * 1024 * 1024;
/// Far more of one kind than an export holds. It bounds the time that merging takes.
const MAX_ENTRIES: usize = 5000;
const FORMAT: &str = "ringtail-arcade-save";

/// One entry to a line, so that a person can read it and a diff is short. `social` is further
/// fields, as text.
pub fn write(data: &Data, social: &str) -> String {
    let entries = data.entries();
    let mut file = format!("{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION}");
    for &kind in Kind::ALL {
        let about = kind.describe();
        let lines: Vec<_> = entries
            .iter()
            .filter(|entry| entry.kind() == kind && (about.is_required || !entry.is_default()))
            .map(|entry| format!("\n    {}", format::to_json(entry)))
            .collect();
        let (slug, lines) = (about.slug, lines.join(","));
        if lines.is_empty() && !about.is_required {
            continue;
        }
        file += &if about.is_single {
            format!(",\n  \"{slug}\":{lines}")
        } else {
            format!(",\n  \"{slug}\": [{lines}\n  ]")
        };
    }
    file += social;
    // Unescaped, this character in a name would look like a wrong encoding.
    file.replace(char::REPLACEMENT_CHARACTER, r"\ufffd") + "\n}\n"
}

/// All of a file's entries, or none. `has_bad_bytes` says that decoding had to replace some.
pub fn read(text: &str, has_bad_bytes: bool) -> Result<(Vec<Entry>, SocialFile), ImportError> {
    let json = parse(text, has_bad_bytes)?;
    if json["format"] != FORMAT {
        return Err(ImportError::NotASave);
    }
    format::check_version(&json).map_err(|why| match why {
        Unreadable::Newer => ImportError::Newer,
        Unreadable::Damaged => bad_value(BadField("version"), "the file"),
    })?;
    let mut entries = Vec::new();
    for &kind in Kind::ALL {
        let about = kind.describe();
        let items = match &json[about.slug] {
            Value::Null if !about.is_required => continue,
            item @ Value::Object(_) if about.is_single => std::slice::from_ref(item),
            Value::Array(items) if !about.is_single => items,
            _ => return Err(bad_value(BadField(about.slug), "the file")),
        };
        if items.len() > MAX_ENTRIES {
            return Err(ImportError::TooLarge);
        }
        for (item, number) in items.iter().zip(1_u32..) {
            let in_item = |field| bad_value(field, &format!("{} {number}", about.title));
            entries.push(kind.read(item).map_err(in_item)?);
        }
    }
    let social = SocialFile::read(&json).map_err(|field| bad_value(field, "the file"))?;
    Ok((entries, social))
}

fn parse(text: &str, has_bad_bytes: bool) -> Result<Value, ImportError> {
    // Half a character at the very end only means that the file was cut short.
    let text = text
        .strip_suffix(char::REPLACEMENT_CHARACTER)
        .unwrap_or(text);
    if text.contains('\0') || (has_bad_bytes && text.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(ImportError::NotText);
    }
    let text = text.trim_start_matches('\u{feff}');
    format::parse(text).map_err(|error| match text.trim() {
        "" => ImportError::Empty,
        _ if error.to_string().starts_with("recursion limit") => ImportError::TooDeep,
        text if !text.starts_with('{') && !text.contains(FORMAT) => ImportError::NotASave,
        _ if error.is_eof() => ImportError::CutShort,
        _ => ImportError::Syntax { line: error.line() },
    })
}

fn bad_value(BadField(field): BadField, place: &str) -> ImportError {
    let place = place.into();
    ImportError::BadValue { field, place }
}

/// Why a file was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Empty,
    NotText,
    NotASave,
    CutShort,
    TooDeep,
    Syntax { line: usize },
    Newer,
    BadValue { field: &'static str, place: String },
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("That file ")?;
        match self {
            Self::TooLarge => write!(f, "is too large to be a {NAME} export"),
            Self::Empty => f.write_str("is empty"),
            Self::NotText => f.write_str(
                "is not UTF-8 or UTF-16 text that the arcade can read. If it is an export that you \
                 edited, save it as UTF-8",
            ),
            Self::NotASave => write!(f, "is not a {NAME} export"),
            Self::CutShort => f.write_str("is cut short: its end is missing"),
            Self::TooDeep => write!(f, "is nested too deeply to be a {NAME} export"),
            Self::Syntax { line } => write!(f, "is damaged: line {line} is not valid JSON"),
            Self::Newer => {
                f.write_str("comes from a newer version of the arcade. Reload to update")
            }
            Self::BadValue { field, place } => {
                write!(f, "is damaged: “{field}” in {place} is missing or invalid")?;
                match *field {
                    "date" | "first" | "last" => f.write_str(". A date is written as 2026-12-25"),
                    _ => Ok(()),
                }
            }
        }?;
        f.write_str(". Nothing was changed.")
    }
}

impl std::error::Error for ImportError {}
