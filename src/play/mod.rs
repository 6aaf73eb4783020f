//! What a page does with the engine, as plain types: no browser needed to test it.

mod demo;
mod query;
mod session;

pub use demo::Demo;
pub use query::Query;
pub use session::Session;
