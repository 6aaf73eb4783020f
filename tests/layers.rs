//! Imports go one way. See `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down. A module may import only those in later rows.
const LIBRARY: &[&[&str]] = &[
    &["save"],
    &["play"],
    &["maker"],
    &["friends"],
    &["progress"],
    &["settings", "route"],
    &["link"],
    &["games"],
    &["scene", "sound", "input"],
    &["store"],
    &["engine", "site"],
];

const APP: &[&[&str]] = &[
    &["pages"],
    &["play"],
    &["components"],
    &["context"],
    &["hooks", "lazy"],
    &["browser", "widgets"],
];

/// Each Rust file at `path` or under it, with its code but for tests and comments.
fn sources(path: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let path = path.as_ref();
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|it| sources(it.unwrap().path())).collect();
    }
    let file = path.with_extension("rs");
    let is_test = file.to_string_lossy().contains("test");
    let Some(text) = fs::read_to_string(&file).ok().filter(|_| !is_test) else {
        return Vec::new();
    };
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|it| !it.trim_start().starts_with("//"));
    vec![(file, Vec::from_iter(lines).join("\n"))]
}

/// What follows each `root` in `code`, as far as it is a name. A `{` after it is not allowed, since
/// that would hide the names within.
fn names_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let name_at = |(start, _)| {
        let rest: &str = &code[start + root.len()..];
        let mut words = rest.split(|it: char| !it.is_alphanumeric() && it != '_');
        words.next().unwrap()
    };
    code.match_indices(root).map(name_at).collect()
}

/// The imports of `root` + NAME by the modules in `folder` that do not go down `layers`.
fn imports_against(layers: &[&[&str]], folder: &str, root: &str) -> Vec<String> {
    let mut wrong = Vec::new();
    for (depth, row) in layers.iter().enumerate() {
        let below = layers[depth + 1..].concat();
        for module in *row {
            let files = sources(format!("{folder}/{module}"));
            assert!(!files.is_empty(), "{folder}/{module} is gone");
            for (file, code) in files {
                let names = names_after(root, &code).into_iter();
                let names = names.filter(|name| name != module && !below.contains(name));
                wrong.extend(names.map(|name| format!("{} imports {name}", file.display())));
            }
        }
    }
    wrong
}

fn files_naming(path: &str, words: &[&str]) -> Vec<PathBuf> {
    let files = sources(path).into_iter();
    let files = files.filter(|(_, code)| words.iter().any(|word| code.contains(word)));
    files.map(|(file, _)| file).collect()
}

fn entries_of(folder: &str) -> Vec<String> {
    let stem = |path: PathBuf| path.file_stem().unwrap().to_string_lossy().into_owned();
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|it| stem(it.unwrap().path())).collect()
}

#[test]
fn every_module_has_a_layer() {
    let unlisted = |folder, layers: &[&[&str]], others: &[&str]| {
        let mut names = entries_of(folder);
        names.retain(|name| !layers.concat().contains(&&**name) && !others.contains(&&**name));
        names
    };
    assert_eq!(unlisted("src", LIBRARY, &["app", "lib", "main"]), [""; 0]);
    assert_eq!(unlisted("src/app", APP, &["boot", "mod"]), [""; 0]);
    assert!(entries_of("src").len() <= 18);
}

#[test]
fn imports_go_down_the_layers() {
    assert_eq!(imports_against(LIBRARY, "src", "crate::"), [""; 0]);
    assert_eq!(imports_against(APP, "src/app", "crate::app::"), [""; 0]);
}

#[test]
fn the_check_sees_an_import_that_goes_up() {
    let upside_down: &[&[&str]] = &[&["engine"], &["store"]];
    let wrong = imports_against(upside_down, "src", "crate::");
    assert!(wrong.iter().any(|it| it.ends_with("imports engine")));
}

#[test]
fn a_games_rules_import_only_the_engine() {
    for game in ["coin_rush", "raccoon", "reflex"] {
        let files = sources(format!("src/games/{game}/rules"));
        assert!(!files.is_empty(), "{game}");
        for (file, code) in files {
            let others = code.replace(&format!("crate::games::{game}::rules"), "");
            let names = names_after("crate::", &others);
            assert!(
                names.iter().all(|&it| it == "engine"),
                "{file:?}: {names:?}"
            );
        }
    }
}

#[test]
fn no_page_takes_its_query_from_the_routers_hook_which_misses_changes() {
    for (file, code) in sources("src/app") {
        let imports = code.split("use leptos_router::hooks::").skip(1);
        let mut names = imports.filter_map(|import| import.split(';').next());
        assert!(!names.any(|it| it.contains("use_query")), "{file:?}");
    }
}

#[test]
fn the_library_calls_no_browser() {
    let browser = ["js_sys", "web_sys", "wasm_bindgen", "leptos", "target_arch"];
    for module in LIBRARY.concat() {
        assert!(
            files_naming(&format!("src/{module}"), &browser).is_empty(),
            "{module}"
        );
    }
}

#[test]
fn the_browser_wrappers_know_no_leptos_and_the_widgets_no_arcade() {
    assert!(files_naming("src/app/browser", &["leptos"]).is_empty());
    assert!(files_naming("src/app/widgets", &["crate::", "_context"]).is_empty());
    assert!(!files_naming("src/app/pages", &["leptos"]).is_empty());
}
