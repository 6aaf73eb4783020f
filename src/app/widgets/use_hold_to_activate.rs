//! Hold a key or a pointer to do something. This knows nothing of how the control looks.

use std::time::Duration;

use leptos::ev::{self, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use ringtail_arcade::engine::Hold;
use wasm_bindgen::JsCast;

/// What holds the control from anywhere on the page, without focus.
#[derive(Clone, Copy)]
pub enum HoldKey {
    /// The key that types this letter, in either case.
    Letter(char),
    /// True while some other key or button is down.
    Signal(Signal<bool>),
}

/// A moment that may want a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HoldCue {
    /// The control will be full after this long.
    Filling(Duration),
    /// It has stopped filling, full or not.
    Stopped,
    Activated,
}

#[derive(Clone, Copy)]
pub struct HoldOptions {
    pub key: HoldKey,
    pub duration: Duration,
    pub disabled: Signal<bool>,
    pub on_cue: Option<Callback<HoldCue>>,
}

/// A hold in progress. Its methods are the control's event handlers.
#[derive(Clone, Copy)]
pub struct HoldHandle {
    options: HoldOptions,
    on_activate: Callback<()>,
    hold: RwSignal<Hold>,
    frame: StoredValue<Option<AnimationFrameRequestHandle>>,
    pointer: StoredValue<Pointer>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pointer {
    Up,
    Down,
    /// It filled the control, so the click that its release makes has already been answered.
    Spent,
}

/// Calls `on_activate` once when the key or a pointer has been down for the duration. Letting go
/// early, or losing the window, cancels. A click activates at once.
///
/// `examples/widgets/moon_button.rs` makes a button of it.
pub fn use_hold_to_activate(options: HoldOptions, on_activate: Callback<()>) -> HoldHandle {
    let handle = HoldHandle {
        options,
        on_activate,
        hold: RwSignal::new(Hold::new(options.duration.as_secs_f64() * 1000.0)),
        frame: StoredValue::new(None),
        pointer: StoredValue::new(Pointer::Up),
    };
    let is_key_down = match options.key {
        HoldKey::Letter(letter) => use_letter_down(letter),
        HoldKey::Signal(is_down) => is_down,
    };
    Effect::new(move || {
        if is_key_down.get() && !options.disabled.get() {
            handle.press();
        } else {
            handle.release();
        }
    });
    Effect::new(move || {
        if options.disabled.get() {
            handle.release();
        }
    });
    let _ = use_event_listener(window(), ev::blur, move |_| handle.release());
    on_cleanup(move || handle.stop_filling());
    handle
}

impl HoldHandle {
    /// From 0 to 1.
    pub fn progress(self) -> f64 {
        self.hold.read().progress()
    }

    pub fn pointer_down(self, event: PointerEvent) {
        if event.button() == 0 && !self.options.disabled.get_untracked() {
            self.pointer.set_value(Pointer::Down);
            self.press();
        }
    }

    /// The pointer came up, slid off or was cancelled.
    pub fn pointer_up(self) {
        match self.pointer.get_value() {
            Pointer::Up => return,
            Pointer::Down => self.pointer.set_value(Pointer::Up),
            Pointer::Spent => {}
        }
        self.release();
    }

    pub fn click(self, event: MouseEvent) {
        let is_by_pointer = event.detail() > 0;
        if !(is_by_pointer && self.pointer.get_value() == Pointer::Spent) {
            self.activate();
        }
        self.pointer.set_value(Pointer::Up);
    }

    fn press(self) {
        if self.hold.read_untracked().progress() == 0.0 && self.frame.get_value().is_none() {
            self.hold.write().press();
            self.cue(HoldCue::Filling(self.options.duration));
            self.fill_from(now_ms());
        }
    }

    fn release(self) {
        self.stop_filling();
        self.hold.write().release();
    }

    fn fill_from(self, last_ms: f64) {
        let frame = request_animation_frame_with_handle(move || {
            let now = now_ms();
            if !self.hold.write().advance(now - last_ms) {
                return self.fill_from(now);
            }
            self.stop_filling();
            if self.pointer.get_value() == Pointer::Down {
                self.pointer.set_value(Pointer::Spent);
            }
            self.activate();
        });
        self.frame.set_value(frame.ok());
    }

    fn stop_filling(self) {
        if let Some(frame) = self.frame.try_update_value(Option::take).flatten() {
            frame.cancel();
            self.cue(HoldCue::Stopped);
        }
    }

    fn activate(self) {
        if !self.options.disabled.get_untracked() {
            self.cue(HoldCue::Activated);
            self.on_activate.run(());
        }
    }

    fn cue(self, cue: HoldCue) {
        if let Some(on_cue) = self.options.on_cue {
            on_cue.try_run(cue);
        }
    }
}

fn now_ms() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// True from a fresh press of `letter` until its release. Typing and shortcuts are not presses.
fn use_letter_down(letter: char) -> Signal<bool> {
    let (is_down, set_is_down) = signal(false);
    // The browser's tables of letters are there already, and Rust's would have to be downloaded.
    let lower = |text: &str| js_sys::JsString::from(text).to_lower_case();
    let is_letter = move |event: &KeyboardEvent| {
        // Autofill sends key events that have no key.
        event.is_instance_of::<KeyboardEvent>() && lower(&event.key()) == lower(&letter.to_string())
    };
    let _ = use_event_listener(window(), ev::keydown, move |event| {
        let is_typing = document()
            .active_element()
            .is_some_and(|focused| focused.matches(":read-write").unwrap_or(false));
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if is_letter(&event) && !event.repeat() && !is_typing && !is_shortcut {
            set_is_down.set(true);
        }
    });
    let _ = use_event_listener(window(), ev::keyup, move |event| {
        if is_letter(&event) {
            set_is_down.set(false);
        }
    });
    let _ = use_event_listener(window(), ev::blur, move |_| set_is_down.set(false));
    is_down.into()
}
