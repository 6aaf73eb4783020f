//! What takes the room, and a way to free it.

use leptos::prelude::*;
use ringtail_arcade::save::{Share, Usage};

use crate::app::components::{Button, Confirm, For, Show};
use crate::app::context::use_store;

/// Folded away, unless storage is in trouble. Measuring reads everything, so it waits until asked.
#[component]
pub(super) fn RoomTaken() -> impl IntoView {
    let is_unfolded = RwSignal::new(use_store().trouble.get_untracked().is_some());
    view! {
        <details class="room" open=is_unfolded on:toggle:target=move |event| is_unfolded.set(event.target().open())>
            <summary>"What takes the room"</summary>
            <Show when=move || is_unfolded.get()><Shares /></Show>
        </details>
    }
}

#[component]
fn Shares() -> impl IntoView {
    let store = use_store();
    let usage = LocalResource::new(move || async move { Usage::measure(&store.untracked()).await });
    let row = move |usage_now: Usage| view! { <ShareRow usage=usage_now on_deleted=move || usage.refetch() /> };
    let measuring = || view! { <progress aria-label="Measuring"></progress> };
    view! {
        <Show when=move || usage.read().is_some() fallback=measuring>
            <ul>
                <For each=move || usage.get().unwrap_or_default() key=|it| (it.share as u8, it.bytes) children=row />
            </ul>
        </Show>
    }
}

#[component]
fn ShareRow(usage: Usage, #[prop(into)] on_deleted: Callback<()>) -> impl IntoView {
    let (store, is_asking) = (use_store(), RwSignal::new(false));
    let (title, question, consequence) = match usage.share {
        Share::OwnRuns => (
            "Your runs",
            "Delete your runs?",
            "Your bests, medals and Daily totals stay.",
        ),
        Share::FriendsRuns => (
            "Friends’ runs",
            "Delete friends’ runs?",
            "Pasting your chat brings them back.",
        ),
        Share::Drafts => (
            "Drafts",
            "Delete all drafts?",
            "To delete only some, open Courses in the Maker.",
        ),
    };
    let size = match usage.bytes {
        ..1_000_000 => format!("{} kB", usage.bytes.div_ceil(1000)),
        bytes => format!("{:.1} MB", bytes as f64 / 1e6),
    };
    let delete = move || {
        store.change(|store| usage.share.delete(store));
        on_deleted.run(());
    };
    let (label, ask) = (question.trim_end_matches('?'), move || is_asking.set(true));
    view! {
        <li data-testid="room" data-value=usage.count>
            <p>{title} " " <small>{format!("({}) · {size}", usage.count)}</small></p>
            {(usage.count > 0).then(|| view! { <Button class="round quiet" icon="trash" label on_press=ask /> })}
            <Confirm open=is_asking question consequence no="Keep them" yes="Yes, delete them" on_yes=delete />
        </li>
    }
}
