use leptos::prelude::*;

use crate::app::context::LiveText;

/// A paragraph whose text may change.
///
/// A browser that translates the page replaces text nodes, and Leptos would go on writing to the old
/// ones. So here, and wherever else text changes, it is set through `textContent`.
#[component]
pub fn Text(#[prop(optional)] class: &'static str, #[prop(into)] text: TextProp) -> impl IntoView {
    let text = Memo::new(move |_| text.get().to_string());
    view! { <p class=class prop:textContent=text></p> }
}

/// The answer to something the player just did, which screen readers hear too.
#[component]
pub fn Status(message: LiveText) -> impl IntoView {
    view! { <div role="status"><Text class="status" text=move || message.get() /></div> }
}
