use crate::app::lazy::lazy;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::route::brand::file_stem;
use ringtail_arcade::save::{self, Risk};
use ringtail_arcade::store::Store;

use super::{Button, Status};
use crate::app::browser::{device, files, focus, retention};
use crate::app::context::{LiveText, use_storage_risk, use_store};

/// Says once that this browser may delete the player's records. Not for pages with play.
#[component]
pub fn StorageWarning() -> impl IntoView {
    let (store, host) = (use_store(), retention::host());
    let risk = use_storage_risk(host);
    let shown = RwSignal::new(None::<Risk>);
    Effect::new(move || {
        if let Some(risk) = risk.get()
            && host.is_worth_a_warning()
            && !store.settings.read_untracked().was_warned_of_expiry
        {
            shown.set(Some(risk));
            store.change_settings(|settings| settings.was_warned_of_expiry = true);
        }
    });
    let dismiss = move || {
        shown.set(None);
        focus::move_to(focus::SCREEN);
    };
    move || {
        let (risk, message) = (shown.get()?, LiveText::default());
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
pub fn ExportButton(message: LiveText) -> impl IntoView {
    let store = use_store();
    let export = move || {
        let store = store.untracked();
        message.say("Exporting…");
        spawn_local(lazy!(rest, |store: Store, message: LiveText| -> () {
            let pieces = js_sys::Array::new();
            let trouble = save::export(&store, &mut |piece| _ = pieces.push(&piece.into())).await;
            let file_name = format!("{}-{}.json", file_stem(), device::today());
            files::download_pieces(&file_name, &pieces);
            message.say(match trouble {
                None => format!("Look for {file_name} in your downloads."),
                Some(_) => format!(
                    "{file_name} has only what is new, as this browser’s storage cannot be read."
                ),
            });
        }));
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
