//! The service worker: `src/web/worker/sw.js`, under a description of the build that it serves.

use std::io;

use crate::{
    folder::Folder,
    hash::short_hash,
    minify,
    pages::{Pages, ROUTES},
};

pub const PATH: &str = "sw.js";

pub struct Build {
    /// A hash of all that the worker serves, and of the worker itself.
    pub id: String,
    files: String,
    code: String,
}

impl Build {
    pub fn new(project: &Folder, site: &Folder, pages: &Pages) -> io::Result<Self> {
        let mut files = String::new();
        for path in site.files()?.iter().filter(|path| is_needed_offline(path)) {
            files += &format!("{path:?}:{:?},", short_hash(site.bytes(path)?));
        }
        let code = minify::js(&project.text("src/web/worker/sw.js")?);
        let parts = [
            &files,
            &code,
            &pages.template,
            &pages.home_shell,
            &pages.route_shell,
        ];
        let id = short_hash(parts.map(short_hash).concat());
        Ok(Self { id, files, code })
    }

    /// `BUILD` is described in `src/web/worker/build.d.ts`. Rust's quoted strings are valid JavaScript.
    pub fn script(&self, pages: &Pages) -> String {
        let Self { id, files, code } = self;
        let titles = ROUTES
            .map(|(folder, title)| format!("{folder:?}:{title:?}"))
            .join(",");
        let shell = &pages.route_shell;
        format!(
            "const BUILD={{id:{id:?},files:{{{files}}},titles:{{{titles}}},shell:{shell:?}}};\n{code}"
        )
    }
}

/// The worker handles pages separately. The preview is for other sites, the system keeps its own
/// copy of an installed app's icons, and no page loads a licence.
fn is_needed_offline(path: &str) -> bool {
    !(path.ends_with(".html")
        || path.ends_with(".txt")
        || path.starts_with("icons/")
        // Every page holds the font.
        || path.starts_with("fonts/")
        || path == "preview.png")
}
