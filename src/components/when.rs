use leptos::prelude::*;

/// `<Show>` with fixed types, so that it is compiled once and not once for each use.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    view! { <Show when=move || is.get()>{children()}</Show> }.into_any()
}
