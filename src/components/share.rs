use leptos::prelude::*;
use ringtail_arcade::replay::Replay;
use web_sys::HtmlInputElement;

use super::{Button, NameField, Text};
use crate::browser::share::{self, Shared};
use crate::browser::site;
use crate::hooks::{use_arcade, use_timeout};

const COPIED_MS: u32 = 2500;

/// Shares `text` and `link`. The page must show them too, for browsers that allow neither way.
#[component]
pub fn ShareButton(
    label: &'static str,
    text: String,
    #[prop(optional)] link: Option<TextProp>,
) -> impl IntoView {
    let arcade = use_arcade();
    let is_copied = RwSignal::new(false);
    use_timeout(is_copied.into(), COPIED_MS, move || is_copied.set(false));
    let send = move || {
        let (text, link) = (text.clone(), link.as_ref().map(TextProp::get));
        wasm_bindgen_futures::spawn_local(async move {
            match share::share(&text, link.as_deref()).await {
                Shared::BySheet => {}
                Shared::Copied => {
                    is_copied.try_set(true);
                    arcade.announce("Copied to the clipboard".into());
                }
                Shared::Refused => arcade.notify(
                    "This browser would not share or copy. Select the text and copy it yourself."
                        .into(),
                ),
            }
        });
    };
    view! {
        <Button class="primary" icon="share" label=move || if is_copied.get() { "Share: copied!" } else { label } on_press=send />
    }
    .into_any()
}

/// A finished run's link, with the ways to pass it on. `children` join its row of buttons.
#[component]
pub fn ShareLink(
    replay: Replay,
    score: i32,
    label: &'static str,
    children: Children,
) -> impl IntoView {
    let arcade = use_arcade();
    if let Err(reason) = replay.encode() {
        return view! { <Text class="hint" text=reason.to_string() /> <div class="row">{children()}</div> }.into_any();
    }
    let boast = format!(
        "I scored {score} in {}. Can you beat my ghost?",
        replay.setup.mode.title()
    );
    let code = Signal::derive(move || {
        let named = Replay {
            name: arcade.settings().name.clone(),
            ..replay.clone()
        };
        // A longer name can take a code past its limit; the run then goes by the name it had.
        named
            .encode()
            .or_else(|_| replay.encode())
            .unwrap_or_default()
    });
    let link = TextProp::from(move || site::replay_address(&code.read()));
    let select_all = |event: web_sys::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="share-fields">
            <NameField />
            <label class="field text">
                <span>"Link to this run"</span>
                <input
                    type="text"
                    readonly
                    data-testid="share-link"
                    value=link.clone()
                    on:focus=select_all
                />
            </label>
        </div>
        <div class="row">
            <ShareButton label text=boast link=link.clone() />
            <Button icon="watch" label="Watch" on_press=move || site::open(&site::watch_address(&code.get())) />
            {children()}
        </div>
    }
    .into_any()
}
