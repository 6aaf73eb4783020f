//! Where a pasted link leads. An installed app needs this, since links open in the browser instead.

use super::Route;
use crate::link::{DecodeError, Link, code_in, with_breaks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PasteError {
    #[error("There is no link to this arcade in that.")]
    NoLink,
    #[error(transparent)]
    Broken(DecodeError),
}

/// The page that the link in `text` is for, and what follows its path. A code is read whichever
/// site it names, and any other link must be under `root`, which ends in a slash.
pub fn pasted_page(text: &str, root: &str) -> Result<(Route, String), PasteError> {
    let page = page_under(text, root);
    match (code_in(text), page) {
        (Ok(code), page) => {
            let (route, query) = match page {
                _ if Link::decode(&code) == Err(DecodeError::Personal) => (Route::Settings, ""),
                _ if Link::decode(&code) == Err(DecodeError::IsCup) => (Route::Cups, ""),
                Some(page @ (Route::Make | Route::Replay, _)) => page,
                _ => (Route::Replay, ""),
            };
            Ok((route, format!("{query}#{}", with_breaks(&code))))
        }
        (Err(DecodeError::NoCode), Some((route, query))) => Ok((route, query.into())),
        (Err(DecodeError::NoCode), None) => Err(PasteError::NoLink),
        (Err(cause), _) => Err(PasteError::Broken(cause)),
    }
}

/// The route and the query of the first address under `root`.
fn page_under<'a>(text: &'a str, root: &str) -> Option<(Route, &'a str)> {
    // Chat apps may show a link without its scheme.
    let root = root.split_once("://").map_or(root, |(_, rest)| rest);
    let (_, rest) = text.split_once(root.trim_end_matches('/'))?;
    let page = rest
        .split(|it: char| it.is_whitespace() || "#<>\"".contains(it))
        .next()?;
    let page = page.trim_end_matches(['.', ',', '!', ')', '*']);
    let (path, query) = page.split_at(page.find('?').unwrap_or(page.len()));
    let folder = path.trim_end_matches("index.html").trim_matches('/');
    Some((
        Route::all()
            .into_iter()
            .find(|route| route.slug() == folder)?,
        query,
    ))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::seeded;
    use crate::engine::{Player, Tape};
    use crate::games::{GameKind, Mode, Recording, Track};
    use crate::link::any_profile;

    const ROOT: &str = "https://example.org/arcade/";

    #[test]
    fn each_kind_of_link_leads_to_its_page() {
        let track = Track::seeded(Mode::Raccoon, 7);
        let code = Recording {
            track,
            tape: Tape::default(),
            player: Player::default(),
        }
        .encode()
        .unwrap();
        let (hash, raccoon) = (format!("#{code}"), Route::Game(GameKind::Raccoon));
        for (text, expected) in [
            (
                format!("Beat this: {ROOT}replay#{code}!"),
                Ok((Route::Replay, hash.clone())),
            ),
            (
                format!("{ROOT}replay/?race#{code}"),
                Ok((Route::Replay, format!("?race{hash}"))),
            ),
            (
                format!("https://example.com/replay#{code}"),
                Ok((Route::Replay, hash.clone())),
            ),
            (
                format!("{ROOT}make#{code}"),
                Ok((Route::Make, hash.clone())),
            ),
            (
                format!("({ROOT}raccoon/index.html?seed=friday)."),
                Ok((raccoon, "?seed=friday".into())),
            ),
            (
                "example.org/arcade/daily".into(),
                Ok((Route::Daily, String::new())),
            ),
            (ROOT.into(), Ok((Route::Home, String::new()))),
            (
                format!("{ROOT}replay#{}", &code[..12]),
                Err(PasteError::Broken(DecodeError::CutOff)),
            ),
            (format!("{ROOT}nowhere"), Err(PasteError::NoLink)),
            ("https://example.com/daily".into(), Err(PasteError::NoLink)),
            (String::new(), Err(PasteError::NoLink)),
        ] {
            assert_eq!(pasted_page(&text, ROOT), expected, "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(10))]

        #[test]
        fn a_players_own_link_leads_to_settings(profile in any_profile()) {
            let hash = format!("#{}", with_breaks(&profile.encode()));
            prop_assert_eq!(pasted_page(&format!("{ROOT}replay{hash}"), ROOT), Ok((Route::Settings, hash)));
        }
    }
}
