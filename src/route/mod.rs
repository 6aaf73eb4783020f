//! The site's pages. The router, the build hook's static pages and the tests all follow this list.

pub mod brand;
mod pasted;

pub use pasted::{PasteError, pasted_page};

use crate::games::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Game(GameKind),
    Daily,
    Replay,
    Friends,
    Cups,
    Party,
    Records,
    Settings,
    Trail,
    Make,
    About,
}

impl Route {
    pub fn all() -> Vec<Route> {
        use Route::*;
        let mut all = vec![Home];
        all.extend(GameKind::ALL.map(Game));
        all.extend([
            Daily, Replay, Friends, Cups, Party, Records, Settings, Trail, Make, About,
        ]);
        all
    }

    /// Its folder under the site's root. Home's is empty.
    pub fn slug(self) -> &'static str {
        self.names().0
    }

    /// Its name in headings and tabs. Home's is empty.
    pub fn title(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Route::Home => ("", ""),
            Route::Game(game) => (game.slug(), game.title()),
            Route::Daily => ("daily", "Daily"),
            Route::Replay => ("replay", "Replay"),
            Route::Friends => ("friends", "Friends"),
            Route::Cups => ("cups", "Cups"),
            Route::Party => ("party", "Party"),
            Route::Records => ("records", "Records"),
            Route::Settings => ("settings", "Settings"),
            Route::Trail => ("trail", "Trail"),
            Route::Make => ("make", "Maker"),
            Route::About => ("about", "About"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_addresses_stay_and_no_two_pages_share_one() {
        let slugs = Vec::from_iter(Route::all().into_iter().map(Route::slug));
        let released = "reflex coin-rush raccoon daily replay records settings";
        for slug in released.split(' ').chain([""]) {
            assert!(slugs.contains(&slug), "{slug}");
        }
        assert_eq!(
            std::collections::BTreeSet::from_iter(&slugs).len(),
            slugs.len()
        );
    }
}
