//! What a run writes to the save.

use crate::progress::daily::Leg;
use crate::save::{CourseResult, Record, Save, UnfinishedRun};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Store a run in progress.
    Keep(UnfinishedRun),
    /// Drop the stored run in progress with this id.
    Forget(u64),
    /// Record a run. With a `daily_leg`, it is also the first try at that leg of its date's Daily.
    Record {
        record: Record,
        daily_leg: Option<usize>,
    },
    /// Record a run on a designed course.
    Course(CourseResult),
    /// Never show the lessons with these keys again.
    Learn(Vec<&'static str>),
}

impl Change {
    pub fn apply(self, save: &mut Save) {
        match self {
            Change::Keep(run) => save.keep_unfinished(run),
            Change::Forget(id) => save.forget_unfinished(id),
            Change::Record { record, daily_leg } => {
                if let Some(leg) = daily_leg {
                    let Record { score, speed, .. } = record;
                    save.add_daily_leg(record.date, leg, Leg { score, speed });
                }
                save.add_run(record);
            }
            Change::Course(result) => save.add_course_result(result),
            Change::Learn(keys) => save.change_preferences(&|preferences| {
                let keys = keys.iter().map(|&key| key.to_owned());
                preferences.lessons_learnt.extend(keys);
            }),
        }
    }
}
