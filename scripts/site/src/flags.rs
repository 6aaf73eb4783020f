//! The compiler's flags that the site needs. They name this machine's folders, which Cargo's own
//! files cannot, so they are written to a file that `.cargo/config.toml` includes if it is there.

use std::path::{Path, PathBuf};
use std::{env, io};

use serde_json::json;

use crate::folder::Folder;

const FILE: &str = ".cargo/machine.toml";

pub fn write(project: &Folder) -> io::Result<()> {
    // The splitter follows the linker's relocations to learn what calls what.
    let mut flags = vec!["-Clink-arg=--emit-relocs".to_owned()];
    // A panic names its source file, and a dependency's lies in the builder's home folder.
    flags.extend(
        private_folders()
            .iter()
            .map(|folder| format!("--remap-path-prefix={}=", folder.display())),
    );
    project.write(
        FILE,
        format!(
            "[target.wasm32-unknown-unknown]\nrustflags = {}\n",
            json!(flags)
        ),
    )
}

/// From the outermost in, since the last prefix that fits is the one that is cut off.
fn private_folders() -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(env::home_dir());
    folders.extend(env::var_os("RUSTUP_HOME").map(PathBuf::from));
    // Cargo sets this for what it runs.
    if let Some(cargo) = env::var_os("CARGO_HOME").map(PathBuf::from) {
        let registries = cargo
            .join("registry")
            .join("src")
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        folders.push(cargo);
        folders.extend(registries.map(|registry| registry.path()));
    }
    folders.sort();
    // Some containers call the root their home.
    folders.retain(|folder| folder != Path::new("/"));
    folders
}
