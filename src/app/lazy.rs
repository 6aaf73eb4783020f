//! Marks code that a release build loads apart from its first file, in one of three parts: `home`, which a
//! link does not need; `play`, which is fetched at once; and `rest`. A development build is one piece.
//!
//! Leptos's `#[lazy]` makes a file for each function, and another for each set of them that shares
//! code. These macros use the attribute beneath it, which lets many functions share one file.
//!
//! Loading cannot fail here. `boot/download.js` shows its progress, gives the cause of a failure,
//! offers to try again, and answers only once the part is in.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;

pub type BoxFuture<T> = Pin<Box<dyn Future<Output = T>>>;

/// A view whose code is in `$part`. The closure's parameters name the variables that it takes along:
/// `lazy_view!(rest, |run: RunHandle| view! { <Results run /> })`.
macro_rules! lazy_view {
    ($part:ident, || $view:expr) => {
        $crate::app::lazy::lazy_view!($part, | | $view)
    };
    ($part:ident, |$($name:ident: $type:ty),* $(,)?| $view:expr) => {{
        use leptos::prelude::{AnyView, IntoAny};
        let function = $crate::app::lazy::load!($part, fn($($type),*) -> AnyView, |$($name),*| $view.into_any());
        $crate::app::lazy::once_loaded(Box::pin(async move {
            let function = function.await;
            Box::new(move || function($($name),*)) as Box<dyn FnOnce() -> AnyView>
        }))
    }};
}

/// A future whose code is in `$part`. The body may await:
/// `lazy!(rest, |file: File| -> Report { import(file).await }).await`.
macro_rules! lazy {
    ($part:ident, || -> $output:ty $body:block) => {
        $crate::app::lazy::lazy!($part, | | -> $output $body)
    };
    ($part:ident, |$($name:ident: $type:ty),* $(,)?| -> $output:ty $body:block) => {{
        let function = $crate::app::lazy::load!(
            $part,
            fn($($type),*) -> $crate::app::lazy::BoxFuture<$output>,
            |$($name),*| Box::pin(async move $body)
        );
        async move { (function.await)($($name),*).await }
    }};
}

/// The future of a function pointer. Whatever only that function reaches is moved to `$part`.
macro_rules! load {
    ($part:ident, $pointer:ty, $function:expr) => {{
        $crate::app::lazy::known_part!($part);
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($part)]
        fn $part() -> $pointer {
            $function
        }
        #[cfg(debug_assertions)]
        async fn $part() -> $pointer {
            $function
        }
        $part()
    }};
}

/// Each further part would double the number of files.
macro_rules! known_part {
    (home) => {};
    (play) => {};
    (rest) => {};
}

pub(crate) use {known_part, lazy, lazy_view, load};

pub fn once_loaded(view: BoxFuture<Box<dyn FnOnce() -> AnyView>>) -> AnyView {
    let loaded = RwSignal::new_local(None);
    spawn_local(async move { _ = loaded.try_set(Some(view.await)) });
    let show = move || {
        loaded.track();
        let view = loaded.write_untracked().take();
        view.map_or_else(
            || view! { <p class="on-its-way" role="status">"Loading…"</p> }.into_any(),
            untrack,
        )
    };
    show.into_any()
}
