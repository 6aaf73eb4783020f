use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;

use super::Button;
use crate::app::browser::paths;

/// Goes to a path from [`site`], as a link would.
pub fn use_go() -> Callback<String> {
    let navigate = use_navigate();
    Callback::new(move |path: String| {
        navigate(
            &path,
            NavigateOptions {
                resolve: false,
                ..Default::default()
            },
        )
    })
}

/// As [`use_go`], but Back skips the page that it leaves.
pub fn use_replace() -> Callback<String> {
    let navigate = use_navigate();
    let options = NavigateOptions {
        resolve: false,
        replace: true,
        scroll: false,
        ..Default::default()
    };
    Callback::new(move |path: String| navigate(&path, options.clone()))
}

/// Watch and Race for the run with this `code`. `about` says which run, to those who cannot see.
#[component]
pub fn RunButtons(code: String, about: String) -> impl IntoView {
    let (go, code) = (use_go(), StoredValue::new(code));
    view! {
        <Button
            class="round quiet"
            icon="watch"
            label=format!("Watch {about}")
            on_press=move || go.run(paths::watch_path(&code.read_value()))
        />
        <Button
            class="round quiet"
            icon="race"
            label=format!("Race {about}")
            on_press=move || go.run(paths::race_path(&code.read_value()))
        />
    }
}
