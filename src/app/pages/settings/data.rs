//! The player's link, export, import and erase.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::save;

use super::export::{ExportButton, OtherWays};
use super::import::{ImportButton, OpenedLink};
use super::usage::RoomTaken;
use crate::app::browser::retention;
use crate::app::components::{Button, Confirm, Show, Status, Text, TransferButton, use_is_at_risk};
use crate::app::context::{LiveText, use_store};
use crate::app::hooks::use_effect;

#[component]
pub(super) fn YourData() -> impl IntoView {
    let (store, message) = (use_store(), LiveText::default());
    let (host, is_at_risk) = (retention::host(), use_is_at_risk());
    let (progress, exported, is_asking) = (
        RwSignal::new(None),
        RwSignal::new_local(None),
        RwSignal::new(false),
    );
    // What was offered for an export makes no sense under the answer to something else.
    use_effect(move || {
        if is_asking.get() || progress.read().is_some() {
            exported.set(None);
        }
    });
    let outlook = move || match store.trouble.get() {
        Some(trouble) => save::describe_trouble(trouble),
        None if is_at_risk.get() => host.warning(),
        None => "Your records stay in this browser.",
    };
    let ask_to_keep = move || {
        spawn_local(async move { _ = is_at_risk.try_set(!retention::is_persistent(true).await) });
    };
    let erase = move || {
        store.change(save::erase);
        message.say("Everything is erased.");
    };
    view! {
        <TransferButton class="primary" is_at_risk />
        <p class="hint">"One link takes you to another device or browser."</p>
        <hr />
        <Text text=outlook />
        <Show when=move || host.prompts() && is_at_risk.get()>
            <Button label="Ask it to keep them" on_press=ask_to_keep />
        </Show>
        <p class="hint">"A file holds everything, replays too. Importing one adds to what is here."</p>
        <div class="row tight">
            <ExportButton message exported />
            <ImportButton message progress />
            <Button class="danger" label="Erase" on_press=move || is_asking.set(true) />
        </div>
        <Show when=move || progress.read().is_some()>
            <p class="working">"Importing…" <progress aria-label="Progress" value=progress></progress></p>
        </Show>
        <Status message />
        <OtherWays message exported />
        <RoomTaken />
        <OpenedLink />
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
