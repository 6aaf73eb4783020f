//! What a chat app shows of a link. It never sees the part after `#`, so each route has one preview.

use ringtail_arcade::games::describe;
use ringtail_arcade::route::Route;
use ringtail_arcade::route::brand::tab_title;
use ringtail_arcade::site::TAGLINE;

use crate::template::escape;

/// The route's own `<meta>` tags. `address` is the site's, and may be empty.
pub fn tags(route: Route, address: &str) -> String {
    let (title, description) = words(route);
    let (title, description) = (escape(&tab_title(&title)), escape(description));
    let mut tags = format!(
        r#"<meta property="og:title" content="{title}">
<meta name="description" property="og:description" content="{description}">"#
    );
    if !address.is_empty() {
        let slash = if route == Route::Home { "" } else { "/" };
        let url = escape(&format!("{address}{}{slash}", route.slug()));
        tags += &format!(r#"<meta property="og:url" content="{url}">"#);
    }
    tags
}

pub fn words(route: Route) -> (String, &'static str) {
    let (title, description) = match route {
        Route::Game(game) => return (format!("Play {}", game.title()), describe(game).pitch),
        Route::Replay => (
            "Can you beat this?",
            "A friend has sent you a run. Tap to race their ghost on the same course.",
        ),
        Route::Daily => (
            "Play today’s Daily",
            "Three games, the same course for everyone, and one try that counts.",
        ),
        Route::Cups => (
            "Play for the cup",
            "One tap to join. The latest link has the whole table.",
        ),
        Route::Party => (
            "Start a party",
            "Two to four players on one phone, tablet or laptop.",
        ),
        Route::Friends => (
            "Who leads the group?",
            "Paste your chat, and every run in it is checked and ranked.",
        ),
        Route::Trail => (
            "Chase the magpie",
            "Follow the Trail through the hills, the town and the peaks.",
        ),
        Route::Make => (
            "Make a course",
            "Play it or draw it, clear it, and dare your friends with a link.",
        ),
        Route::Records => (
            "Your records",
            "Your best scores and medals, kept on your device.",
        ),
        Route::Settings => ("Settings", "Your name, look, sound, speed and controls."),
        Route::About => (
            "About",
            "What this is, who made it, and why nothing leaves your device.",
        ),
        _ => (route.title(), TAGLINE),
    };
    (title.to_owned(), description)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_route_has_a_title_and_a_description_of_its_own() {
        let (titles, descriptions): (BTreeSet<_>, BTreeSet<_>) =
            Route::all().into_iter().map(words).unzip();
        assert_eq!([titles.len(), descriptions.len()], [Route::all().len(); 2]);
    }

    #[test]
    fn a_page_states_its_address_only_if_the_site_has_one() {
        let site = "https://example.org/a/";
        assert!(tags(Route::Home, site).contains(r#"url" content="https://example.org/a/""#));
        assert!(tags(Route::Replay, site).contains(r#""https://example.org/a/replay/""#));
        assert!(!tags(Route::Replay, "").contains("og:url"));
    }
}
