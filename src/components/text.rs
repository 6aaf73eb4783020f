use leptos::prelude::*;

/// Changing text as a child. Every closure has a type of its own, and each type in a view adds
/// its own rendering code to the download; going through here they share one.
pub fn live(text: TextProp) -> impl IntoView {
    move || text.get()
}

/// A paragraph whose text may change.
#[component]
pub fn Text(#[prop(optional)] class: &'static str, #[prop(into)] text: TextProp) -> impl IntoView {
    view! { <p class=class>{live(text)}</p> }.into_any()
}

/// The answer to something the player just did, which screen readers hear too.
#[component]
pub fn Status(message: RwSignal<String>) -> impl IntoView {
    view! { <div role="status"><Text class="status" text=move || message.get() /></div> }.into_any()
}
