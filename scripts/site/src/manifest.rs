//! The web app manifest: the one in `public/`, with the site's name and tagline.

use std::io;

use ringtail_arcade::route::brand::name_parts;
use ringtail_arcade::site::{NAME, TAGLINE};
use serde_json::Value;

use crate::folder::Folder;

const PATH: &str = "manifest.webmanifest";
/// About what fits under an icon on a home screen.
const SHORT_NAME_LETTERS: usize = 12;

pub fn finish(site: &Folder) -> io::Result<()> {
    let mut manifest: Value = serde_json::from_str(&site.text(PATH)?)?;
    manifest["name"] = NAME.into();
    manifest["short_name"] = short_name().into();
    manifest["description"] = TAGLINE.into();
    site.write(PATH, manifest.to_string())
}

fn short_name() -> &'static str {
    let (start, _) = name_parts();
    if start.is_empty() || NAME.chars().count() <= SHORT_NAME_LETTERS {
        NAME
    } else {
        start.trim_end()
    }
}
