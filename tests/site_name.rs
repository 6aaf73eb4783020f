//! Renaming the site takes one file, `src/site.rs`.

use std::fs;
use std::path::{Path, PathBuf};

const SHIPPED: [&str; 5] = ["index.html", "public", "scripts/site/src", "src", "style"];

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries
            .flat_map(|entry| files(entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path],
    }
}

/// Looks for the name that the arcade came with, since an owner's may be a word that any file holds.
/// Markup between its two words does not hide it.
fn names_the_site(text: &str) -> bool {
    let mut code = text
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    code.any(|line| {
        let mut after_first_word = line.split("Ringtail").skip(1);
        after_first_word.any(|rest| rest.contains("Arcade"))
    })
}

#[test]
fn the_name_is_written_in_no_other_file_that_ships() {
    let mut naming = Vec::from_iter(SHIPPED.map(PathBuf::from).into_iter().flat_map(files));
    naming.retain(|file| names_the_site(&String::from_utf8_lossy(&fs::read(file).unwrap())));
    naming.retain(|file| file != Path::new("src/site.rs"));
    assert_eq!(naming, Vec::<PathBuf>::new());
}

#[test]
fn the_check_sees_the_name_through_markup() {
    assert!(names_the_site(
        r#"<span>"Ringtail " <b>"Arcade"</b></span>"#
    ));
    assert!(!names_the_site("a Ringtail medal"));
}
