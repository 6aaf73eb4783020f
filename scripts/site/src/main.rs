//! Trunk's post-build hook. It turns the staged wasm, glue, public files and `index.html` into
//! a site that needs nothing of its host: a page for each route, a 404 page and a service worker.
//! It is in Rust so that building needs no other language's tools.

mod app;
mod folder;
mod hash;
mod pages;
mod shell;
mod sources;
mod template;
mod worker;

use std::{env, io, process::ExitCode};

use app::Apps;
use folder::Folder;
use pages::Pages;

fn main() -> ExitCode {
    match assemble() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn assemble() -> io::Result<()> {
    let project = Folder::new(trunk_variable("TRUNK_SOURCE_DIR")?);
    let site = Folder::new(trunk_variable("TRUNK_STAGING_DIR")?);
    let template = site.text("index.html")?;
    let mode = if template.contains("__TRUNK_ADDRESS__") {
        Mode::Served
    } else if trunk_variable("TRUNK_PROFILE")? == "release" {
        Mode::Release
    } else {
        Mode::Debug
    };

    let apps = Apps::finish(&site)?;
    let pages = Pages::new(&project, &template, &apps, mode, site_url()?)?;
    let build = worker::Build::new(&project, &site, &pages)?;
    pages.write(&site, &build.id)?;
    if mode == Mode::Release {
        site.write(worker::PATH, build.script())?;
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// `trunk serve`, which adds a live-reload script and always serves from the root.
    Served,
    Debug,
    Release,
}

fn trunk_variable(name: &str) -> io::Result<String> {
    env::var(name).map_err(|_| io::Error::other(format!("{name} is not set: run `trunk build`")))
}

/// The site's public address with a trailing slash, if `SITE_URL` gives one.
fn site_url() -> io::Result<Option<String>> {
    let url = env::var("SITE_URL").unwrap_or_default();
    if url.is_empty() {
        return Ok(None);
    }
    let absolute = url.starts_with("https://") || url.starts_with("http://");
    if !absolute || url.contains(['"', '<', '>', ' ', '?', '#']) {
        let problem = format!("SITE_URL must be like https://example.org/arcade/, not `{url}`");
        return Err(io::Error::other(problem));
    }
    Ok(Some(format!("{}/", url.trim_end_matches('/'))))
}
