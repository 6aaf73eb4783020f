//! Whose course it is. A copy stays its original's until it is changed, and is then a remix of it.

use super::Editor;
use super::opening::file_name;
use super::starters::is_starter;
use crate::engine::clean_name;
use crate::engine::course::{Design, text};
use crate::friends::Shareable;
use crate::progress::trail::stop_of;
use crate::site;

impl Editor {
    /// A copy of someone else's course.
    pub fn copy_of(id: u64, mut design: Design) -> Editor {
        if is_the_arcades(design.fingerprint()) {
            design.maker = clean_name(site::NAME);
        }
        let original = Some(design.fingerprint());
        let mut editor = Editor::new(id, design);
        (editor.original, editor.is_new) = (original, false);
        editor
    }

    /// A course from a file, which is the player's own unless it is known to be another's.
    pub fn of_file(id: u64, design: Design) -> Editor {
        match design.maker.is_empty() && !is_the_arcades(design.fingerprint()) {
            true => Editor::new(id, design),
            false => Editor::copy_of(id, design),
        }
    }

    /// The name and the text of its file. One of the arcade's own comes out as it went in.
    pub fn file(&self) -> (String, String) {
        let mut design = self.credited();
        if is_the_arcades(design.fingerprint()) {
            design.maker.clear();
        }
        (file_name(&design), text::write(&design))
    }

    /// The course as it goes out.
    pub(super) fn credited(&self) -> Design {
        credited(Design::clone(self.design()), self.original)
    }

    /// Whether it is still someone else's course, unchanged.
    pub(super) fn is_copy(&self) -> bool {
        self.original
            .is_some_and(|it| it == self.design().fingerprint())
    }

    /// `None` until it is cleared.
    pub fn shareable(&self) -> Option<Shareable> {
        let clear = self.clear()?.clone();
        Some(match self.is_copy() {
            true => Shareable::Own(clear, Vec::new()),
            false => Shareable::Made(clear),
        })
    }
}

/// `design` still bears the names that its `original` had.
pub(super) fn credited(mut design: Design, original: Option<u64>) -> Design {
    if original.is_some_and(|it| it != design.fingerprint()) {
        design.after = Some(std::mem::take(&mut design.maker));
    }
    design
}

fn is_the_arcades(fingerprint: u64) -> bool {
    stop_of(fingerprint).is_some() || is_starter(fingerprint)
}
