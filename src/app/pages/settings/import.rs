//! Importing a file, which asks before it takes on another player's identity.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::isolated;
use ringtail_arcade::save::{Import, ImportError, MAX_IMPORT_BYTES};
use ringtail_arcade::store::Store;
use web_sys::{Event, File, HtmlInputElement};

use crate::app::browser::files;
use crate::app::components::{Button, Popup, Text};
use crate::app::context::{LiveText, use_store};

/// The part of the progress that reading the file stands for.
const READING_SHARE: f64 = 0.3;

/// `progress` is set while it is at work.
#[component]
pub(super) fn ImportButton(message: LiveText, progress: RwSignal<Option<f64>>) -> impl IntoView {
    let store = use_store();
    let (offered, is_asking) = (RwSignal::new(None::<Import>), RwSignal::new(false));
    // Leaving the page does not stop it.
    let merge = move |store: Store, import: Import| async move {
        let advance =
            |share| _ = progress.try_set(Some(READING_SHARE + (1.0 - READING_SHARE) * share));
        advance(0.0);
        message.say(import.merge(&store, &advance).await);
        progress.try_set(None);
    };
    let choose = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let file = input.files().and_then(|files| files.get(0));
        // Or choosing the same file again would not count as a change.
        input.set_value("");
        let (Some(file), None) = (file, progress.get_untracked()) else {
            return;
        };
        let store = store.untracked();
        message.clear();
        progress.set(Some(0.0));
        spawn_local(async move {
            let import = read(&store, file, &|share| {
                _ = progress.try_set(Some(READING_SHARE * share))
            })
            .await;
            progress.try_set(None);
            match import {
                Ok(import) if import.is_own(&store) => merge(store, import).await,
                Ok(import) => {
                    offered.try_set(Some(import));
                    is_asking.try_set(true);
                }
                Err(cause) => message.say(cause),
            }
        });
    };
    let answer = move |is_me: bool| {
        is_asking.set(false);
        match offered.write().take().filter(|_| is_me) {
            Some(import) => spawn_local(merge(store.untracked(), import)),
            None => message.say("Nothing was imported."),
        }
    };
    let whose = move || match offered
        .read()
        .as_ref()
        .map(Import::name)
        .unwrap_or_default()
        .as_str()
    {
        "" => "This file has no name in it. Its records would become yours.".into(),
        name => format!(
            "This file is {}’s. Its records would become yours, and so would its name.",
            isolated(name)
        ),
    };
    view! {
        <label class="button file">
            "Import" <input type="file" accept=".json,application/json" on:change=choose />
        </label>
        <Popup open=is_asking title="Is this you?">
            <Text text=whose />
            <div class="row">
                <Button class="primary" label="Yes, it’s me" on_press=move || answer(true) />
                <Button label="No" on_press=move || answer(false) />
            </div>
        </Popup>
    }
}

async fn read(store: &Store, file: File, progress: &dyn Fn(f64)) -> Result<Import, String> {
    if file.size() > MAX_IMPORT_BYTES as f64 {
        return Err(ImportError::TooLarge.to_string());
    }
    let text = files::read_text(&file).await;
    let text = text.ok_or("The browser could not read that file. Nothing was changed.")?;
    Import::read(store, &text, progress)
        .await
        .map_err(|cause| cause.to_string())
}
