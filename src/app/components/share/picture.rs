use leptos::either::Either;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::{Poster, Shareable};
use web_sys::{File, Url};

use crate::app::browser::{poster, share};
use crate::app::components::Button;
use crate::app::context::use_store;

/// A picture of a result, to share or to save.
#[component]
pub(super) fn Preview(shareable: Signal<Option<Shareable>>) -> impl IntoView {
    let store = use_store();
    let poster = Memo::new(move |_| Some(shareable.get()?.poster(&store.sender())));
    let words = |it: Poster| {
        format!(
            "{} scored {}. {}. {}",
            it.name, it.score, it.course, it.about
        )
    };
    let alt = move || poster.get_untracked().map(words).unwrap_or_default();
    let drawn = LocalResource::new(move || {
        let poster = poster.get();
        async move { poster::draw(&poster?).await.ok() }
    });
    move || match drawn.get() {
        Some(Some(file)) => Either::Left(view! { <Drawn file alt=alt() /> }),
        Some(None) => Either::Right(
            view! { <p role="status">{"The art for the picture did not load. Try again when you are online."}</p> },
        ),
        None => Either::Right(view! { <p role="status">{"Drawing…"}</p> }),
    }
}

#[component]
fn Drawn(file: File, alt: String) -> impl IntoView {
    let address = Url::create_object_url_with_blob(&file).unwrap_or_default();
    let released = address.clone();
    on_cleanup(move || _ = Url::revoke_object_url(&released));
    let (can_share, name) = (share::can_share_file(&file), file.name());
    let file = StoredValue::new_local(file);
    let send = move || {
        let file = file.get_value();
        spawn_local(async move { _ = share::open_sheet_with_file(&file).await });
    };
    view! {
        <img class="poster" src=address.clone() alt=alt />
        <div class="row">
            {can_share.then(|| view! { <Button class="primary" icon="share" label="Send picture" on_press=send /> })}
            <a class="button" class:primary=!can_share data-icon="download" href=address download=name>
                "Save picture"
            </a>
        </div>
    }
}
