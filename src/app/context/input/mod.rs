//! What the player means, whatever the device. Devices send intents; games and buttons listen.

mod gamepad;
mod interruptions;
mod keyboard;
mod pointer;

use std::rc::Rc;

use leptos::prelude::*;
use ringtail_arcade::input::PadButton;
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::settings::Settings;
use web_sys::PointerEvent;

use super::use_store;
use crate::app::browser::{device, dom};
use crate::app::hooks::{set_if_changed, use_effect};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Touch,
    Gamepad,
}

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
    /// Enter or the gamepad's A, where no control has a use for it.
    Confirm,
    /// The player cannot play on for now.
    Away,
    /// Any key, pointer or button went down.
    Activity,
}

impl Intent {
    // Each device numbers its sources in a range of its own.
    const KEYS: u32 = 0;
    const PAD_BUTTONS: u32 = 1 << 30;
    const POINTERS: u32 = 2 << 30;

    /// The source for a mouse or a finger.
    pub fn pointer(event: &PointerEvent) -> u32 {
        Self::POINTERS | event.pointer_id() as u32
    }
}

/// Returns whether it used the intent.
type Listener = Rc<dyn Fn(Intent) -> bool>;

#[derive(Clone, Copy)]
pub struct Input {
    /// What the player last touched. Prompts follow it.
    pub device: RwSignal<Device>,
    settings: Memo<Settings>,
    listeners: StoredValue<Vec<Option<Listener>>, LocalStorage>,
    held: StoredValue<Vec<(u32, Action)>>,
}

pub fn provide_input() {
    let has_touch_screen = device::media_query("(pointer: coarse)").matches();
    let input = Input {
        device: RwSignal::new(if has_touch_screen {
            Device::Touch
        } else {
            Device::Keyboard
        }),
        settings: use_store().settings,
        listeners: StoredValue::new_local(Vec::new()),
        held: StoredValue::new(Vec::new()),
    };
    provide_context(input);
    keyboard::listen(input);
    pointer::listen(input);
    gamepad::listen(input);
    interruptions::listen(input);
    use_effect(move || {
        let device = match input.device.get() {
            Device::Keyboard => "keyboard",
            Device::Touch => "touch",
            Device::Gamepad => "gamepad",
        };
        dom::set_root_attribute("data-device", device);
    });
}

pub fn use_input() -> Input {
    expect_context()
}

/// `listener` returns whether it used the intent; if none does, the browser gets its turn.
pub fn use_intents(listener: impl Fn(Intent) -> bool + 'static) {
    let listeners = use_input().listeners;
    let mut all = listeners.write_value();
    let place = all.iter().position(Option::is_none).unwrap_or_else(|| {
        all.push(None);
        all.len() - 1
    });
    all[place] = Some(Rc::new(listener));
    on_cleanup(move || listeners.write_value()[place] = None);
}

impl Input {
    /// Tells every listener. Returns whether any of them used the intent.
    pub fn send(self, intent: Intent) -> bool {
        self.held.update_value(|held| match intent {
            Intent::Press { source, action } => held.push((source, action)),
            Intent::Release { source } => held.retain(|&(other, _)| other != source),
            Intent::ReleaseAll | Intent::Away => held.clear(),
            Intent::Confirm | Intent::Activity => {}
        });
        let listeners = self.listeners.get_value().into_iter().flatten();
        listeners.filter(|listener| listener(intent)).count() > 0
    }

    /// A press and its release at once.
    pub fn tap(self, action: Action) {
        let source = u32::MAX;
        self.send(Intent::Press { source, action });
        self.send(Intent::Release { source });
    }

    /// The presses that have yet to be released, for a game that has just appeared.
    pub fn held(self) -> impl Iterator<Item = Intent> {
        let held = self.held.get_value().into_iter();
        held.map(|(source, action)| Intent::Press { source, action })
    }

    /// The keys or buttons for `action` on the device last used.
    pub fn prompts(self, action: Action) -> Vec<String> {
        match self.device.get() {
            Device::Touch => Vec::new(),
            Device::Gamepad => vec![PadButton::for_action(action).1.into()],
            Device::Keyboard => self.settings.read().working_keys(action),
        }
    }

    /// Sends a press of a key or gamepad button. An open dialog keeps all but Mute for itself.
    fn press(self, source: u32, action: Action) -> bool {
        (action == Action::Mute || dom::find("dialog[open]").is_none())
            && self.send(Intent::Press { source, action })
    }

    fn note_activity(self, device: Device) {
        set_if_changed(self.device, &device);
        self.send(Intent::Activity);
    }
}
