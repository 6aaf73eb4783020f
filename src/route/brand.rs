//! The site's name and address, from [`crate::site`], in the forms that pages and files need.

use crate::site::NAME;

/// A tab's title. The home page's own title is empty.
pub fn tab_title(page: &str) -> String {
    match page {
        "" => NAME.to_owned(),
        page => format!("{page} · {NAME}"),
    }
}

/// The name up to its last word, and that word, which the top bar shows in gold.
pub fn name_parts() -> (&'static str, &'static str) {
    split_before_last_word(NAME)
}

/// How the names of downloaded files start.
pub fn file_stem() -> String {
    hyphenated(NAME)
}

/// The address to send to a friend, for a `page` such as `replay#CODE` of the copy at `root`.
/// Both `root` and the `public` address end in a slash, unless there is no public one.
pub fn shared_address(public: &str, root: &str, page: &str) -> String {
    if public.is_empty() || public == root {
        return format!("{root}{page}");
    }
    // A portal's copy has to name each page's file, which the public site does not.
    let (path, options) = page.split_at(page.find(['?', '#']).unwrap_or(page.len()));
    let folder = path.trim_end_matches("index.html").trim_end_matches('/');
    format!("{public}{folder}{options}")
}

fn split_before_last_word(name: &str) -> (&str, &str) {
    name.split_at(name.rfind(' ').map_or(0, |space| space + 1))
}

fn hyphenated(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if words.is_empty() {
        return "arcade".to_owned();
    }
    words.join("-").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_makes_a_top_bar_and_a_file_name() {
        for (name, parts, stem) in [
            (
                "Bo & Ada/Zoë Play",
                ("Bo & Ada/Zoë ", "Play"),
                "bo-ada-zoë-play",
            ),
            ("Flap!", ("", "Flap!"), "flap"),
            ("🦝", ("", "🦝"), "arcade"),
        ] {
            assert_eq!(split_before_last_word(name), parts);
            assert_eq!(hyphenated(name), stem);
        }
    }

    #[test]
    fn links_lead_to_the_public_site_if_there_is_one() {
        let (site, portal) = ("https://example.org/play/", "https://portal.test/4711/");
        for (public, root, page, expected) in [
            (
                "",
                portal,
                "replay/index.html#R1",
                "https://portal.test/4711/replay/index.html#R1",
            ),
            (
                site,
                portal,
                "replay/index.html#R1",
                "https://example.org/play/replay#R1",
            ),
            (
                site,
                portal,
                "daily/index.html",
                "https://example.org/play/daily",
            ),
            (site, portal, "index.html", site),
            (
                site,
                portal,
                "replay?watch#R1",
                "https://example.org/play/replay?watch#R1",
            ),
            (
                site,
                site,
                "replay/index.html#",
                "https://example.org/play/replay/index.html#",
            ),
        ] {
            assert_eq!(shared_address(public, root, page), expected);
        }
    }
}
