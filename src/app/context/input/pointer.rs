//! Notes which pointer is in use, and stops the tail of a gesture before any control hears of it.

use leptos::ev::{self, MouseEvent};
use leptos::prelude::*;
use leptos_use_event_listener::UseEventListenerOptions;
use ringtail_arcade::input::{Spot, Taps};

use super::{Device, Input};
use crate::app::browser::dom;
use crate::app::hooks::{use_listener, use_listener_with};

const CONTROLS: &str = "a, button, label, summary";

pub(super) fn listen(input: Input) {
    let taps = StoredValue::new_local(Taps::default());
    let first = UseEventListenerOptions::default().capture(true);

    let on_press = move |event: ev::PointerEvent| {
        let is_mouse = event.pointer_type() == "mouse";
        input.note_activity(if is_mouse {
            Device::Keyboard
        } else {
            Device::Touch
        });
        if !taps
            .write_value()
            .press(spot(&event), dom::closest(&event, CONTROLS))
        {
            swallow(&event);
        }
    };
    let on_click = move |event: MouseEvent| {
        // Keys, gamepads and assistive technology click without a pointer.
        let is_by_pointer = event.detail() > 0;
        if is_by_pointer
            && !taps
                .write_value()
                .click(spot(&event), dom::closest(&event, CONTROLS))
        {
            swallow(&event);
        }
    };
    use_listener_with(window(), ev::pointerdown, on_press, first);
    use_listener_with(window(), ev::click, on_click, first);

    // Not `scroll`, which a click may itself cause. A finger that starts to scroll is cancelled.
    let interrupt = move || taps.write_value().interrupt();
    let passive = UseEventListenerOptions::default().passive(true);
    use_listener(window(), ev::keydown, move |_| interrupt());
    use_listener(window(), ev::pointercancel, move |_| interrupt());
    use_listener_with(window(), ev::wheel, move |_| interrupt(), passive);
}

fn spot(event: &MouseEvent) -> Spot {
    Spot {
        ms: event.time_stamp(),
        x: event.client_x().into(),
        y: event.client_y().into(),
    }
}

fn swallow(event: &MouseEvent) {
    event.prevent_default();
    event.stop_immediate_propagation();
}
