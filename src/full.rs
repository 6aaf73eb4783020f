//! The second binary: all of `main.rs`, and the pages that `Route::binary` keeps out of it.
//! What only those pages use belongs in their own modules, since it would be dead code in the first.

#[cfg(target_arch = "wasm32")]
mod app;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod components;
#[cfg(target_arch = "wasm32")]
mod context;
#[cfg(target_arch = "wasm32")]
mod friends_page;
#[cfg(target_arch = "wasm32")]
mod games;
#[cfg(target_arch = "wasm32")]
mod hooks;
#[cfg(target_arch = "wasm32")]
mod maker;
#[cfg(target_arch = "wasm32")]
mod pages;
#[cfg(target_arch = "wasm32")]
mod widgets;

#[cfg(target_arch = "wasm32")]
fn main() {
    use app::App;
    use leptos::prelude::*;
    use ringtail_arcade::route::Route;

    browser::crash::show_panics();
    let extra_pages = vec![
        (Route::Friends, ViewFn::from(friends_page::FriendsPage)),
        (Route::Make, ViewFn::from(maker::MakerPage)),
    ];
    mount_to_body(|| view! { <App extra_pages /> });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("The arcade runs in a browser. Start it with `make run`.");
    std::process::exit(1);
}
