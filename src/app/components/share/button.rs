use leptos::prelude::*;
use ringtail_arcade::friends::Shareable;

use super::sheet::ShareSheet;
use super::use_message;
use crate::app::components::{Button, Popup};
use crate::app::lazy::lazy_view;

/// The one way to send anything. Copy and Picture lie behind it.
#[component]
pub fn ShareButton(
    /// Read only once it is pressed.
    shareable: Signal<Option<Shareable>>,
    #[prop(into, default = "Share".into())] label: TextProp,
    #[prop(optional)] class: &'static str,
    /// Choices to make before sending. Without any, a press sends at once where it can.
    #[prop(optional_no_strip)]
    choices: Option<ViewFn>,
    #[prop(optional)] open: RwSignal<bool>,
    /// In place of opening.
    #[prop(optional, into)]
    on_press: Option<Callback<()>>,
) -> impl IntoView {
    let on_press = on_press.unwrap_or(Callback::new(move |()| open.set(true)));
    let choices = StoredValue::new(choices);
    let sheet = move || {
        let choices = choices.get_value();
        lazy_view!(rest, |shareable: Signal<Option<Shareable>>,
                          choices: Option<ViewFn>,
                          open: RwSignal<bool>| view! {
            <ShareSheet shareable choices open />
        })
    };
    view! { <Button class icon="share" label on_press /> <Popup open title="Share">{sheet()}</Popup> }
}

/// The link that `shareable` sends, in the document but out of sight.
#[component]
pub fn ShareLink(shareable: Signal<Option<Shareable>>) -> impl IntoView {
    let message = use_message(shareable);
    view! { <input hidden readonly data-testid="share-link" value=move || message.get().map(|message| message.link) /> }
}
