//! Turns a panic into a message and a reload button.

use super::dom::find;

/// The panel is plain HTML in `index.html`, since the app cannot be trusted after a panic.
pub fn show_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let detail = panic.to_string();
        web_sys::console::error_1(&detail.as_str().into());
        if let (Some(panel), Some(text)) = (find("#crash"), find("#crash-detail")) {
            text.set_text_content(Some(&detail));
            panel.set_hidden(false);
        }
    }));
}
