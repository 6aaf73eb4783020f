use leptos::prelude::*;

use super::{Button, Text};
use crate::app::browser::focus;
use crate::app::context::use_notices;

/// Messages for everyone, and the live region that only screen readers hear.
#[component]
pub fn NoticeBoard() -> impl IntoView {
    let notices = use_notices();
    let dismiss = move || {
        notices.list.write().clear();
        focus::move_to(focus::SCREEN);
    };
    view! {
        <aside class="notices" aria-label="Notices">
            <Show when=move || notices.is_art_late()>
                <div class="notice" role="alert">
                    <p>"Some pictures could not be loaded. Check your connection."</p>
                    <Button label="Retry" on_press=move || notices.retry_art() />
                </div>
            </Show>
            <div role="status">
                <Show when=move || !notices.list.read().is_empty()>
                    <div class="notice">
                        <div>
                            <For each=move || notices.list.get() key=String::clone let:notice>
                                <p>{notice}</p>
                            </For>
                        </div>
                        <Button class="round" icon="close" label="Dismiss" on_press=dismiss />
                    </div>
                </Show>
            </div>
            <div class="unseen" aria-live="polite" data-testid="announcer">
                <Text text=move || notices.announcement.get() />
            </div>
        </aside>
    }
}
