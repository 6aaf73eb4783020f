//! Scripts and styles, joined and minified.

use std::io;

use base64::prelude::*;
use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::stylesheet::{ParserOptions, PrinterOptions};
use lightningcss::targets::Browsers;

use crate::folder::Folder;

const FONT: &str = "fonts/fredoka-600.woff2";
/// Safari 15.4, in Lightning CSS's encoding. Without a target it would write the newest syntax.
const OLDEST_SAFARI: u32 = 15 << 16 | 4 << 8;

/// The files as one script, so they share a scope.
pub fn script(folder: &Folder, paths: &[&str]) -> io::Result<String> {
    let minified = |path: &&str| {
        minifier::js::minify(&folder.text(path)?)
            .map(|script| format!("{script}\n"))
            .map_err(|error| io::Error::other(format!("{path}: {error}")))
    };
    paths.iter().map(minified).collect()
}

/// The style sheet at `path`, with all that it imports.
pub fn stylesheet(project: &Folder, path: &str) -> io::Result<String> {
    let files = FileProvider::new();
    let sheet = Bundler::new(&files, None, ParserOptions::default())
        .bundle(&project.path(path))
        .map_err(|error| io::Error::other(error.to_string()))?;
    let browsers = Browsers {
        safari: Some(OLDEST_SAFARI),
        ..Browsers::default()
    };
    let options = PrinterOptions {
        minify: true,
        targets: browsers.into(),
        ..PrinterOptions::default()
    };
    let css = sheet.to_css(options).map_err(io::Error::other)?.code;
    // The font comes with the page, so that text is never painted in another and then moved.
    let font = BASE64_STANDARD.encode(project.bytes(&format!("public/{FONT}"))?);
    Ok(css.replace(FONT, &format!("data:font/woff2;base64,{font}")))
}
