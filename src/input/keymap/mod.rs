//! Which key does what, on any keyboard layout.

mod key;
mod stored;
#[cfg(test)]
mod tests;

pub(crate) use key::Key;

/// The most keys that one action has.
const MAX_KEYS: usize = 2;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Act,
    Pause,
    Mute,
    Start,
    Restart,
    EndRun,
}

impl Action {
    pub const ALL: [Action; 8] = [
        Action::Left,
        Action::Right,
        Action::Act,
        Action::Pause,
        Action::Mute,
        Action::Start,
        Action::Restart,
        Action::EndRun,
    ];

    pub fn title(self) -> &'static str {
        [
            "Move left",
            "Move right",
            "Jump, flap or hit",
            "Pause",
            "Mute",
            "Start",
            "Restart",
            "End run",
        ][self as usize]
    }

    /// Its name in stored data.
    pub(crate) fn slug(self) -> &'static str {
        [
            "left", "right", "act", "pause", "mute", "start", "restart", "end-run",
        ][self as usize]
    }

    /// Whether its key stands in for a button on the page, rather than playing the game.
    pub(crate) fn is_shortcut(self) -> bool {
        !matches!(self, Action::Left | Action::Right | Action::Act)
    }
}

/// Every action has a key, and no key has two actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap {
    /// In the order of [`Action::ALL`].
    bindings: Vec<(Action, Key)>,
}

impl Default for Keymap {
    fn default() -> Self {
        const DEFAULTS: &[(Action, &str, &str)] = &[
            (Action::Left, "ArrowLeft", "ArrowLeft"),
            (Action::Left, "A", "KeyA"),
            (Action::Right, "ArrowRight", "ArrowRight"),
            (Action::Right, "D", "KeyD"),
            (Action::Act, "Space", "Space"),
            (Action::Pause, "P", "KeyP"),
            (Action::Mute, "M", "KeyM"),
            (Action::Start, "E", "KeyE"),
            (Action::Restart, "R", "KeyR"),
            (Action::EndRun, "X", "KeyX"),
        ];
        let bindings = DEFAULTS
            .iter()
            .map(|&(action, key, code)| (action, Key::new(key, code)))
            .collect();
        Keymap { bindings }
    }
}

impl Keymap {
    /// The action for a `KeyboardEvent`'s `key` and `code`. The letter typed wins if it is bound,
    /// so that prompts are true on AZERTY and Dvorak. Otherwise the position decides, so that
    /// keyboards with no Latin letters work.
    pub fn action(&self, key: &str, code: &str) -> Option<Action> {
        let pressed = Key::new(key, code);
        if pressed.is_reserved() {
            return None;
        }
        let by_name = self.bindings.iter().find(|(_, k)| k.name == pressed.name);
        let by_position = self.bindings.iter().find(|(_, k)| k.code == code);
        let binding = by_name.or(by_position.filter(|_| !code.is_empty()));
        binding.map(|&(action, _)| action)
    }

    /// The keys of `action` as prompts show them. Never empty.
    pub fn labels(&self, action: Action) -> Vec<String> {
        self.keys(action).map(Key::label).collect()
    }

    /// Makes this key the only one for `action`.
    pub fn bind(&mut self, action: Action, key: &str, code: &str) -> Result<(), BindError> {
        let new = Key::new(key, code);
        if new.is_reserved() {
            return Err(BindError::Reserved(new.label()));
        }
        if !new.is_identified() {
            return Err(BindError::Unidentified);
        }
        if let Some(other) = self.action(key, code).filter(|&other| other != action) {
            return Err(BindError::Conflict(new.label(), other));
        }
        self.bindings.retain(|&(bound, _)| bound != action);
        let place = self
            .bindings
            .partition_point(|&(bound, _)| (bound as u8) < action as u8);
        self.bindings.insert(place, (action, new));
        Ok(())
    }

    pub(crate) fn keys(&self, action: Action) -> impl Iterator<Item = &Key> {
        let bindings = self.bindings.iter();
        bindings.filter_map(move |(bound, key)| (*bound == action).then_some(key))
    }

    /// A keymap from stored bindings in the order of [`Action::ALL`], if they obey its rules.
    pub(crate) fn from_bindings(bindings: Vec<(Action, Key)>) -> Option<Keymap> {
        let keymap = Keymap { bindings };
        let has_keys = |&action| (1..=MAX_KEYS).contains(&keymap.keys(action).count());
        let is_usable = |(action, key): &(Action, Key)| {
            key.is_identified() && keymap.action(&key.name, &key.code) == Some(*action)
        };
        let is_valid = Action::ALL.iter().all(has_keys) && keymap.bindings.iter().all(is_usable);
        is_valid.then_some(keymap)
    }
}

/// Why a key cannot be bound. Keys are given by their labels.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BindError {
    #[error(
        "{key} is already used for “{action}”. Choose another key, or change that one first.",
        key = .0,
        action = .1.title()
    )]
    Conflict(String, Action),
    #[error("{0} is reserved for menus and the browser. Choose another key.")]
    Reserved(String),
    #[error("The browser does not say which key that is. Choose another key.")]
    Unidentified,
}
