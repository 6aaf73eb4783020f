//! Imports go one way. See `docs/architecture.md`.

use std::fs;
use std::path::Path;

/// Each folder under `src`, and what its files must not name.
const RULES: [(&str, &[&str]); 4] = [
    ("components", &["crate::pages", "crate::app"]),
    (
        "hooks",
        &["crate::components", "crate::pages", "crate::app"],
    ),
    (
        "browser",
        &[
            "leptos",
            "crate::hooks",
            "crate::components",
            "crate::pages",
            "crate::app",
        ],
    ),
    (
        "game",
        &[
            "crate::bot",
            "crate::daily",
            "crate::keymap",
            "crate::play",
            "crate::replay",
            "crate::save",
            "crate::scene",
            "crate::sound",
        ],
    ),
];

/// The files under `path` that name any of `forbidden`.
fn offenders(path: &Path, forbidden: &[&str]) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| offenders(&entry.unwrap().path(), forbidden))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let named = forbidden.iter().filter(|name| source.contains(*name));
    named
        .map(|name| format!("{} names {name}", path.display()))
        .collect()
}

#[test]
fn no_layer_imports_one_above_it() {
    for (folder, forbidden) in RULES {
        assert_eq!(
            offenders(&Path::new("src").join(folder), forbidden),
            [""; 0]
        );
    }
}

#[test]
fn the_check_sees_an_import_that_is_there() {
    assert!(!offenders(Path::new("src/pages"), &["crate::hooks"]).is_empty());
}
