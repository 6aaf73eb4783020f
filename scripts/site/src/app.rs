//! The wasm and its JavaScript glue.

use std::io;

use crate::{Mode, folder::Folder, hash::short_hash, minify, reorder::reorder, shorten::shorten};

const STAGED_WASM: &str = "ringtail-arcade_bg.wasm";
const STAGED_GLUE: &str = "ringtail-arcade.js";

/// The paths of the two files in the site.
pub struct App {
    pub wasm: String,
    pub glue: String,
}

impl App {
    /// Names both files by their content, so that no cache can pair one build's with another's.
    pub fn finish(site: &Folder, mode: Mode) -> io::Result<Self> {
        let mut wasm = site.bytes(STAGED_WASM)?;
        let mut glue = site.text(STAGED_GLUE)?;
        if mode == Mode::Release {
            glue = minify::js(&glue);
            wasm = reorder(&wasm).map_err(io::Error::other)?;
            (wasm, glue) = shorten(&wasm, &glue).unwrap_or((wasm, glue));
        }
        let app = Self {
            wasm: format!("app-{}.wasm", short_hash(&wasm)),
            glue: format!("app-{}.js", short_hash(&glue)),
        };
        site.write(&app.wasm, wasm)?;
        site.write(&app.glue, glue)?;
        site.remove(STAGED_WASM)?;
        site.remove(STAGED_GLUE)?;
        Ok(app)
    }
}
