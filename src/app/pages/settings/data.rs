//! Export, import and erase.

use leptos::prelude::*;
use ringtail_arcade::save::{self, Risk};

use super::import::ImportButton;
use super::usage::RoomTaken;
use crate::app::browser::retention;
use crate::app::components::{Button, Confirm, ExportButton, InstallAdvice, Status, Text};
use crate::app::context::{LiveText, use_storage_risk, use_store};

#[component]
pub(super) fn YourData() -> impl IntoView {
    let (store, message) = (use_store(), LiveText::default());
    let is_asking = RwSignal::new(false);
    let risk = use_storage_risk(retention::host());
    let hint = move || {
        let outlook = risk
            .get()
            .map_or("Records stay in this browser.", Risk::sentence);
        format!("{outlook} Export keeps a copy. Importing a file adds to them.")
    };
    let progress = RwSignal::new(None);
    let erase = move || {
        store.change(save::erase);
        message.say("Everything is erased.");
    };
    view! {
        <Text class="hint" text=hint />
        <div class="row">
            <ExportButton message />
            <ImportButton message progress />
            <Button class="danger" label="Erase" on_press=move || is_asking.set(true) />
        </div>
        <Show when=move || progress.read().is_some()><progress aria-label="Importing" value=progress></progress></Show>
        <Status message />
        <RoomTaken />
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
