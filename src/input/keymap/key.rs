//! One key, known both by what it types and by where it sits.

/// Longer than any name that browsers give a key.
const MAX_NAME_BYTES: usize = 32;

/// Keys that menus, the browser or the system need.
const RESERVED: &str = "Enter Escape Tab Shift Control Alt AltGraph Meta OS Super Hyper Fn \
                        CapsLock NumLock ScrollLock ContextMenu";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    /// What it types, with Latin letters in upper case, or a name such as `ArrowLeft`. Other
    /// scripts need no case tables, because the position matches in either case.
    pub name: String,
    /// Its position, as in `KeyboardEvent.code`. On-screen keyboards leave it empty.
    pub code: String,
}

impl Key {
    /// From a `KeyboardEvent`'s `key` and `code`.
    pub fn new(key: &str, code: &str) -> Key {
        let name = match key {
            // An accent or an input method hides what is typed, which leaves the position.
            "" | "Dead" | "Process" | "Unidentified" => code.strip_prefix("Key").unwrap_or(code),
            _ => key,
        };
        Key {
            name: match name {
                " " => "Space".into(),
                _ if name.len() == 1 => name.to_ascii_uppercase(),
                _ => name.into(),
            },
            code: code.into(),
        }
    }

    pub fn label(&self) -> String {
        match self.name.as_str() {
            "ArrowLeft" => "←",
            "ArrowRight" => "→",
            "ArrowUp" => "↑",
            "ArrowDown" => "↓",
            name => name,
        }
        .into()
    }

    /// Whether it types a single character, as dictation and stray typing do.
    pub fn is_character(&self) -> bool {
        self.name == "Space" || self.name.chars().count() == 1
    }

    pub fn is_reserved(&self) -> bool {
        let name = self.name.as_bytes();
        matches!(name, [b'F', b'0'..=b'9', ..])
            || RESERVED.split_ascii_whitespace().any(|r| r == self.name)
    }

    /// Whether the browser said enough about it to show it and to know it again.
    pub fn is_identified(&self) -> bool {
        (1..=MAX_NAME_BYTES).contains(&self.name.len())
            && self.code.len() <= MAX_NAME_BYTES
            && self.name != "Unidentified"
            && !self.name.chars().any(char::is_control)
    }
}
