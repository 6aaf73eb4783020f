use leptos::prelude::*;

use super::{Button, Show};

/// A button whose dialog is not built, or downloaded, until it is first pressed. `dialog` is given
/// the signal that opens it.
#[component]
pub fn DialogButton(
    icon: &'static str,
    label: &'static str,
    dialog: Callback<RwSignal<bool>, AnyView>,
) -> impl IntoView {
    let (open, has_opened) = (RwSignal::new(false), RwSignal::new(false));
    let press = move || [open, has_opened].iter().for_each(|it| it.set(true));
    view! {
        <Button icon label on_press=press />
        <Show when=move || has_opened.get()>{dialog.run(open)}</Show>
    }
}
