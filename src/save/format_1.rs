//! Reads save format 1, whose entries are the same in local storage and in files, into today's rows.
//!
//! Reading the same entries again gives the same rows, so a move that was cut short can start over.

use serde::Deserialize;
use serde_json::Value;

use super::format_2::{
    check_integer, is_code, sound_day, sound_draft, sound_friend, sound_record, sound_streaks,
};
use super::json::{BadField, check, read};
use crate::engine::{Date, Speed, Tag};
use crate::friends::{Entry, Friend, Identity, Topic};
use crate::games::{Mode, daily};
use crate::link::Head;
use crate::maker::Draft;
use crate::progress::daily::{Day, Leg, Streaks, Total};
use crate::progress::{Attainment, Category, Record};
use crate::settings::{Setting, Settings};
use crate::store::{Batch, Table};

const SETTINGS: [&str; 11] = [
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
];
const FREE_LOOKS: u64 = 3;

#[derive(Deserialize)]
struct Run {
    mode: Mode,
    speed: Speed,
    score: i32,
    date: Date,
    finished_ms: u64,
    replay: Option<String>,
}

#[derive(Deserialize)]
struct CourseResult {
    course: String,
    state: Attainment,
    score: i32,
    finished_ms: u64,
    replay: Option<String>,
}

#[derive(Deserialize)]
struct DailyResult {
    date: Date,
    leg: usize,
    speed: Speed,
    score: i32,
}

#[derive(Deserialize)]
struct Streak {
    first: Date,
    last: Date,
}

#[derive(Deserialize)]
struct Totals {
    best_streak: u32,
    days: Vec<DayTotal>,
}

#[derive(Deserialize)]
struct DayTotal {
    date: Date,
    speed: Speed,
    total: i32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct People {
    /// The first one signs.
    own_tags: Vec<Tag>,
    notes: Vec<Friend>,
}

/// A board in a file.
#[derive(Deserialize)]
struct FileBoard {
    board: Topic,
    touched_ms: u64,
    results: Vec<Vec<String>>,
}

/// A board in local storage, whose scores come from this device.
#[derive(Deserialize)]
struct StoredBoard {
    touched_ms: u64,
    results: Vec<StoredResult>,
    #[serde(default)]
    unchecked: Vec<Vec<String>>,
}

#[derive(Deserialize)]
struct StoredResult {
    runs: Vec<(String, i32)>,
}

pub struct Reader {
    batch: Batch,
    /// The `changed_ms` of what the player had set, which is older than any change since.
    changed_ms: u64,
    legs: Vec<DailyResult>,
    runs: Vec<Record>,
    streaks: Streaks,
}

impl Reader {
    /// What was stored here outranks what a file of the same age says.
    pub fn new(is_from_file: bool) -> Reader {
        Reader {
            batch: Batch::default(),
            changed_ms: if is_from_file { 1 } else { 3 },
            legs: Vec::new(),
            runs: Vec::new(),
            streaks: Streaks::default(),
        }
    }

    /// `kind` is a file's field, or a key after its prefix. Returns whether format 1 has it.
    pub fn add(&mut self, kind: &str, json: &Value) -> Result<bool, BadField> {
        let (kind, rest) = kind.split_once(':').unwrap_or((kind, ""));
        match kind {
            "settings" => self.add_settings(json)?,
            "preferences" => self.add_preferences(json)?,
            "runs" => {
                let Run {
                    mode,
                    speed,
                    score,
                    date,
                    finished_ms,
                    replay,
                } = read(json)?;
                let (category, state) = (Category::Mode(mode, speed), Attainment::Tried);
                self.add_record(Record {
                    category,
                    score,
                    state,
                    date,
                    finished_ms,
                    track: None,
                    code: replay,
                })?;
            }
            "courses" => {
                let CourseResult {
                    course,
                    state,
                    score,
                    finished_ms,
                    replay,
                } = read(json)?;
                let category =
                    Category::Course(u64::from_str_radix(&course, 16).map_err(|_| "course")?);
                let date = Date::in_utc(finished_ms);
                self.add_record(Record {
                    category,
                    score,
                    state,
                    date,
                    finished_ms,
                    track: None,
                    code: replay,
                })?;
            }
            "daily" => {
                let result: DailyResult = read(json)?;
                check(result.leg < daily::legs(result.date).len(), "leg")?;
                self.legs.push(result);
            }
            "streaks" => {
                let Streak { first, last } = read(json)?;
                self.add_streaks(Streaks::from_to(first, last))?;
            }
            "totals" => self.add_totals(read(json)?)?,
            "drafts" => {
                let clear: Option<String> = read(&json["clear"]).map_err(|_| "clear")?;
                let draft = sound_draft(Draft {
                    clears: Vec::from_iter(clear),
                    ..read(json)?
                })?;
                draft.record_clears(Date::in_utc(draft.saved_ms), &mut self.batch);
                self.batch.merge(&draft);
            }
            "people" => self.add_people(read(json)?),
            "boards" => {
                let FileBoard {
                    board,
                    touched_ms,
                    results,
                } = read(json)?;
                let entries = results
                    .into_iter()
                    .map(|codes| Entry::unverified(board, codes));
                self.add_board(entries.collect(), touched_ms)?;
            }
            "board" => {
                let (topic, board): (_, StoredBoard) =
                    (Topic::parse(rest).ok_or("board")?, read(json)?);
                let verified = board.results.into_iter().map(|result| {
                    let (codes, scores): (_, Vec<_>) = result.runs.into_iter().unzip();
                    Some(Entry::unverified(topic, codes)?.scoring(scores))
                });
                let others = board
                    .unchecked
                    .into_iter()
                    .map(|codes| Entry::unverified(topic, codes));
                self.add_board(verified.chain(others).collect(), board.touched_ms)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn finish(mut self) -> Batch {
        for DailyResult {
            date,
            leg,
            speed,
            score,
        } in self.legs
        {
            // A leg had no time of its own, but its run may still be here.
            let category = Category::Mode(daily::legs(date)[leg], speed);
            let runs = self
                .runs
                .iter()
                .filter(|run| (run.category, run.score, run.date) == (category, score, date));
            let finished_ms = runs
                .map(|run| run.finished_ms)
                .min()
                .unwrap_or(Leg::UNTIMED - self.changed_ms);
            self.batch.merge(&Day::new(date).with_leg(
                leg,
                Leg {
                    score,
                    speed,
                    finished_ms,
                },
            ));
        }
        if self.streaks != Streaks::default() {
            self.batch.merge(&self.streaks);
        }
        self.batch
    }

    fn add_settings(&mut self, json: &Value) -> Result<(), BadField> {
        check(
            json["look"].as_u64().is_some_and(|look| look < FREE_LOOKS),
            "look",
        )?;
        check(
            json["reflex"]
                .as_str()
                .is_some_and(|key| key.starts_with("reflex/")),
            "reflex",
        )?;
        let settings = SETTINGS.map(|name| self.setting(name, &json[name], 0));
        self.add_all(settings.into_iter().collect::<Result<_, _>>()?);
        Ok(())
    }

    fn add_preferences(&mut self, json: &Value) -> Result<(), BadField> {
        let mut settings = Vec::new();
        for (old_name, value) in json.as_object().ok_or("its form")? {
            let name = match old_name.as_str() {
                _ if value.is_null() => continue,
                // Closing the question counted as answering it, so whoever has no name is asked again.
                "version" | "was_asked_for_name" => continue,
                "earned_look" => "look",
                name => name,
            };
            // An earned look was worn in place of the free one.
            settings.push(
                self.setting(name, value, 1)
                    .map_err(|_| old_name.as_str())?,
            );
        }
        self.add_all(settings);
        Ok(())
    }

    fn setting(&self, name: &str, value: &Value, rank: u64) -> Result<Setting, BadField> {
        let setting = Setting {
            name: name.into(),
            value: value.clone(),
            changed_ms: self.changed_ms + rank,
        };
        check(setting.is_sound(), name).map(|()| setting)
    }

    /// Those at their defaults go on following the defaults.
    fn add_all(&mut self, settings: Vec<Setting>) {
        let defaults = Settings::default().fields();
        for setting in settings
            .iter()
            .filter(|it| defaults.get(&it.name) != Some(&it.value))
        {
            self.batch.merge(setting);
        }
    }

    fn add_record(&mut self, mut record: Record) -> Result<(), BadField> {
        check(record.code.as_deref().is_none_or(is_code), "replay")?;
        let head = record
            .code
            .as_deref()
            .and_then(|code| Head::decode(code).ok());
        record.track = head
            .map(|head| head.track.id())
            .filter(|&id| Category::of(id) == record.category);
        let record = sound_record(record)?;
        record.add_to(&mut self.batch);
        self.runs.push(Record {
            code: None,
            ..record
        });
        Ok(())
    }

    fn add_streaks(&mut self, streaks: Streaks) -> Result<(), BadField> {
        self.streaks = std::mem::take(&mut self.streaks).merge(sound_streaks(streaks)?);
        Ok(())
    }

    fn add_totals(&mut self, totals: Totals) -> Result<(), BadField> {
        let day = |&DayTotal { date, speed, total }: &DayTotal| {
            sound_day(Day::of_total(
                date,
                Total {
                    points: total,
                    speed,
                },
            ))
        };
        for day in totals.days.iter().map(day).collect::<Result<Vec<_>, _>>()? {
            self.batch.merge(&day);
        }
        let spans = totals.days.iter().map(|day| (day.date, day.date)).collect();
        self.add_streaks(Streaks {
            spans,
            undated_best: totals.best_streak,
        })
    }

    fn add_people(&mut self, people: People) {
        if let [signs_with, ref earlier @ ..] = people.own_tags[..] {
            self.batch.merge(&Identity {
                signs_with,
                rank: 0,
                earlier: earlier.into(),
            });
        }
        for friend in people.notes {
            self.batch.merge(&sound_friend(Friend {
                changed_ms: self.changed_ms,
                ..friend
            }));
        }
    }

    fn add_board(&mut self, entries: Option<Vec<Entry>>, touched_ms: u64) -> Result<(), BadField> {
        check_integer(touched_ms, "touched_ms")?;
        for entry in entries.ok_or("results")? {
            entry.add_to(&mut self.batch, touched_ms);
        }
        Ok(())
    }
}
