//! Trunk's hook. After the build, it turns the staged wasm, glue, public files and `index.html` into
//! a site that needs nothing of its host: a page for each route, a 404 page and a service worker.
//! It is in Rust so that building needs no other language's tools.

mod address;
mod app;
mod flags;
mod folder;
mod glue;
mod hash;
mod manifest;
mod pages;
mod preview;
mod shell;
mod sources;
mod split;
mod template;
mod tools;
mod worker;

use std::{env, io, process::ExitCode};

use app::App;
use folder::Folder;
use pages::Pages;

fn main() -> ExitCode {
    let outcome = match env::args().nth(1).as_deref() {
        Some("flags") => trunk_variable("TRUNK_SOURCE_DIR")
            .and_then(|project| flags::write(&Folder::new(project))),
        _ => assemble(),
    };
    match outcome {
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

    // Links made while developing are for the code at hand, and not for the published site.
    let address = match mode {
        Mode::Served => String::new(),
        _ => address::public()?,
    };

    manifest::finish(&site)?;
    split::if_needed(&project, &site)?;
    let app = App::finish(&project, &site)?;
    let pages = Pages::new(&project, &template, &app, mode, address)?;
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
