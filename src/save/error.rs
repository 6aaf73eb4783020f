//! Why a file was refused.

use super::MAX_IMPORT_BYTES;
use crate::site::NAME;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That file {}. Nothing was changed.", self.cause())]
pub enum ImportError {
    TooLarge,
    Empty,
    NotText,
    NotASave,
    CutShort,
    TooDeep,
    Syntax { line: usize },
    Newer,
    BadValue { field: String, place: String },
}

impl ImportError {
    fn cause(&self) -> String {
        match self {
            Self::TooLarge => format!(
                "is over the limit of {} MB for a {NAME} export",
                MAX_IMPORT_BYTES / 1_000_000
            ),
            Self::Empty => "is empty".into(),
            Self::NotText => {
                "is not UTF-8 or UTF-16 text that the arcade can read. If it is an export \
                 that you edited, save it as UTF-8"
                    .into()
            }
            Self::NotASave => format!("is not a {NAME} export"),
            Self::CutShort => "is cut short: its end is missing".into(),
            Self::TooDeep => format!("is nested too deeply to be a {NAME} export"),
            Self::Syntax { line } => format!("is damaged: line {line} is not valid JSON"),
            Self::Newer => "comes from a newer version of the arcade. Reload to update".into(),
            Self::BadValue { field, place } => {
                let is_date = matches!(&**field, "date" | "first" | "last");
                let advice = if is_date {
                    ". A date is written as 2026-12-25"
                } else {
                    ""
                };
                format!("is damaged: “{field}” in {place} is missing or invalid{advice}")
            }
        }
    }
}
