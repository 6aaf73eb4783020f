//! Splits a release's wasm at the points that `src/app/lazy.rs` marks. That must come before
//! wasm-bindgen, and Trunk has no step there, so this starts again from what Cargo made.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;
use std::{env, fs, io, thread};

use wasm_split_cli_support::{Options, transform};

use crate::folder::Folder;
use crate::glue::{self, LOADERS, Names};
use crate::tools::{self, run};

/// The names under which Trunk stages the app.
pub const WASM: &str = "ringtail-arcade_bg.wasm";
pub const GLUE: &str = "ringtail-arcade.js";
/// The other files are staged under this and the parts that need them, as `part-play-rest.wasm`.
pub const PART_PREFIX: &str = "part-";

/// In the glue of an app that has split points and has not been split.
const UNSPLIT: &str = "__wasm_split_placeholder__";

pub fn if_needed(project: &Folder, site: &Folder) -> io::Result<()> {
    if !site.text(GLUE)?.contains(UNSPLIT) {
        return Ok(());
    }
    let built = Folder::new(tools::target_directory(project)?.join("wasm32-unknown-unknown/site"));
    // It is left in place, since these files still have their functions' names.
    let work = Folder::new(built.path("split"));
    let _ = fs::remove_dir_all(work.path(""));

    let mut files = split(&built.bytes("ringtail-arcade.wasm")?, &work)?;
    run(Command::new(tools::wasm_bindgen(project)?)
        .args([
            "--target=web",
            "--no-typescript",
            "--keep-lld-exports",
            "--no-demangle",
            "--out-name=ringtail-arcade",
        ])
        .arg("--out-dir")
        .args([work.path(""), work.path("main.wasm")]))?;

    files.insert(WASM.to_owned(), WASM.to_owned());
    let wasm_opt = tools::wasm_opt()?;
    let optimise = |(from, to): (&String, &String)| {
        // Ordered by name, a generic function's copies lie together, where gzip finds their repeats.
        run(Command::new(&wasm_opt)
            .args(["-Oz", "--reorder-functions-by-name", "--strip-producers"])
            // The lowest addresses are the far end of the stack.
            .arg("--low-memory-unused")
            .arg(work.path(from))
            .arg("-o")
            .arg(site.path(to)))?;
        refuse_home_folder(&site.bytes(to)?, env::home_dir().as_deref())
    };
    thread::scope(|scope| {
        let jobs = Vec::from_iter(files.iter().map(|file| scope.spawn(move || optimise(file))));
        jobs.into_iter()
            .try_for_each(|job| job.join().expect("a job should not panic"))
    })?;
    shorten_names(&wasm_opt, site, &work.text(GLUE)?)
}

fn shorten_names(wasm_opt: &Path, site: &Folder, glue: &str) -> io::Result<()> {
    let names = || Names::of(&site.bytes(WASM)?).map_err(io::Error::other);
    let (wasm, long) = (site.path(WASM), names()?);
    run(Command::new(wasm_opt)
        .arg("--minify-imports-and-exports-and-modules")
        .arg(&wasm)
        .arg("-o")
        .arg(&wasm))?;
    site.write(GLUE, glue::fitted(glue, &long, &names()?)?)
}

/// Writes `main.wasm` and the other files, and gives the name under which to stage each of those.
fn split(wasm: &[u8], work: &Folder) -> io::Result<BTreeMap<String, String>> {
    let (folder, main) = (work.path(""), work.path("main.wasm"));
    let mut options = Options::new(wasm);
    (options.output_dir, options.main_out_path, options.link_name) = (&folder, &main, LOADERS);
    let split = transform(options).map_err(|error| {
        io::Error::other(format!(
            "cannot split the wasm: {error}. If RUSTFLAGS is set, unset it."
        ))
    })?;
    let mut parts_of = BTreeMap::<_, BTreeSet<_>>::new();
    for (part, files) in &split.prefetch_map {
        for file in files {
            parts_of.entry(file).or_default().insert(part.as_str());
        }
    }
    let names = parts_of.into_iter().map(|(file, parts)| {
        (
            format!("{file}.wasm"),
            format!("{PART_PREFIX}{}.wasm", Vec::from_iter(parts).join("-")),
        )
    });
    Ok(names.collect())
}

/// `flags` has the compiler leave it out, but the environment can override Cargo's files.
fn refuse_home_folder(wasm: &[u8], home: Option<&Path>) -> io::Result<()> {
    let Some(home) = home.filter(|home| home.parent().is_some()) else {
        return Ok(());
    };
    // With a dot, as in `.cargo` and `.rustup`, so that a home such as `/app` is not found in `src/app/`.
    let path = home.join(".").to_string_lossy().into_owned();
    match wasm
        .windows(path.len())
        .any(|bytes| bytes == path.as_bytes())
    {
        true => Err(io::Error::other(format!(
            "the wasm names {}. If RUSTFLAGS is set, unset it.",
            home.display()
        ))),
        false => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wasm_that_names_the_home_folder_is_refused() {
        let home = Some(Path::new("/home/ada"));
        assert!(refuse_home_folder(b"\0/home/ada/.cargo/registry/src/lib.rs", home).is_err());
        assert!(refuse_home_folder(b"\0leptos-0.8.23/src/lib.rs", home).is_ok());
        assert!(refuse_home_folder(b"\0src/app/mod.rs", Some(Path::new("/app"))).is_ok());
        assert!(refuse_home_folder(b"\0../.x", Some(Path::new("/"))).is_ok());
    }
}
