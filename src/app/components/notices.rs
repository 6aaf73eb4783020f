use leptos::prelude::*;
use ringtail_arcade::route::Route;
use ringtail_arcade::save;

use super::{Button, For, Link, Show, Text};
use crate::app::browser::{focus, paths};
use crate::app::context::{use_notices, use_store};

/// Messages for everyone, and the live region that only screen readers hear.
#[component]
pub fn NoticeBoard() -> impl IntoView {
    let notices = use_notices();
    let (store, dismissed) = (use_store(), RwSignal::new(None));
    let trouble = move || {
        store
            .trouble
            .get()
            .filter(|&trouble| dismissed.get() != Some(trouble))
    };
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
            <For each=trouble key=|trouble| *trouble as u8 let:trouble>
                <div class="notice" role="alert" data-testid="storage-trouble">
                    <p>{save::describe_trouble(trouble)}</p>
                    <Link label="Your data" icon="" href=paths::path(Route::Settings) + "#your-data" />
                    <Button class="round" icon="close" label="Dismiss" on_press=move || dismissed.set(Some(trouble)) />
                </div>
            </For>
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
