//! The app's wasm files, their JavaScript glue and their styles.

use std::io;

use serde_json::{Value, json};

use crate::split::{GLUE, PART_PREFIX, WASM};
use crate::{folder::Folder, hash::short_hash, sources};

pub struct App {
    pub wasm: String,
    pub glue: String,
    pub wasm_bytes: usize,
    /// What every page holds.
    pub style: String,
    /// The later files, as `src/app/boot/parts.js` reads them.
    pub part_files: Value,
}

impl App {
    /// Names each file by its content, so that no cache can pair one build's with another's.
    pub fn finish(project: &Folder, site: &Folder) -> io::Result<Self> {
        let rename = |staged: &str, stem: &str| -> io::Result<(String, usize)> {
            let wasm = site.bytes(staged)?;
            let name = format!("{stem}-{}.wasm", short_hash(&wasm));
            site.rename(staged, &name)?;
            Ok((name, wasm.len()))
        };
        let (wasm, wasm_bytes) = rename(WASM, "app")?;
        let mut part_files = Vec::new();
        for staged in site.files()? {
            if let Some(parts) = staged
                .strip_prefix(PART_PREFIX)
                .and_then(|it| it.strip_suffix(".wasm"))
            {
                let (name, bytes) = rename(&staged, parts)?;
                part_files.push(json!([name, bytes, Vec::from_iter(parts.split('-'))]));
            }
        }
        let mut style = sources::stylesheet(project, "style/main.css")?;
        let later_style = sources::stylesheet(project, "style/rest.css")?;
        if part_files.is_empty() {
            style += &later_style;
        } else {
            let name = format!("rest-{}.css", short_hash(&later_style));
            part_files.push(json!([name, later_style.len(), ["rest"]]));
            site.write(&name, later_style)?;
        }
        let script = sources::script(site, &[GLUE])?;
        let glue = format!("app-{}.js", short_hash(&script));
        site.write(&glue, script)?;
        site.remove(GLUE)?;
        Ok(Self {
            wasm,
            glue,
            wasm_bytes,
            style,
            part_files: part_files.into(),
        })
    }
}
