//! Friends' tables, on whichever page shows them.

mod calendar;
mod course;
mod cup;
mod daily;
mod group;
mod link;
mod person;
mod standings;

pub use calendar::DailyCalendar;
pub use course::CourseBoard;
pub use cup::{CupPicture, CupStandings, NextStep};
pub use daily::{DailyTables, Span};
pub use group::{GroupEditor, GroupShare};
pub use link::BoardLink;
pub use standings::Tables;
