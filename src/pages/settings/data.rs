//! Export, import and erase.

use leptos::prelude::*;
use ringtail_arcade::save::{ImportError, MAX_IMPORT_BYTES, Save};
use web_sys::{Event, File, HtmlInputElement};

use crate::browser::{device, files};
use crate::components::{Button, Dialog, Status, Text};
use crate::hooks::{Arcade, say, use_arcade};

pub(super) fn data() -> AnyView {
    let arcade = use_arcade();
    let message = RwSignal::new(String::new());
    let is_asking = RwSignal::new(false);
    let export = move || {
        let file_name = format!("ringtail-arcade-{}.json", device::today());
        files::download(&file_name, &arcade.save().export());
        say(message, format!("Exported as {file_name}."));
    };
    let choose = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            wasm_bindgen_futures::spawn_local(async move {
                let report = import(arcade, file).await;
                if !message.is_disposed() {
                    say(message, report);
                }
                // Or choosing the same file again would not count as a change.
                input.set_value("");
            });
        }
    };
    let erase = move || {
        arcade.change_save(Save::erase);
        is_asking.set(false);
        say(message, "Everything is erased.".into());
    };
    view! {
        <Text class="hint" text="Records stay in this browser. Importing a file adds to them." />
        <div class="row">
            <Button label="Export" on_press=export />
            <label class="button file">"Import" <input type="file" accept=".json,application/json" on:change=choose /></label>
            <Button class="danger" label="Erase" on_press=move || is_asking.set(true) />
        </div>
        <Status message />
        <Dialog open=is_asking title="Erase everything?">
            <Text text="Your records, replays, streak and settings will be gone for good." />
            <div class="row">
                <Button class="primary" label="Keep my data" on_press=move || is_asking.set(false) />
                <Button class="danger" label="Yes, erase everything" on_press=erase />
            </div>
        </Dialog>
    }
    .into_any()
}

/// Returns what to tell the player.
async fn import(arcade: Arcade, file: File) -> String {
    if file.size() > MAX_IMPORT_BYTES as f64 {
        return ImportError::TooLarge.to_string();
    }
    match files::read(&file).await {
        Some(bytes) => arcade
            .change_save(|save| save.import(&bytes))
            .unwrap_or_else(|cause| cause.to_string()),
        None => "The browser could not read that file. Nothing was changed.".into(),
    }
}
