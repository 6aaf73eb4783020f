//! Entries: the unit of storing, merging and damage. They are the same in storage and in files.
//!
//! A new kind needs a variant of [`Entry`] and of [`Kind`], and a place in [`Kind::ALL`] and in
//! [`Data::entries`](super::data::Data::entries). The compiler points to the rest.

use serde::Serialize;
use serde_json::Value;

use super::dailies::{DailyResult, Streak};
use super::format::{self, BadField};
use super::{CourseResult, Draft, Preferences, Record, Settings};
use crate::engine::Checksum;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Entry {
    Settings(Settings),
    Preferences(Preferences),
    Run(Record),
    DailyResult(DailyResult),
    Streak(Streak),
    Course(CourseResult),
    Draft(Draft),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Settings,
    Preferences,
    Run,
    DailyResult,
    Streak,
    Course,
    Draft,
}

/// What storage, files and messages need to know about a [`Kind`].
pub struct Description {
    /// Its field in an export, and the start of its storage keys.
    pub slug: &'static str,
    /// What players call one entry.
    pub title: &'static str,
    /// Whether it holds choices, in one entry that is rewritten, rather than a list of results.
    pub is_single: bool,
    /// Whether every export has it. Kinds newer than release 1 are left out when there is none.
    pub is_required: bool,
    /// The fields that a refusal can name.
    pub fields: &'static [&'static str],
}

impl Kind {
    /// In the order of an export.
    pub const ALL: &[Kind] = &[
        Kind::Settings,
        Kind::Preferences,
        Kind::Run,
        Kind::DailyResult,
        Kind::Streak,
        Kind::Course,
        Kind::Draft,
    ];

    pub fn describe(self) -> Description {
        match self {
            Kind::Settings => Description {
                slug: "settings",
                title: "settings entry",
                is_single: true,
                is_required: true,
                fields: &[
                    "muted",
                    "music_volume",
                    "effects_volume",
                    "motion",
                    "speed",
                    "vibration",
                    "shortcuts",
                    "look",
                    "name",
                    "reflex",
                    "keys",
                ],
            },
            Kind::Preferences => Description {
                slug: "preferences",
                title: "preferences entry",
                is_single: true,
                is_required: false,
                fields: &[
                    "whole_stage",
                    "left_handed",
                    "lessons_learnt",
                    "was_asked_for_name",
                    "was_warned_of_expiry",
                    "earned_look",
                    "wake",
                ],
            },
            Kind::Run => Description {
                slug: "runs",
                title: "run",
                is_single: false,
                is_required: true,
                fields: &["mode", "speed", "score", "date", "finished_ms", "replay"],
            },
            Kind::DailyResult => Description {
                slug: "daily",
                title: "Daily result",
                is_single: false,
                is_required: true,
                fields: &["date", "leg", "speed", "score"],
            },
            Kind::Streak => Description {
                slug: "streaks",
                title: "Daily streak",
                is_single: false,
                is_required: true,
                fields: &["first", "last"],
            },
            Kind::Course => Description {
                slug: "courses",
                title: "course result",
                is_single: false,
                is_required: false,
                fields: &["course", "state", "score", "finished_ms", "replay"],
            },
            Kind::Draft => Description {
                slug: "drafts",
                title: "draft",
                is_single: false,
                is_required: false,
                fields: &["id", "saved_ms", "course", "clear"],
            },
        }
    }

    /// Reads an entry of this kind, checking every value.
    pub fn read(self, json: &Value) -> Result<Entry, BadField> {
        let fields = self.describe().fields;
        match self {
            Kind::Settings => format::read(json, fields).map(Entry::Settings),
            Kind::Preferences => format::read(json, fields).map(Entry::Preferences),
            Kind::Run => format::read(json, fields).map(Entry::Run),
            Kind::DailyResult => format::read(json, fields).map(Entry::DailyResult),
            Kind::Course => format::read(json, fields).map(Entry::Course),
            Kind::Draft => format::read(json, fields).map(Entry::Draft),
            Kind::Streak => match format::read(json, fields)? {
                Streak { first, last } if last < first => Err(BadField("last")),
                streak => Ok(Entry::Streak(streak)),
            },
        }
    }
}

impl Entry {
    pub fn kind(&self) -> Kind {
        match self {
            Entry::Settings(_) => Kind::Settings,
            Entry::Preferences(_) => Kind::Preferences,
            Entry::Run(_) => Kind::Run,
            Entry::DailyResult(_) => Kind::DailyResult,
            Entry::Streak(_) => Kind::Streak,
            Entry::Course(_) => Kind::Course,
            Entry::Draft(_) => Kind::Draft,
        }
    }

    /// Its key in storage. Different results have different keys, so tabs do not collide.
    pub fn key(&self) -> String {
        let start = format::key(self.kind().describe().slug);
        match self {
            Entry::Settings(_) | Entry::Preferences(_) => start,
            Entry::Run(run) => {
                let (finished_ms, rest) = run.identity();
                let mut checksum = Checksum::default();
                checksum.add(&rest);
                format!("{start}:{finished_ms}:{}", checksum.value())
            }
            Entry::DailyResult(DailyResult { date, leg, .. }) => format!("{start}:{date}:{leg}"),
            Entry::Streak(Streak { first, last }) => format!("{start}:{first}:{last}"),
            Entry::Draft(draft) => format!("{start}:{}", draft.id),
            Entry::Course(it) => {
                format!("{start}:{:016x}:{}:{}", it.course, it.state as u8, it.score)
            }
        }
    }

    /// Whether it holds choices of which none has been made.
    pub fn is_default(&self) -> bool {
        match self {
            Entry::Settings(settings) => *settings == Settings::default(),
            Entry::Preferences(preferences) => *preferences == Preferences::default(),
            _ => false,
        }
    }

    pub fn replay(&self) -> Option<&str> {
        match self {
            Entry::Run(run) => run.replay.as_deref(),
            Entry::Course(result) => result.replay.as_deref(),
            _ => None,
        }
    }

    /// What is kept of it when storage is short.
    pub fn without_replay(&self) -> Entry {
        match self {
            Entry::Run(run) => Entry::Run(Record {
                replay: None,
                ..*run
            }),
            Entry::Course(result) => Entry::Course(CourseResult {
                replay: None,
                ..*result
            }),
            other => other.clone(),
        }
    }
}
