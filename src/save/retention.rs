//! Whether a browser may delete what is stored, and what to tell the player.

/// Where the arcade is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Host {
    engine: Engine,
    place: Place,
}

/// How the page is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Tab,
    /// Inside another page, such as a games portal.
    Frame,
    InstalledApp,
}

/// No browser offers a way to ask for its policy, so it is known by its engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Engine {
    /// Safari, and every browser on an iPhone. It deletes a site's data after a week unused.
    WebKit,
    /// Firefox, which puts a request for persistent storage to the player.
    Gecko,
    /// Chromium refuses most requests without a word, and deletes only when the disk is short.
    Other,
}

/// Why stored data may vanish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    WeekAway,
    Framed,
    DiskShort,
}

impl Host {
    pub fn new(user_agent: &str, place: Place) -> Host {
        // Chromium names WebKit too. Chrome on an iPhone, which is WebKit, calls itself `CriOS`.
        let engine = if user_agent.contains("Chrome/") {
            Engine::Other
        } else if user_agent.contains("AppleWebKit/") {
            Engine::WebKit
        } else if user_agent.contains("Gecko/") {
            Engine::Gecko
        } else {
            Engine::Other
        };
        Host { engine, place }
    }

    /// Whether to ask for persistent storage. A player who has said no is not asked again.
    pub fn may_ask(self, was_warned: bool) -> bool {
        !(self.engine == Engine::Gecko && was_warned)
    }

    /// The risk to data that the browser has not agreed to keep.
    pub fn risk(self) -> Risk {
        match (self.engine, self.place) {
            (Engine::WebKit, Place::Tab) => Risk::WeekAway,
            (Engine::WebKit, Place::Frame) => Risk::Framed,
            _ => Risk::DiskShort,
        }
    }

    /// Whether that risk deserves a warning of its own, and not only a line in Settings.
    pub fn is_worth_a_warning(self) -> bool {
        self.risk() != Risk::DiskShort || self.engine == Engine::Gecko
    }
}

impl Risk {
    pub fn sentence(self) -> &'static str {
        match self {
            Risk::WeekAway => "This browser deletes your records after a week away.",
            Risk::Framed => {
                "Inside another site, this browser may delete your records when it closes."
            }
            Risk::DiskShort => "This browser may delete your records if space runs low.",
        }
    }

    /// How to escape it for good, where there is a way.
    pub fn remedy(self) -> Option<&'static str> {
        (self == Risk::WeekAway).then_some(
            "In the browser’s Share menu, choose Add to Home Screen, or Add to Dock on a Mac. The \
             app keeps its records, but starts empty: export here, then import in its Settings.",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const IPHONE: &str = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) \
                          AppleWebKit/605.1.15 (KHTML, like Gecko)";
    const ANDROID: &str = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like \
                           Gecko) Chrome/130.0.0.0 Mobile Safari/537.36";
    const FIREFOX: &str = "Mozilla/5.0 (X11; Linux x86_64; rv:132.0) Gecko/20100101 Firefox/132.0";

    fn outlook(user_agent: &str, place: Place) -> (Risk, bool) {
        let host = Host::new(user_agent, place);
        (host.risk(), host.is_worth_a_warning())
    }

    #[test]
    fn every_browser_on_an_iphone_is_warned_of_until_the_arcade_is_installed() {
        for app in [
            "Version/18.0 Safari/604.1",
            "CriOS/130.0",
            "FxiOS/132.0",
            "Instagram",
        ] {
            let agent = format!("{IPHONE} {app}");
            assert_eq!(outlook(&agent, Place::Tab), (Risk::WeekAway, true));
            assert_eq!(outlook(&agent, Place::Frame), (Risk::Framed, true));
            assert_eq!(
                outlook(&agent, Place::InstalledApp),
                (Risk::DiskShort, false)
            );
        }
    }

    #[test]
    fn chromiums_routine_refusal_gets_no_warning_and_it_is_asked_again() {
        assert_eq!(outlook(ANDROID, Place::Tab), (Risk::DiskShort, false));
        assert!(Host::new(ANDROID, Place::Tab).may_ask(true));
    }

    #[test]
    fn a_player_who_refuses_firefoxs_prompt_is_warned_and_not_asked_again() {
        assert_eq!(outlook(FIREFOX, Place::Tab), (Risk::DiskShort, true));
        let host = Host::new(FIREFOX, Place::Tab);
        assert_eq!(
            [false, true].map(|warned| host.may_ask(warned)),
            [true, false]
        );
    }
}
