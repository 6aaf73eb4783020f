//! One function for each route.

mod daily;
mod games;
mod home;
mod not_found;
mod records;
mod replay;
mod settings;

pub use daily::daily;
pub use games::{coin_rush, raccoon, reflex};
pub use home::home;
pub use not_found::not_found;
pub use records::records;
pub use replay::replay;
pub use settings::settings;
