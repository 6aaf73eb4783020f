use leptos::prelude::*;

use super::{Button, Popup};

/// Asks before something that cannot be undone. The way back is the first button.
#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    question: &'static str,
    consequence: &'static str,
    no: &'static str,
    yes: &'static str,
    #[prop(into)] on_yes: Callback<()>,
) -> impl IntoView {
    let agree = move || {
        open.set(false);
        on_yes.run(());
    };
    view! {
        <Popup open title=question>
            <p>{consequence}</p>
            <div class="row">
                <Button class="primary" label=no on_press=move || open.set(false) />
                <Button class="danger" label=yes on_press=agree />
            </div>
        </Popup>
    }
}
