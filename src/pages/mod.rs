//! One component for each route.

mod about;
mod daily;
mod elsewhere;
mod game;
mod home;
mod not_found;
mod records;
mod replay;
mod settings;
mod trail;

pub use about::AboutPage;
pub use daily::DailyPage;
pub use elsewhere::ElsewherePage;
pub use game::GamePage;
pub use home::HomePage;
pub use not_found::NotFoundPage;
pub use records::RecordsPage;
pub use replay::ReplayPage;
pub use settings::SettingsPage;
pub use trail::TrailPage;
