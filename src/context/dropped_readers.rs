//! A workaround for a leak in `reactive_graph` 0.2.16, on which Leptos 0.8 is built.
//!
//! A disposed effect or memo is never taken off the subscriber list of a signal that it read. So
//! this grows without bound:
//!
//! ```ignore
//! let signal = RwSignal::new(0);
//! loop {
//!     let page = Owner::new();
//!     page.with(|| Memo::new(move |_| signal.get()).get());
//!     page.cleanup();
//! }
//! ```
//!
//! Only signals that outlive pages matter, and they cost about 2 kB at each change of route. Delete
//! this file once `tests/browser/leaving.spec.js` passes without it.

use leptos::prelude::*;
use leptos::reactive::graph::Source;
use leptos_router::hooks::use_location;
use leptos_router::location::{BrowserUrl, LocationProvider};

use super::motion::Calm;
use super::{use_input, use_notices, use_save};

/// After each change of route, prunes the signals that outlive pages. It must be inside `<Router>`.
#[component]
pub fn ForgetDroppedReaders() -> impl IntoView {
    let (save, input, notices) = (use_save(), use_input(), use_notices());
    let (Calm(is_calm), history) = (expect_context(), expect_context::<BrowserUrl>());
    let path = use_location().pathname;
    let prune_all = move || {
        prune(history.as_url());
        prune(&save.data);
        prune(&save.settings);
        prune(&save.preferences);
        prune(&save.outfit);
        prune(&is_calm);
        prune(&input.device);
        prune(&notices.art_retries);
    };
    Effect::watch(move || path.get(), move |_, _, _| prune_all(), false);
}

/// Wakes every reader and empties the list, so that only the living put themselves back on it.
fn prune(signal: &impl Source) {
    signal.mark_dirty();
    signal.clear_subscribers();
}
