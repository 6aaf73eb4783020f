//! The app's wasm and its JavaScript glue.

use std::io;

use crate::{folder::Folder, hash::short_hash, sources};

pub struct App {
    pub wasm: String,
    pub glue: String,
    /// A host states only the compressed size, which is no measure of a download's progress.
    pub wasm_bytes: usize,
}

impl App {
    /// Names both files by their content, so that no cache can pair one build's with another's.
    pub fn finish(site: &Folder) -> io::Result<Self> {
        let (staged_wasm, staged_glue) = ("ringtail-arcade_bg.wasm", "ringtail-arcade.js");
        let wasm = site.bytes(staged_wasm)?;
        let glue = sources::script(site, &[staged_glue])?;
        let app = Self {
            wasm: format!("app-{}.wasm", short_hash(&wasm)),
            glue: format!("app-{}.js", short_hash(&glue)),
            wasm_bytes: wasm.len(),
        };
        site.rename(staged_wasm, &app.wasm)?;
        site.write(&app.glue, glue)?;
        site.remove(staged_glue)?;
        Ok(app)
    }
}
