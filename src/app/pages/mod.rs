//! One component for each route.

mod about;
mod cups;
mod daily;
mod friends;
mod game;
mod home;
mod maker;
mod not_found;
mod party;
mod records;
mod replay;
mod settings;
mod trail;

pub use about::AboutPage;
pub use cups::CupsPage;
pub use daily::DailyPage;
pub use friends::FriendsPage;
pub use game::GamePage;
pub use home::HomePage;
pub use maker::MakerPage;
pub use not_found::NotFoundPage;
pub use party::PartyPage;
pub use records::RecordsPage;
pub use replay::ReplayPage;
pub use settings::SettingsPage;
pub use trail::TrailPage;
