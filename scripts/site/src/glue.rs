//! Fits wasm-bindgen's JavaScript to the split wasm.

use std::io;

use serde_json::{Map, Value};
use wasmparser::{Parser, Payload};

/// The module from which the app imports its loaders. `src/app/boot/parts.js` stands in for it,
/// since the splitter's own cannot show progress or a cause, and would cost a round trip.
pub const LOADERS: &str = "./loaders.js";

/// The names of a wasm's imports and exports, in their order.
#[derive(Default)]
pub struct Names {
    module: String,
    imports: Vec<String>,
    exports: Vec<String>,
}

impl Names {
    pub fn of(wasm: &[u8]) -> wasmparser::Result<Names> {
        let mut names = Names::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        let import = import?;
                        names.module = import.module.into();
                        names.imports.push(import.name.into());
                    }
                }
                Payload::ExportSection(section) => {
                    for export in section {
                        names.exports.push(export?.name.into());
                    }
                }
                _ => {}
            }
        }
        Ok(names)
    }
}

/// `glue`, for a wasm whose `long` names wasm-opt has made `short`, with all imports in one module.
/// Each long name ends in a hash, and together they would be 11 kB of download.
pub fn fitted(glue: &str, long: &Names, short: &Names) -> io::Result<String> {
    let lines = glue.lines().filter(|line| !line.contains(LOADERS));
    let mut glue = Vec::from_iter(lines).join("\n");
    let mut loaders = String::new();
    for (long, short) in long.imports.iter().zip(&short.imports) {
        match long.starts_with("__wasm_split_load_") {
            true => loaders += &format!("{short}: partLoaders.{long}, "),
            false => glue = replaced(&glue, &format!(" {long}: "), &format!(" {short}: "))?,
        }
    }
    let imports = format!("{}: {{ {loaders}...import0 }}", short.module);
    let glue = replaced(&glue, r#""./ringtail-arcade_bg.js": import0"#, &imports)?;

    // The other files ask for the exports by their long names.
    let exports = long
        .exports
        .iter()
        .cloned()
        .zip(short.exports.iter().cloned().map(Value::from));
    let exports = format!(
        "wasm = Object.fromEntries(Object.entries({}).map(([long, short]) => [long, instance.exports[short]]));",
        Value::from(Map::from_iter(exports))
    );
    replaced(&glue, "wasm = instance.exports;", &exports)
}

fn replaced(glue: &str, old: &str, new: &str) -> io::Result<String> {
    match glue.matches(old).count() {
        1 => Ok(glue.replace(old, new)),
        count => Err(io::Error::other(format!(
            "wasm-bindgen's glue has `{old}` {count} times, and not once"
        ))),
    }
}
