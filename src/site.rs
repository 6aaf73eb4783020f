//! Your site. Change these four lines to publish the arcade as your own: see `docs/deploying.md`.

pub const NAME: &str = "Ringtail Arcade";

/// One or two short sentences, for About, link previews and the installed app.
pub const TAGLINE: &str =
    "Three quick arcade games. Every run is a link that friends can watch, verify and race.";

/// Where the site is published, such as `https://example.org/arcade/`. Share links and link previews
/// use it. If it is empty, links use the address that the page came from. `SITE_URL` overrides it.
pub const ADDRESS: &str = "";

/// Where the source code is. About links to it unless it is empty.
pub const SOURCE: &str = "";
