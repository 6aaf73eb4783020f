use leptos::prelude::*;

use super::{Button, Text, When, anew};
use crate::browser::{focus, site};
use crate::hooks::use_arcade;

/// Messages for everyone, and the live region that only screen readers hear.
#[component]
pub fn Notices() -> impl IntoView {
    let arcade = use_arcade();
    let lines = move || {
        let line = |notice| view! { <Text text=notice /> }.into_any();
        Vec::from_iter(arcade.notices.get().into_iter().map(line)).into_any()
    };
    let dismiss = move || {
        arcade.notices.write().clear();
        focus::move_to(".panel-layer:not([inert]) .panel, .page h1");
    };
    view! {
        <aside class="notices" aria-label="Notices">
            <When is=arcade.art_failed>
                <div class="notice" role="alert">
                    <Text text="Some pictures could not be loaded. Check your connection." />
                    <Button label="Retry" on_press=site::reload />
                </div>
            </When>
            <div role="status">
                <When is=Signal::derive(move || !arcade.notices.read().is_empty())>
                    <div class="notice">
                        <div>{anew(lines)}</div>
                        <Button class="round" icon="close" label="Dismiss" on_press=dismiss />
                    </div>
                </When>
            </div>
            <div class="unseen" aria-live="polite" data-testid="announcer">
                <Text text=move || arcade.announcement.get() />
            </div>
        </aside>
    }
    .into_any()
}
