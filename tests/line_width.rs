//! rustfmt leaves macros and long strings alone, so views would otherwise grow off the page.

use std::fs;
use std::path::Path;

const MAX_COLUMNS: usize = 120;
/// How a generated table begins.
const GENERATED: &str = "//! Written by `cargo run";

fn find_long_lines(path: &Path, found: &mut Vec<String>) {
    if path.is_dir() {
        for entry in path.read_dir().unwrap() {
            find_long_lines(&entry.unwrap().path(), found);
        }
    } else if path.extension().is_some_and(|it| it == "rs") {
        let source = fs::read_to_string(path).unwrap();
        for (index, line) in source.lines().enumerate() {
            if line.chars().count() > MAX_COLUMNS && !source.starts_with(GENERATED) {
                found.push(format!("{}:{}", path.display(), index + 1));
            }
        }
    }
}

#[test]
fn no_line_of_rust_passes_120_columns() {
    let mut found = Vec::new();
    find_long_lines(Path::new("src"), &mut found);
    assert!(found.is_empty(), "too long:\n{}", found.join("\n"));
}
