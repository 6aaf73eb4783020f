//! What the player means, whatever the device. Devices send intents; games and buttons listen.

use std::rc::Rc;

use leptos::prelude::*;
use ringtail_arcade::keymap::Action;

use super::{keep_until_cleanup, use_arcade};
use crate::browser::dom;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    /// `source` names the key, finger or button, so that its release can be matched.
    Press {
        source: u32,
        action: Action,
    },
    Release {
        source: u32,
    },
    /// Releases may never arrive, as under a system shortcut.
    ReleaseAll,
    /// Enter, where no control has a use for it.
    Confirm,
    /// The page was hidden, or lost focus.
    Away,
}

impl Intent {
    // Each device numbers its sources in a range of its own.
    pub const KEYS: u32 = 0;
    pub const PAD_BUTTONS: u32 = 1 << 30;
    pub const POINTERS: u32 = 2 << 30;

    /// The source for a mouse or a finger.
    pub fn pointer(event: &web_sys::PointerEvent) -> u32 {
        Self::POINTERS | event.pointer_id() as u32
    }
}

/// Returns whether it used the intent.
type Listener = Rc<dyn Fn(Intent) -> bool>;

#[derive(Clone, Copy)]
pub struct Intents(StoredValue<Vec<Listener>, LocalStorage>);

impl Intents {
    pub(super) fn new() -> Self {
        Self(StoredValue::new_local(Vec::new()))
    }

    /// Tells every listener. Returns whether any of them used the intent.
    pub fn send(self, intent: Intent) -> bool {
        self.0
            .get_value()
            .iter()
            .filter(|listener| listener(intent))
            .count()
            > 0
    }

    /// Sends a press of a key or gamepad button. An open dialog keeps all but Mute for itself.
    pub(super) fn press(self, source: u32, action: Action) -> bool {
        (action == Action::Mute || dom::find("dialog[open]").is_none())
            && self.send(Intent::Press { source, action })
    }

    /// A press and its release at once.
    pub fn tap(self, action: Action) -> bool {
        let source = u32::MAX;
        let used = self.send(Intent::Press { source, action });
        self.send(Intent::Release { source });
        used
    }
}

struct Subscription(Intents, Listener);

impl Drop for Subscription {
    fn drop(&mut self) {
        self.0
            .0
            .update_value(|listeners| listeners.retain(|other| !Rc::ptr_eq(other, &self.1)));
    }
}

/// `listener` returns whether it used the intent; if none does, the browser gets its turn.
pub fn use_intents(listener: impl Fn(Intent) -> bool + 'static) {
    fn subscribe(listener: Listener) {
        let intents = use_arcade().intents;
        intents.0.write_value().push(listener.clone());
        keep_until_cleanup(Subscription(intents, listener));
    }
    subscribe(Rc::new(listener));
}
