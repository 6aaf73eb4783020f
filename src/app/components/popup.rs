use leptos::portal::Portal;
use leptos::prelude::*;

use super::{Dialog, Show};

/// A [`Dialog`] that costs nothing until it first opens, and that takes no styles from where it is
/// used. That suits a button in a long list, or within a panel.
#[component]
pub fn Popup(open: RwSignal<bool>, title: &'static str, children: ChildrenFn) -> impl IntoView {
    let has_opened = Memo::new(move |before: Option<&bool>| open.get() || before == Some(&true));
    let children = StoredValue::new(children);
    view! {
        <Show when=move || has_opened.get()>
            <Portal>
                <Dialog open title>{untrack(|| children.read_value()())}</Dialog>
            </Portal>
        </Show>
    }
}
