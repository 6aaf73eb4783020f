//! Exporting a file. No browser says whether it saved one, so there is always another way.

use js_sys::Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::route::brand::file_stem;
use ringtail_arcade::save;
use web_sys::File;

use crate::app::browser::share::{self, Sheet};
use crate::app::browser::{device, files, retention};
use crate::app::components::{Button, Show};
use crate::app::context::{LiveText, use_store};

const USE_THE_LINK: &str = "“Take me with you” needs no file.";

type Exported = RwSignal<Option<File>, LocalStorage>;

#[component]
pub(super) fn ExportButton(message: LiveText, exported: Exported) -> impl IntoView {
    let store = use_store();
    let export = move || {
        let store = store.untracked();
        message.say("Exporting…");
        spawn_local(async move {
            let pieces = Array::new();
            let trouble = save::export(&store, &mut |piece| _ = pieces.push(&piece.into())).await;
            let name = format!("{}-{}.json", file_stem(), device::today());
            let file = files::file_of(&name, "application/json", &pieces);
            // A chat app may open the file in place of the page, so there it takes another press.
            let answer = if retention::host().is_chat_app() {
                format!("This app’s browser may not save files. {USE_THE_LINK}")
            } else {
                files::download_file(&file);
                format!("Look for {name} in your downloads. Not there? {USE_THE_LINK}")
            };
            message.say(match trouble {
                None => answer,
                Some(_) => {
                    format!("Storage cannot be read, so the file has only what is new. {answer}")
                }
            });
            exported.try_set(Some(file));
        });
    };
    view! { <Button label="Export" on_press=export /> }
}

/// What else can be done with the file. The share sheet opens only straight after a press of its own.
#[component]
pub(super) fn OtherWays(message: LiveText, exported: Exported) -> impl IntoView {
    // Chromium shares plain text, but no JSON.
    let as_text = move || {
        let file = exported.get()?;
        let name = file.name().replace(".json", ".txt");
        Some(files::file_of(&name, "text/plain", &Array::of1(&file))).filter(share::can_share_file)
    };
    let send = move || {
        let Some(file) = untrack(as_text) else { return };
        spawn_local(async move {
            if let Sheet::Unavailable = share::open_sheet_with_file(&file).await {
                message.say(format!(
                    "This browser would not share the file. {USE_THE_LINK}"
                ));
            }
        });
    };
    let download = move || {
        exported
            .get_untracked()
            .iter()
            .for_each(files::download_file)
    };
    view! {
        <Show when=move || as_text().is_some()><Button icon="share" label="Share the file" on_press=send /></Show>
        <Show when=move || exported.read().is_some() && retention::host().is_chat_app()>
            <Button class="quiet" icon="download" label="Try to download it" on_press=download />
        </Show>
    }
}
