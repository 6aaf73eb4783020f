//! The service worker: `src/app/boot/worker/sw.js`, under a description of the build that it serves.

use std::io;

use serde_json::{Value, json};

use crate::{folder::Folder, hash::short_hash, pages::Pages, sources};

pub const PATH: &str = "sw.js";

pub struct Build {
    /// A hash of all that the worker serves, and of the worker itself.
    pub id: String,
    /// As `src/app/boot/worker/build.d.ts` describes it.
    description: Value,
    code: String,
}

impl Build {
    pub fn new(project: &Folder, site: &Folder, pages: &Pages) -> io::Result<Self> {
        let mut description = json!({ "files": {}, "pages": {} });
        for path in site.files()?.iter().filter(|path| is_needed_offline(path)) {
            description["files"][path] = short_hash(site.bytes(path)?).into();
        }
        for page in &pages.routes {
            description["pages"][page.folder] = json!({ "head": page.head, "shell": page.shell });
        }
        let code = sources::script(project, &["src/app/boot/worker/sw.js"])?;
        let id = short_hash(format!("{description}{code}{}", pages.template));
        description["id"] = id.as_str().into();
        Ok(Self {
            id,
            description,
            code,
        })
    }

    pub fn script(&self) -> String {
        format!("const BUILD={};\n{}", self.description, self.code)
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
