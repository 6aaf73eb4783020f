//! Navigation from a button.

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;

/// Goes to one of the addresses that [`crate::browser::site`] makes, without loading the page anew.
pub fn use_open() -> Callback<String> {
    let navigate = use_navigate();
    Callback::new(move |address: String| {
        navigate(
            &address,
            NavigateOptions {
                resolve: false,
                ..NavigateOptions::default()
            },
        );
    })
}
