//! Opens a pasted link.

use leptos::ev::{ClipboardEvent, SubmitEvent};
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::route::pasted_page;

use crate::app::browser::paths;
use crate::app::components::{Button, Popup, Status, use_go};
use crate::app::context::LiveText;
use crate::app::hooks::use_focus;

#[component]
pub(super) fn PasteLink(open: RwSignal<bool>) -> impl IntoView {
    view! { <Popup open title="Paste a link"><LinkField open /></Popup> }
}

#[component]
fn LinkField(open: RwSignal<bool>) -> impl IntoView {
    let (go, message, field) = (use_go(), LiveText::default(), NodeRef::<html::Input>::new());
    use_focus(true, field);
    let follow = move |text: &str| {
        let root = paths::address(&format!("{}/", paths::base_path()));
        match pasted_page(text, &root) {
            Ok((route, rest)) => {
                open.set(false);
                go.run(paths::path(route) + &rest);
            }
            Err(cause) => message.say(cause.to_string()),
        }
    };
    let follow_typed = move || {
        follow(
            &field
                .get_untracked()
                .map(|field| field.value())
                .unwrap_or_default(),
        )
    };
    let paste = move |event: ClipboardEvent| {
        if let Some(text) = event
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok())
        {
            follow(&text);
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        follow_typed();
    };
    view! {
        <p>"A friend’s link, or your own from Take me with you."</p>
        <form class="inline" on:submit=submit>
            <input class="box" aria-label="Link" inputmode="url" autocomplete="off" node_ref=field on:paste=paste />
            <Button class="primary" label="Open" on_press=follow_typed />
        </form>
        <Status message />
    }
}
