//! Imports go one way. See `docs/architecture.md`.

use std::fs;
use std::path::Path;

/// The browser half, from the top down. Each may import only those after it.
const BROWSER_LAYERS: [&str; 9] = [
    "app",
    "maker",
    "friends_page",
    "pages",
    "games",
    "components",
    "context",
    "hooks",
    "browser",
];

fn imports_of<'a>(modules: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    modules
        .into_iter()
        .map(|module| format!("crate::{module}"))
        .collect()
}

/// The files under `path` that name any of `forbidden`.
fn offenders(path: &Path, forbidden: &[String]) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| offenders(&entry.unwrap().path(), forbidden))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let named = forbidden
        .iter()
        .filter(|name| source.contains(name.as_str()));
    named
        .map(|name| format!("{} names {name}", path.display()))
        .collect()
}

fn assert_free_of(folder: &str, forbidden: &[String]) {
    assert_eq!(
        offenders(&Path::new("src").join(folder), forbidden),
        [""; 0]
    );
}

#[test]
fn no_layer_imports_one_above_it() {
    for (depth, layer) in BROWSER_LAYERS.iter().enumerate().skip(1) {
        assert_free_of(layer, &imports_of(BROWSER_LAYERS[..depth].iter().copied()));
    }
}

#[test]
fn the_browser_wrappers_know_no_leptos() {
    assert_free_of("browser", &["leptos".into()]);
}

#[test]
fn the_widgets_need_nothing_of_the_arcade() {
    assert_free_of("widgets", &["crate::".into(), "_context".into()]);
}

#[test]
fn the_rules_import_none_of_their_siblings() {
    let library = fs::read_to_string("src/lib.rs").unwrap();
    let modules = library
        .lines()
        .filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    let siblings = imports_of(modules.filter(|&module| module != "game"));
    assert!(siblings.contains(&"crate::scene".into()));
    let mut offenders = offenders(Path::new("src/game"), &siblings);
    // The rules' tests write their courses as text, which `course` reads.
    offenders.retain(|offender| !offender.contains("tests"));
    assert_eq!(offenders, [""; 0]);
}

#[test]
fn the_check_sees_an_import_that_is_there() {
    assert!(!offenders(Path::new("src/pages"), &imports_of(["hooks"])).is_empty());
}
