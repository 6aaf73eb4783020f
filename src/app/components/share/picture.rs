use leptos::either::Either;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::Shareable;
use web_sys::{File, Url};

use crate::app::browser::{poster, share};
use crate::app::components::{Button, Popup};
use crate::app::context::use_store;

/// Makes a picture of a result, to share or to store.
#[component]
pub fn PictureButton(
    shareable: Signal<Option<Shareable>>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button class icon="picture" label="Picture" on_press=move || is_open.set(true) />
        <Popup open=is_open title="Picture">
            {shareable.get_untracked().map(|shareable| view! { <Preview shareable /> })}
        </Popup>
    }
}

#[component]
fn Preview(shareable: Shareable) -> impl IntoView {
    let sender = untrack(|| use_store().sender());
    let (poster, link) = (
        shareable.poster(&sender),
        shareable.message(&sender).ok().map(|message| message.link),
    );
    let alt = format!(
        "{} scored {}. {}. {}",
        poster.name, poster.score, poster.course, poster.about
    );
    let drawn = LocalResource::new(move || {
        let poster = poster.clone();
        async move { poster::draw(&poster).await.ok() }
    });
    move || match drawn.get() {
        Some(Some(file)) => Either::Left(
            view! { <Drawn file alt=alt.clone() link=link.clone().unwrap_or_default() /> },
        ),
        Some(None) => Either::Right(
            view! { <p role="status">{"The art for the picture did not load. Try again when you are online."}</p> },
        ),
        None => Either::Right(view! { <p role="status">{"Drawing…"}</p> }),
    }
}

#[component]
fn Drawn(file: File, alt: String, link: String) -> impl IntoView {
    let address = Url::create_object_url_with_blob(&file).unwrap_or_default();
    let released = address.clone();
    on_cleanup(move || _ = Url::revoke_object_url(&released));
    let (can_share, name) = (share::can_share_file(&file), file.name());
    let parts = StoredValue::new_local((file, link));
    let send = move || {
        let (file, link) = parts.get_value();
        spawn_local(async move { _ = share::open_sheet_with_file(&file, &link).await });
    };
    view! {
        <img class="poster" src=address.clone() alt=alt width="1080" height="1080" />
        <div class="row">
            {can_share.then(|| view! { <Button class="primary" icon="share" label="Share picture" on_press=send /> })}
            <a class="button" class:primary=!can_share data-icon="download" href=address download=name>
                "Save picture"
            </a>
        </div>
    }
}
