use leptos::html;
use leptos::prelude::*;

use super::{Button, MuteButton, Show};
use crate::app::hooks::use_effect;

/// A modal dialog. The browser traps focus in it, closes it on Esc, and gives focus back.
#[component]
pub fn Dialog(open: RwSignal<bool>, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let children = StoredValue::new(children);
    let dialog = NodeRef::<html::Dialog>::new();
    use_effect(move || match (dialog.get(), open.get()) {
        (Some(dialog), true) => _ = dialog.show_modal(),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    view! {
        <dialog class="panel" aria-label=title node_ref=dialog on:close=move |_| open.set(false)>
            <h2>{title}</h2>
            <Button class="round dismiss" icon="close" label="Close" on_press=move || open.set(false) />
            // The top bar's mute button is out of reach behind a modal dialog.
            <Show when=move || open.get()>
                {children.read_value()()}
                <MuteButton />
            </Show>
        </dialog>
    }
}
