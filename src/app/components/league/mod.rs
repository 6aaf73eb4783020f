//! Friends' tables, on whichever page shows them.

mod calendar;
mod course;
mod daily;
mod link;
mod person;
mod standings;

pub use calendar::DailyCalendar;
pub use course::CourseBoard;
pub use daily::{DailyTables, Span};
pub use link::BoardLink;
