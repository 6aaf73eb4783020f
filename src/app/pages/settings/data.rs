//! Export, import and erase.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::save::{ImportError, MAX_IMPORT_BYTES, Risk, Save};
use web_sys::{Event, File, HtmlInputElement};

use crate::app::browser::{files, storage};
use crate::app::components::{Button, Confirm, ExportButton, InstallAdvice, Status, Text};
use crate::app::context::{Message, SaveContext, use_save, use_storage_risk};

#[component]
pub(super) fn YourData() -> impl IntoView {
    let (save, message) = (use_save(), Message::default());
    let is_asking = RwSignal::new(false);
    let risk = use_storage_risk(storage::host());
    let hint = move || {
        let outlook = risk
            .get()
            .map_or("Records stay in this browser.", Risk::sentence);
        format!("{outlook} Export keeps a copy. Importing a file adds to them.")
    };
    let choose = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                message.say(import(save, file).await);
                // Or choosing the same file again would not count as a change.
                input.set_value("");
            });
        }
    };
    let erase = move || {
        save.change(Save::erase);
        message.say("Everything is erased.");
    };
    view! {
        <Text class="hint" text=hint />
        <div class="row">
            <ExportButton message />
            <label class="button file">
                "Import"
                <input type="file" accept=".json,application/json" on:change=choose />
            </label>
            <Button class="danger" label="Erase" on_press=move || is_asking.set(true) />
        </div>
        <Status message />
        {move || risk.get().map(|risk| view! { <InstallAdvice risk /> })}
        <Confirm
            open=is_asking
            question="Erase everything?"
            consequence="Your records, medals, replays, drafts, streak and settings will be gone for good."
            no="Keep my data"
            yes="Yes, erase everything"
            on_yes=erase
        />
    }
}

/// Returns what to tell the player.
async fn import(save: SaveContext, file: File) -> String {
    if file.size() > MAX_IMPORT_BYTES as f64 {
        return ImportError::TooLarge.to_string();
    }
    match files::read_text(&file).await {
        Some(text) => save
            .change(|save| save.import_text(&text))
            .unwrap_or_else(|cause| cause.to_string()),
        None => "The browser could not read that file. Nothing was changed.".into(),
    }
}
