use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::{Message, Shareable};
use ringtail_arcade::link::TooLong;

use crate::app::browser::share::{self, Sheet};
use crate::app::components::{Button, NameField, Popup};
use crate::app::context::{use_notices, use_store};
use crate::app::hooks::use_focus;
use crate::app::hooks::use_timeout;

const COPIED_MS: u32 = 2500;

/// Opens the system's share sheet. Where there is none, it copies.
#[component]
pub fn ShareButton(
    /// Read only on a press.
    shareable: Signal<Option<Shareable>>,
    #[prop(into, default = "Share".into())] label: String,
    #[prop(optional)] class: &'static str,
    /// Set where a field for the name is in view, so that there is no need to ask for it.
    #[prop(optional, into)]
    shows_name: Signal<bool>,
    #[prop(optional, into)] on_dismiss: Option<Callback<()>>,
) -> impl IntoView {
    let clipboard = Clipboard::new();
    let send = move |message: Message| {
        spawn_local(async move {
            match share::open_sheet(&message.text, &message.link).await {
                Sheet::Sent => {}
                Sheet::Dismissed => _ = on_dismiss.map(|on_dismiss| on_dismiss.try_run(())),
                Sheet::Unavailable => clipboard.copy(message),
            }
        });
    };
    view! { <SendButton shareable label class icon="share" done="Share: copied!" shows_name clipboard send /> }
}

#[component]
pub fn CopyButton(
    /// Read only on a press.
    shareable: Signal<Option<Shareable>>,
    #[prop(into, default = "Copy".into())] label: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] shows_name: Signal<bool>,
) -> impl IntoView {
    let clipboard = Clipboard::new();
    view! {
        <SendButton
            shareable
            label
            class
            icon="copy"
            done="Copy: done!"
            shows_name
            clipboard
            send=move |message| clipboard.copy(message)
        />
    }
}

#[derive(Clone, Copy)]
struct Clipboard {
    is_copied: RwSignal<bool>,
    was_refused: RwSignal<bool>,
    text: RwSignal<String>,
}

impl Clipboard {
    fn new() -> Clipboard {
        let is_copied = RwSignal::new(false);
        use_timeout(
            move || is_copied.get(),
            COPIED_MS,
            move || is_copied.set(false),
        );
        Clipboard {
            is_copied,
            was_refused: RwSignal::new(false),
            text: RwSignal::default(),
        }
    }

    fn copy(self, message: Message) {
        let text = message.for_clipboard();
        spawn_local(async move {
            let outcome = if share::copy(&text).await {
                self.is_copied
            } else {
                self.was_refused
            };
            self.text.try_set(text);
            outcome.try_set(true);
        });
    }
}

/// Asks for a name until that is answered, and then hands the shareable's message to `send`.
#[component]
fn SendButton(
    shareable: Signal<Option<Shareable>>,
    label: String,
    class: &'static str,
    icon: &'static str,
    done: &'static str,
    shows_name: Signal<bool>,
    clipboard: Clipboard,
    #[prop(into)] send: Callback<Message>,
) -> impl IntoView {
    let (store, notices) = (use_store(), use_notices());
    let is_asking = RwSignal::new(false);
    let go = move || {
        let Some(shareable) = shareable.get_untracked() else {
            return;
        };
        match shareable.message(&untrack(|| store.sender())) {
            Ok(message) => send.run(message),
            Err(TooLong) => notices.notify(TooLong.to_string()),
        }
    };
    let press = move || {
        let is_signed = shareable
            .get_untracked()
            .is_some_and(|shareable| shareable.is_signed());
        let settings = store.settings.get_untracked();
        let is_nameless = settings.name.is_empty() && !settings.has_answered_name;
        match is_signed && is_nameless && !shows_name.get_untracked() {
            true => is_asking.set(true),
            false => go(),
        }
    };
    let answer = move || {
        is_asking.set(false);
        store.change_settings(|settings| settings.has_answered_name = true);
        go();
    };
    Effect::new(move || {
        if clipboard.is_copied.get() {
            notices.announce("Copied to the clipboard");
        }
    });
    let is_copied = move || clipboard.is_copied.get();
    let verb = if icon == "share" { "Share" } else { "Copy" };
    view! {
        <Button
            class
            icon=move || if is_copied() { "check" } else { icon }
            label=move || if is_copied() { done.into() } else { label.clone() }
            on_press=press
        />
        <Popup open=is_asking title="Who’s playing?">
            <NameQuestion verb icon on_answer=answer />
        </Popup>
        <Popup open=clipboard.was_refused title="Copy it yourself">
            <ByHand text=clipboard.text.get_untracked() />
        </Popup>
    }
}

#[component]
fn NameQuestion(
    verb: &'static str,
    icon: &'static str,
    #[prop(into)] on_answer: Callback<()>,
) -> impl IntoView {
    let field = NodeRef::new();
    use_focus(true, field);
    let finish_on_enter = move |event: leptos::ev::KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            on_answer.run(());
        }
    };
    view! {
        <p>"Friends will see this name beside your scores."</p>
        <form class="wide" on:keydown=finish_on_enter on:submit=|event: SubmitEvent| event.prevent_default()>
            <NameField node_ref=field />
        </form>
        <Button class="primary large" icon label=verb on_press=on_answer />
    }
}

#[component]
fn ByHand(text: String) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    Effect::new(move || {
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
        <textarea class="box" rows="4" readonly aria-label="Text to copy" node_ref=field prop:value=text></textarea>
    }
}
