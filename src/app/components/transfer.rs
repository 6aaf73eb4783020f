//! Take me with you: the player's own link, and the offer of it where the browser may delete things.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::link::QrCode;
use ringtail_arcade::save;

use super::{Button, Popup, Show, Status};
use crate::app::browser::share::{self, Sheet};
use crate::app::browser::{device, paths, retention};
use crate::app::context::{LiveText, use_store};
use crate::app::hooks::use_effect;

const TITLE: &str = "Take me with you";

/// Becomes true if the browser has not agreed to keep the data. It is asked to, unless that prompts.
pub fn use_is_at_risk() -> RwSignal<bool> {
    let is_at_risk = RwSignal::new(false);
    spawn_local(async move {
        let is_kept = retention::is_persistent(!retention::host().prompts()).await;
        is_at_risk.try_set(!is_kept);
    });
    is_at_risk
}

/// For a result. It is nearly always empty.
#[component]
pub fn TransferOffer() -> impl IntoView {
    let (store, host, is_at_risk) = (use_store(), retention::host(), use_is_at_risk());
    let is_offered = RwSignal::new(false);
    use_effect(move || {
        if is_at_risk.get() && untrack(|| store.change(|store| host.take_offer(store))) {
            is_offered.set(true);
        }
    });
    view! {
        <Show when=move || is_offered.get()>
            <section class="transfer-offer" aria-label="Keep your records">
                <p>{host.warning()}</p>
                <TransferButton label="Keep them" is_at_risk />
            </section>
        </Show>
    }
}

#[component]
pub fn TransferButton(
    #[prop(default = TITLE)] label: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(into)] is_at_risk: Signal<bool>,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button class label on_press=move || is_open.set(true) />
        <Popup open=is_open title=TITLE><Transfer is_at_risk /></Popup>
    }
}

#[component]
fn Transfer(is_at_risk: Signal<bool>) -> impl IntoView {
    let (store, link) = (use_store().untracked(), RwSignal::new(String::new()));
    spawn_local(async move {
        let code = save::transfer_code(&store, device::today()).await;
        link.try_set(paths::address(&paths::transfer_path(&code)));
    });
    let (message, field) = (LiveText::default(), NodeRef::<html::Input>::new());
    let copy = move || async move {
        if share::copy(&link.try_get_untracked().unwrap_or_default()).await {
            message.say("Copied.");
        } else if let Some(field) = field.try_get_untracked().flatten() {
            let _ = field.focus();
            message.say("The link is selected: copy it yourself.");
        }
    };
    let send = move || {
        spawn_local(async move {
            if let Sheet::Unavailable = share::open_sheet(&link.get_untracked()).await {
                copy().await;
            }
        });
    };
    let advice = move || match is_at_risk.get() {
        true => retention::host().advice(),
        false => String::new(),
    };
    view! {
        <div class="transfer">
            <div class="qr">{move || picture(&link.get())}</div>
            <div>
                <p>"Open this on your other device. Your name, medals, bests and streak come along."</p>
                <p class="private">"It is for you alone. Don’t send it to friends."</p>
                <input
                    class="box"
                    readonly
                    aria-label="Your link"
                    data-testid="transfer-link"
                    node_ref=field
                    prop:value=link
                    on:focus:target=|event| event.target().select()
                />
                <div class="row tight" inert=move || link.read().is_empty()>
                    <Button class="primary" icon="copy" label="Copy link" on_press=move || spawn_local(copy()) />
                    <Show when=share::has_sheet><Button icon="share" label="Send to myself" on_press=send /></Show>
                </div>
                <Status message />
                <p class="hint" prop:textContent=advice></p>
            </div>
        </div>
    }
}

fn picture(link: &str) -> Option<impl IntoView + use<>> {
    let QrCode { size, path } = QrCode::of(link).filter(|_| !link.is_empty())?;
    Some(view! {
        <svg viewBox=format!("0 0 {size} {size}") role="img" aria-label="Your link as a QR code">
            <path d=path />
        </svg>
    })
}
