//! One function for each route.

mod daily;
mod games;
mod home;
mod not_found;
mod records;
mod replay;
mod settings;

pub use daily::daily;
pub use games::{coin_rush, raccoon, reflex};
pub use home::home;
pub use not_found::not_found;
pub use records::records;
pub use replay::replay;
pub use settings::settings;

use leptos::prelude::*;
use leptos_router::hooks::use_location;

/// The router keeps a page when only the query or fragment changes. These pages begin anew.
fn for_each_address(page: fn() -> AnyView) -> AnyView {
    let location = use_location();
    let route = location.pathname.get_untracked();
    let address = Memo::new(move |last: Option<&String>| match last {
        // On the way out, the address is already the next page's.
        Some(last) if location.pathname.get() != route => last.clone(),
        _ => location.search.get() + &location.hash.get(),
    });
    let current = move || {
        address.with(|_| ());
        untrack(page)
    };
    current.into_any()
}
