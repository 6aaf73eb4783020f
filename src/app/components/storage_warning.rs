use leptos::prelude::*;
use ringtail_arcade::brand::file_stem;
use ringtail_arcade::save::Risk;

use super::{Button, Status};
use crate::app::browser::{device, files, focus, storage};
use crate::app::context::{Message, use_save, use_storage_risk};

/// Says once that this browser may delete the player's records. Not for pages with play.
#[component]
pub fn StorageWarning() -> impl IntoView {
    let (save, host) = (use_save(), storage::host());
    let risk = use_storage_risk(host);
    let shown = RwSignal::new(None::<Risk>);
    Effect::new(move || {
        if let Some(risk) = risk.get()
            && host.is_worth_a_warning()
            && !save.preferences.read_untracked().was_warned_of_expiry
        {
            shown.set(Some(risk));
            save.change_preferences(|preferences| preferences.was_warned_of_expiry = true);
        }
    });
    let dismiss = move || {
        shown.set(None);
        focus::move_to(focus::SCREEN);
    };
    move || {
        let (risk, message) = (shown.get()?, Message::default());
        Some(view! {
            <section class="card storage-warning" aria-label="Keep your records">
                <p role="status">{risk.sentence()}</p>
                <Button class="round quiet" icon="close" label="Dismiss" on_press=dismiss />
                <div class="remedies">
                    <ExportButton message />
                    <InstallAdvice risk />
                </div>
                <Status message />
            </section>
        })
    }
}

/// Downloads the save as a file, and says so in `message`.
#[component]
pub fn ExportButton(message: Message) -> impl IntoView {
    let save = use_save().data;
    let export = move || {
        let file_name = format!("{}-{}.json", file_stem(), device::today());
        files::download(&file_name, &save.read().export());
        message.say(format!("Exported as {file_name}."));
    };
    view! { <Button label="Export" on_press=export /> }
}

/// How to install the arcade, folded away, where that removes the risk.
#[component]
pub fn InstallAdvice(risk: Risk) -> impl IntoView {
    risk.remedy().map(|steps| {
        view! {
            <details class="install-advice">
                <summary>"Install to keep them"</summary>
                <p class="hint">{steps}</p>
            </details>
        }
    })
}
