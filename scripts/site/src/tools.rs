//! The programs that splitting runs. Trunk has just run both, so each is on the path or in its cache.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

use crate::folder::Folder;

/// Gives what the command printed.
pub fn run(command: &mut Command) -> io::Result<Vec<u8>> {
    let output = command.output()?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(io::Error::other(format!(
            "{command:?} failed: {}",
            String::from_utf8_lossy(&output.stderr)
        ))),
    }
}

pub fn target_directory(project: &Folder) -> io::Result<PathBuf> {
    let mut cargo = Command::new("cargo");
    cargo
        .args(["metadata", "--no-deps", "--format-version=1"])
        .current_dir(project.path(""));
    let metadata: serde_json::Value = serde_json::from_slice(&run(&mut cargo)?)?;
    Ok(metadata["target_directory"]
        .as_str()
        .unwrap_or("target")
        .into())
}

/// The command must match the crate exactly.
pub fn wasm_bindgen(project: &Folder) -> io::Result<PathBuf> {
    let lock = project.text("Cargo.lock")?;
    let entry = lock
        .lines()
        .skip_while(|&line| line != r#"name = "wasm-bindgen""#)
        .nth(1);
    let version = entry
        .and_then(|line| line.split('"').nth(1))
        .unwrap_or_default();
    find("wasm-bindgen", |printed| {
        printed.split_whitespace().any(|word| word == version)
    })
}

pub fn wasm_opt() -> io::Result<PathBuf> {
    find("wasm-opt", |_| true)
}

fn find(name: &str, is_right_version: impl Fn(&str) -> bool) -> io::Result<PathBuf> {
    let cached = trunk_caches().flat_map(|cache| cache.read_dir().into_iter().flatten().flatten());
    let mut cached = Vec::from_iter(
        cached.flat_map(|tool| [tool.path().join(name), tool.path().join("bin").join(name)]),
    );
    // The newest first.
    cached.sort_by(|a, b| b.cmp(a));
    let works = |program: &OsStr| {
        let output = Command::new(program).arg("--version").output();
        output.is_ok_and(|output| is_right_version(&String::from_utf8_lossy(&output.stdout)))
    };
    let found = [PathBuf::from(name)]
        .into_iter()
        .chain(cached)
        .find(|program| works(program.as_os_str()));
    found.ok_or_else(|| {
        io::Error::other(format!(
            "cannot find {name}: run `make build`, which installs it"
        ))
    })
}

/// On Linux, macOS and Windows.
fn trunk_caches() -> impl Iterator<Item = PathBuf> {
    let places = [
        ("XDG_CACHE_HOME", "trunk"),
        ("HOME", ".cache/trunk"),
        ("HOME", "Library/Caches/dev.trunkrs.trunk"),
        ("LOCALAPPDATA", "trunkrs/trunk/cache"),
    ];
    places
        .into_iter()
        .filter_map(|(variable, path)| Some(PathBuf::from(env::var_os(variable)?).join(path)))
}
