//! Each binary's wasm and its JavaScript glue.

use std::io;

use ringtail_arcade::route::{Binary, Route};

use crate::{folder::Folder, hash::short_hash, sources};

pub struct Apps {
    core: App,
    full: App,
}

impl Apps {
    pub fn finish(site: &Folder) -> io::Result<Self> {
        Ok(Self {
            core: App::finish(site, "ringtail-arcade", "app")?,
            full: App::finish(site, "ringtail-full", "full")?,
        })
    }

    pub fn of(&self, route: Route) -> &App {
        match route.binary() {
            Binary::Core => &self.core,
            _ => &self.full,
        }
    }
}

/// One binary's two files in the site.
pub struct App {
    pub wasm: String,
    pub glue: String,
    /// A host states only the compressed size, which is no measure of a download's progress.
    pub wasm_bytes: usize,
}

impl App {
    /// Names both files by their content, so that no cache can pair one build's with another's.
    fn finish(site: &Folder, binary: &str, prefix: &str) -> io::Result<Self> {
        let (staged_wasm, staged_glue) = (format!("{binary}_bg.wasm"), format!("{binary}.js"));
        let wasm = site.bytes(&staged_wasm)?;
        let glue = sources::script(site, &[&staged_glue])?;
        let app = Self {
            wasm: format!("{prefix}-{}.wasm", short_hash(&wasm)),
            glue: format!("{prefix}-{}.js", short_hash(&glue)),
            wasm_bytes: wasm.len(),
        };
        site.rename(&staged_wasm, &app.wasm)?;
        site.write(&app.glue, glue)?;
        site.remove(&staged_glue)?;
        Ok(app)
    }
}
