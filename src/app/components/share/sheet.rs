//! What lies behind Share.

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::{Message, Shareable};
use ringtail_arcade::link::TooLong;

use super::picture::Preview;
use super::use_message;
use crate::app::browser::share::{self, Sheet};
use crate::app::components::{Button, NameField, Show, Text};
use crate::app::context::{Device, use_input, use_store};
use crate::app::hooks::{use_effect, use_focus};

#[derive(Clone, Copy, PartialEq)]
enum Clipboard {
    Untouched,
    Copied,
    Refused,
}

#[component]
pub(super) fn ShareSheet(
    shareable: Signal<Option<Shareable>>,
    choices: Option<ViewFn>,
    open: RwSignal<bool>,
) -> impl IntoView {
    let shareable = Signal::from(Memo::new(move |_| shareable.get()));
    let (store, message, has_sheet) = (use_store(), use_message(shareable), share::has_sheet());
    // A party leaves no run to race, so its picture is the thing to send.
    let is_pictured = matches!(*shareable.read_untracked(), Some(Shareable::Party(..)));
    let (clipboard, shows_picture) = (
        RwSignal::new(Clipboard::Untouched),
        RwSignal::new(is_pictured),
    );
    let whole = move || message.get_untracked().map(|message| message.whole());
    Effect::watch(
        move || message.track(),
        move |_, _, _| clipboard.set(Clipboard::Untouched),
        false,
    );

    let settings = store.settings.get_untracked();
    let is_nameless =
        settings.name.is_empty() && shareable.get_untracked().is_none_or(|it| it.is_signed());
    let note_answer = move || {
        if is_nameless {
            store.change_settings(|settings| settings.has_answered_name = true);
        }
    };
    let copy_text = move |text: String| async move {
        clipboard.try_set(if share::copy(&text).await {
            Clipboard::Copied
        } else {
            Clipboard::Refused
        });
    };
    let copy = move || {
        note_answer();
        whole()
            .into_iter()
            .for_each(|text| spawn_local(copy_text(text)));
    };
    let send = move || {
        note_answer();
        let Some(text) = whole() else { return };
        spawn_local(async move {
            match share::open_sheet(&text).await {
                Sheet::Sent => _ = open.try_set(false),
                Sheet::Dismissed => {}
                Sheet::Unavailable => copy_text(text).await,
            }
        });
    };
    // A desktop's own sheet often cannot copy, so there the player chooses.
    let is_plain = choices.is_none()
        && !is_pictured
        && (!is_nameless || settings.has_answered_name)
        && message
            .get_untracked()
            .is_some_and(|message| message.fits());
    if is_plain && (!has_sheet || use_input().device.get_untracked() == Device::Touch) {
        send();
    }

    let name = is_nameless.then(|| view! { <Name asks=!is_plain on_enter=send /> });
    let (preview, warning) = (
        move || preview(message.get()),
        move || warning(message.get(), shareable),
    );
    let is_copied = move || clipboard.get() == Clipboard::Copied;
    let status = move || {
        if is_copied() {
            "Copied. Paste it in your chat."
        } else {
            ""
        }
    };
    view! {
        <div class="share-sheet">
            {choices.map(|choices| choices.run())}
            <Show when=move || !shows_picture.get() fallback=move || view! { <Preview shareable /> }>
                <pre class="message" translate="no" dir="auto" prop:textContent=preview></pre>
                <Text class="status" text=warning />
            </Show>
            {name}
            <Show when=move || clipboard.get() == Clipboard::Refused>
                <ByHand text=whole().unwrap_or_default() />
            </Show>
            <div role="status"><Text class="verdict" text=status /></div>
            <div class="row">
                <Show when=move || has_sheet && !shows_picture.get()>
                    <Button class="primary large wide" icon="share" label="Send" on_press=send />
                </Show>
                <Button
                    class:primary=move || !has_sheet
                    attr:hidden=shows_picture
                    icon=move || if is_copied() { "check" } else { "copy" }
                    label=move || if is_copied() { "Copy: done!" } else { "Copy" }
                    on_press=copy
                />
                <Button
                    icon=move || if shows_picture.get() { "left" } else { "picture" }
                    label=move || if shows_picture.get() { "Message" } else { "Picture" }
                    on_press=move || shows_picture.set(!shows_picture.get())
                />
            </div>
        </div>
    }
}

/// The message as a chat shows it, with its link cut short.
fn preview(message: Option<Message>) -> String {
    let Some(Message { text, link }) = message else {
        return String::new();
    };
    let link = link.split_once("://").map_or(&*link, |(_, rest)| rest);
    let link = link
        .split_once('#')
        .map_or(link.into(), |(page, code)| format!("{page}#{code:.4}…"));
    Message { text, link }.whole()
}

fn warning(message: Option<Message>, shareable: Signal<Option<Shareable>>) -> String {
    match message {
        Some(message) if !message.fits() => "This link is long, and some chats will cut it.".into(),
        None if shareable.read().is_some() => TooLong.to_string(),
        _ => String::new(),
    }
}

#[component]
fn Name(asks: bool, #[prop(into)] on_enter: Callback<()>) -> impl IntoView {
    let field = NodeRef::new();
    use_focus(asks, field);
    let finish_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            on_enter.run(());
        }
    };
    view! {
        <form class="wide" on:keydown=finish_on_enter on:submit=|event: SubmitEvent| event.prevent_default()>
            <NameField node_ref=field />
        </form>
    }
}

#[component]
fn ByHand(text: String) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    use_effect(move || {
        if let Some(field) = field.get() {
            // Queued behind the dialog's opening, which moves focus.
            spawn_local(async move {
                let _ = field.focus();
                field.select();
            });
        }
    });
    view! {
        <p role="status">"This browser will not copy for you. The text is selected: copy it yourself."</p>
        <textarea class="box" rows="3" readonly aria-label="Text to copy" node_ref=field prop:value=text></textarea>
    }
}
