//! Taking in a file or a player's own link. Either asks before it takes on an identity.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use ringtail_arcade::friends::isolated;
use ringtail_arcade::link::DecodeError;
use ringtail_arcade::route::Route;
use ringtail_arcade::save::{Import, ImportError, MAX_IMPORT_BYTES};
use ringtail_arcade::store::Store;
use web_sys::{Event, File, HtmlInputElement};

use crate::app::browser::{files, paths};
use crate::app::components::{Button, Link, Popup, Status, Text};
use crate::app::context::{LiveText, use_store};
use crate::app::hooks::use_effect;

/// The part of the progress that reading the file stands for.
const READING_SHARE: f64 = 0.3;

/// `progress` is set while it is at work.
#[component]
pub(super) fn ImportButton(message: LiveText, progress: RwSignal<Option<f64>>) -> impl IntoView {
    let (store, offered) = (use_store(), RwSignal::new(None));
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
                Ok(import) => _ = offered.try_set(Some(import)),
                Err(cause) => message.say(cause),
            }
        });
    };
    let answer = move |import| match import {
        Some(import) => spawn_local(merge(store.untracked(), import)),
        None => message.say("Nothing was imported."),
    };
    view! {
        <label class="button file">
            "Import" <input type="file" accept=".json,.txt,application/json,text/plain" on:change=choose />
        </label>
        <IsThisYou offered on_answer=answer />
    }
}

/// Acts on a player's own link in the address. It always asks, since anyone can write a tag in one.
#[component]
pub(super) fn OpenedLink() -> impl IntoView {
    let (store, hash, navigate) = (use_store(), use_location().hash, use_navigate());
    let (offered, message) = (RwSignal::new(None), LiveText::default());
    let (is_merged, is_broken) = (RwSignal::new(false), RwSignal::new(false));
    // So that a reload does not ask again, and the address is safe to pass on.
    let leave = Callback::new(move |()| {
        let options = NavigateOptions {
            resolve: false,
            replace: true,
            ..Default::default()
        };
        navigate(&paths::path(Route::Settings), options);
    });
    use_effect(move || match Import::from_link(&hash.get()) {
        Ok(import) => offered.set(Some(import)),
        Err(DecodeError::NoCode) => offered.set(None),
        Err(cause) => {
            message.say(format!("{cause} Nothing was changed."));
            is_broken.set(true);
        }
    });
    let answer = move |import: Option<Import>| {
        leave.run(());
        let (Some(import), store) = (import, store.untracked()) else {
            return;
        };
        spawn_local(async move {
            message.say(import.merge(&store, &|_| {}).await);
            is_merged.try_set(true);
        });
    };
    view! {
        <IsThisYou offered on_answer=answer />
        <Popup open=is_merged title="Welcome back">
            <Status message />
            <Link class="primary large" icon="play" label="Play" href=paths::path(Route::Home) />
        </Popup>
        <Popup open=is_broken title="That link will not open">
            <Status message />
            <p class="hint">"Get a new one from Take me with you, on your other device."</p>
        </Popup>
    }
}

/// Asks about whatever is put in `offered`, and hands it to `on_answer` on a yes. Closing it is a no.
#[component]
fn IsThisYou(
    offered: RwSignal<Option<Import>>,
    #[prop(into)] on_answer: Callback<Option<Import>>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let answer = move |is_me: bool| {
        if let Some(import) = offered.try_update(Option::take).flatten() {
            on_answer.run(is_me.then_some(import));
        }
    };
    use_effect(move || open.set(offered.read().is_some()));
    Effect::watch(
        move || open.get(),
        move |&is_open, was_open, _| {
            if !is_open && was_open == Some(&true) {
                answer(false);
            }
        },
        false,
    );
    let name = move || match offered.read().as_ref().map(Import::name) {
        Some(name) if !name.is_empty() => isolated(&name),
        _ => "A player with no name".into(),
    };
    view! {
        <Popup open title="Is this you?">
            <Text class="whose" text=name />
            <p>"If so, these records join yours, and you play here as this player."</p>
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
