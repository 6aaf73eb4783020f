//! Moves keyboard focus, at changes of screen and for the gamepad.

use ringtail_arcade::input::Focus;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use super::dom::{document, find};

const CONTROLS: &str = ":is(a[href],button,input,textarea,summary)\
    :not([tabindex='-1'],[inert] *,details:not([open]) > :not(summary) *)";

/// The open panel or else the page's heading, from where reading and tabbing go on.
pub const SCREEN: &str = ".panel-layer:not([inert]) .panel, .page h1";

/// For what no one component owns. Anything else is focused through its `NodeRef`.
pub fn move_to(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

fn focused() -> Option<HtmlElement> {
    document().active_element().map(JsCast::unchecked_into)
}

/// The kind of control that has focus.
pub fn kind() -> Focus {
    let kinds = [
        (":read-write", Focus::Text),
        ("[type=range], [type=radio]", Focus::Range),
        (
            "a, button, summary, [type=checkbox], [type=file]",
            Focus::Button,
        ),
    ];
    let is_it = |selector| focused().is_some_and(|it| it.matches(selector).unwrap_or(false));
    let found = kinds.into_iter().find(|(selector, _)| is_it(selector));
    found.map_or(Focus::None, |(_, kind)| kind)
}

/// The visible controls in page order. An open dialog hides all others.
fn controls() -> Vec<HtmlElement> {
    let scope = find("dialog[open]").or_else(|| document().body());
    let Some(Ok(nodes)) = scope.map(|scope| scope.query_selector_all(CONTROLS)) else {
        return Vec::new();
    };
    let all = (0..nodes.length()).filter_map(|index| nodes.get(index));
    all.map(JsCast::unchecked_into)
        .filter(|it: &HtmlElement| it.offset_width() > 0)
        .collect()
}

/// Goes to the next or previous control, as Tab would, wrapping at the ends.
pub fn step(forwards: bool) {
    let Some(current) = focused() else {
        return;
    };
    let mut controls = controls();
    let wanted = if forwards {
        web_sys::Node::DOCUMENT_POSITION_FOLLOWING
    } else {
        controls.reverse();
        web_sys::Node::DOCUMENT_POSITION_PRECEDING
    };
    let beyond = controls
        .iter()
        .find(|it| current.compare_document_position(it) & wanted != 0);
    if let Some(next) = beyond.or(controls.first()) {
        let _ = next.focus();
    }
}

/// Scrolls a dialog that has only Close and Mute to go to, by half its height. Returns false if there
/// is none, or if all of it is in view.
pub fn scroll_dialog(down: bool) -> bool {
    let is_long_text =
        |it: &HtmlElement| it.scroll_height() > it.client_height() && controls().len() <= 2;
    let Some(dialog) = find("dialog[open]").filter(is_long_text) else {
        return false;
    };
    let stride = dialog.client_height() / if down { 2 } else { -2 };
    dialog.set_scroll_top(dialog.scroll_top() + stride);
    true
}

/// Moves the focused slider by a twentieth of its range. Returns false if no slider has focus.
pub fn nudge_slider(up: bool) -> bool {
    let Some(slider) = find("input[type=range]:focus") else {
        return false;
    };
    let slider: HtmlInputElement = slider.unchecked_into();
    let step = f64::from(slider.max().parse().unwrap_or(0u32).div_ceil(20));
    slider.set_value_as_number(slider.value_as_number() + if up { step } else { -step });
    for name in ["input", "change"] {
        let _ = Event::new(name).and_then(|event| slider.dispatch_event(&event));
    }
    true
}

/// Clicks the focused control.
pub fn activate() {
    if let Some(element) = focused() {
        element.click();
    }
}
