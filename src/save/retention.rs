//! Whether a browser may delete what is stored, when to say so, and what the player can do there.

use crate::games::{GameKind, Medal};
use crate::progress::daily::Streaks;
use crate::progress::trail::Progress;
use crate::progress::{Category, Record};
use crate::settings::Settings;
use crate::store::Store;

// Stakes are counted by `stake`.
const SOMETHING_TO_LOSE: u32 = 3;
/// Much more is this much more, and this many times as much.
const MUCH_MORE: u32 = 20;
const MUCH_MORE_TIMES: u32 = 5;

/// What the browsers inside chat apps add to their user agent. `; wv)` is Android's own mark.
const CHAT_APPS: [&str; 7] = [
    "; wv)",
    "FBAN/",
    "FBAV/",
    "Instagram",
    " Line/",
    "MicroMessenger",
    "Snapchat",
];
/// The first Safari on a Mac that can install a site.
const SAFARI_WITH_DOCK: u32 = 17;

/// How the page is being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Tab,
    /// Inside another page, such as a games portal.
    Frame,
    InstalledApp,
}

/// Where the arcade is running. No browser can be asked for its policy, so its name has to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Host {
    risk: Risk,
    /// Firefox puts a request for persistent storage to the player.
    prompts: bool,
    /// The command that installs the arcade, where there is one and it removes the risk.
    install: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Risk {
    /// Safari, and every browser on an iPhone.
    WeekAway,
    Framed,
    ChatApp,
    DiskShort,
}

impl Host {
    /// An iPad calls itself a Mac, and only `has_touch` tells them apart.
    pub fn new(user_agent: &str, place: Showing, has_touch: bool) -> Host {
        let says = |mark: &str| user_agent.contains(mark);
        // Chromium names WebKit too. Chrome on an iPhone, which is WebKit, calls itself `CriOS`.
        let is_webkit = says("AppleWebKit/") && !says("Chrome/");
        let is_chat_app = CHAT_APPS.into_iter().any(says) || (is_webkit && !says("Safari/"));
        let risk = match place {
            Showing::Frame if is_webkit => Risk::Framed,
            Showing::Tab | Showing::Frame if is_chat_app => Risk::ChatApp,
            Showing::Tab if is_webkit => Risk::WeekAway,
            _ => Risk::DiskShort,
        };
        let version = user_agent
            .split_once("Version/")
            .and_then(|(_, rest)| rest.split('.').next()?.parse().ok());
        // Google's app shows pages itself, and cannot install them.
        let install = match risk == Risk::WeekAway && says("Mac OS X") && !says("GSA/") {
            true if has_touch => Some("Add to Home Screen"),
            true if version >= Some(SAFARI_WITH_DOCK) => Some("Add to Dock"),
            _ => None,
        };
        Host {
            risk,
            prompts: says("Gecko/"),
            install,
        }
    }

    /// Whether asking it to keep the data shows the player a prompt.
    pub fn prompts(self) -> bool {
        self.prompts
    }

    /// Such a browser may drop a download without a word.
    pub fn is_chat_app(self) -> bool {
        self.risk == Risk::ChatApp
    }

    /// What may happen to data that it has not agreed to keep.
    pub fn warning(self) -> &'static str {
        match self.risk {
            Risk::WeekAway => "This browser may delete your records after a week away.",
            Risk::Framed => "Inside another site, this browser may delete your records.",
            Risk::ChatApp => "This app’s browser may delete your records.",
            Risk::DiskShort => "This browser may delete your records if space runs low.",
        }
    }

    /// How the player's link gets them out of that risk.
    pub fn advice(self) -> String {
        match (self.risk, self.install) {
            (_, Some(command)) => {
                format!(
                    "To keep your records: copy the link, choose {command} in the browser’s Share menu, \
                     and paste it in the app."
                )
            }
            (Risk::ChatApp, _) => {
                "To keep your records, copy the link and open it in your usual browser.".into()
            }
            _ => "Keep the link somewhere safe. It brings back what you have today.".into(),
        }
    }

    /// Whether the result on screen is the one at which to warn the player and offer their link,
    /// given that the browser has not agreed to keep the data. It says yes once for each stake.
    pub fn take_offer(self, store: &Store) -> bool {
        let stake = stake(store);
        let is_due = self.is_offer_due(stake, Settings::of(store).warned_at_stake);
        if is_due {
            Settings::change(store, &|settings| settings.warned_at_stake = stake);
        }
        is_due
    }

    fn is_offer_due(self, stake: u32, warned_at: u32) -> bool {
        let much_more =
            (warned_at.saturating_add(MUCH_MORE)).max(warned_at.saturating_mul(MUCH_MORE_TIMES));
        // A disk seldom runs short, so that alone is not worth a newcomer's attention.
        let is_first = warned_at == 0 && self.risk != Risk::DiskShort;
        stake
            >= if is_first {
                SOMETHING_TO_LOSE
            } else {
                much_more
            }
    }
}

/// How much the player has to lose: one for each best above nothing, each medal, and each Daily.
fn stake(store: &Store) -> u32 {
    let medals = |medal: Option<Medal>| medal.map_or(0, |medal| medal as u32 + 1);
    let bests = GameKind::ALL
        .into_iter()
        .flat_map(|game| Record::bests_in(store, game));
    let bests = bests.map(|best| match best.category {
        Category::Mode(mode, _) if best.score > 0 => 1 + medals(mode.medal(best.score)),
        _ => 0,
    });
    let spans = Streaks::of(store).spans.into_iter();
    let dailies = spans.map(|(first, last)| last.day_number().abs_diff(first.day_number()) + 1);
    bests.chain(dailies).sum::<u32>() + Progress::of(store).medals() as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::tests::{tab, today};
    use crate::store::Batch;
    use crate::store::fake::FakeBrowser;

    const IPHONE: &str = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) \
        AppleWebKit/605.1.15 (KHTML, like Gecko)";
    const MAC: &str =
        "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)";
    const LINUX: &str = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15 (KHTML, like Gecko)";
    const ANDROID: &str =
        "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko)";
    const WEB_VIEW: &str =
        "Mozilla/5.0 (Linux; Android 14; K; wv) AppleWebKit/537.36 (KHTML, like Gecko)";
    const FIREFOX: &str = "Mozilla/5.0 (X11; Linux x86_64; rv:132.0) Gecko/20100101";
    const SAFARI: &str = "Version/18.0 Safari/604.1";
    const CHROME: &str = "Chrome/130.0.0.0 Mobile Safari/537.36";

    fn host(system: &str, browser: &str, place: Showing) -> Host {
        Host::new(
            &format!("{system} {browser}"),
            place,
            ![MAC, LINUX, FIREFOX].contains(&system),
        )
    }

    #[test]
    fn each_browser_hears_of_its_own_risk_and_only_of_what_it_can_do() {
        use {Risk::*, Showing::*};
        let home_screen = Some("Add to Home Screen");
        for (system, browser, place, risk, install) in [
            (IPHONE, SAFARI, Tab, WeekAway, home_screen),
            (
                IPHONE,
                "CriOS/130.0 Safari/604.1",
                Tab,
                WeekAway,
                home_screen,
            ),
            (IPHONE, "GSA/340.0 Safari/604.1", Tab, WeekAway, None),
            (IPHONE, SAFARI, Frame, Framed, None),
            (IPHONE, "Mobile/15E148", InstalledApp, DiskShort, None),
            (IPHONE, "Mobile/15E148", Tab, ChatApp, None),
            (IPHONE, "Safari/604.1 Instagram 350.0", Tab, ChatApp, None),
            (IPHONE, "Safari Line/14.0", Tab, ChatApp, None),
            (MAC, SAFARI, Tab, WeekAway, Some("Add to Dock")),
            (MAC, "Version/16.6 Safari/605.1.15", Tab, WeekAway, None),
            (LINUX, SAFARI, Tab, WeekAway, None),
            (ANDROID, CHROME, Tab, DiskShort, None),
            (WEB_VIEW, CHROME, Tab, ChatApp, None),
            (FIREFOX, "Firefox/132.0", Tab, DiskShort, None),
        ] {
            let host = host(system, browser, place);
            assert_eq!(
                (host.risk, host.install),
                (risk, install),
                "{system} {browser} {place:?}"
            );
            assert_eq!(host.prompts(), system == FIREFOX);
            assert_eq!(host.advice().contains("Add to"), install.is_some());
            assert!(host.warning().contains("may delete"));
        }
    }

    /// The days of an unbroken streak on which `host` makes its offer, with two results on each.
    fn days_of_offers(host: Host) -> Vec<usize> {
        let store = tab(&FakeBrowser::new(1));
        assert!(!host.take_offer(&store));
        let mut offers = Vec::new();
        for (date, day) in today().and_earlier().zip(1..=120) {
            store.write(Batch::of(&Streaks::from_to(date, date)));
            offers.extend([day; 2].into_iter().filter(|_| host.take_offer(&store)));
        }
        offers
    }

    #[test]
    fn the_offer_comes_once_with_something_to_lose_and_again_with_much_more() {
        assert_eq!(
            days_of_offers(host(IPHONE, SAFARI, Showing::Tab)),
            [3, 23, 115]
        );
        assert_eq!(
            days_of_offers(host(ANDROID, CHROME, Showing::Tab)),
            [20, 100]
        );
    }
}
