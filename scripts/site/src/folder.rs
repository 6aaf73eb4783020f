//! File access by relative path, with errors that name the file.

use std::{fs, io, path::PathBuf};

pub struct Folder(PathBuf);

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.join(path)
    }

    pub fn bytes(&self, path: &str) -> io::Result<Vec<u8>> {
        self.at(path, fs::read)
    }

    pub fn text(&self, path: &str) -> io::Result<String> {
        self.at(path, fs::read_to_string)
    }

    pub fn remove(&self, path: &str) -> io::Result<()> {
        self.at(path, fs::remove_file)
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.at(from, |file| fs::rename(file, self.path(to)))
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
        self.at(path, |file| {
            fs::create_dir_all(file.parent().unwrap_or(&self.0))?;
            fs::write(file, contents)
        })
    }

    /// Every file at any depth, sorted. Dot files are left out, as many hosts will not serve them.
    pub fn files(&self) -> io::Result<Vec<String>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.0)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') {
                continue;
            }
            if entry.path().is_dir() {
                let inside = Self(entry.path()).files()?;
                files.extend(inside.iter().map(|file| format!("{name}/{file}")));
            } else {
                files.push(name);
            }
        }
        files.sort();
        Ok(files)
    }

    fn at<T>(&self, path: &str, action: impl FnOnce(PathBuf) -> io::Result<T>) -> io::Result<T> {
        action(self.path(path))
            .map_err(|error| io::Error::new(error.kind(), format!("{path}: {error}")))
    }
}
