//! The result that a page was left on. Back returns to it, where the page would start a new run.

use std::cell::RefCell;
use std::sync::Arc;

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ringtail_arcade::play::Outcome;

use crate::app::components::use_panel_open;
use crate::app::hooks::use_effect;

/// The state of a history entry that has shown a result. A new visit to the same address has none.
const MARK: &str = "result";

thread_local! {
    /// With its page's address.
    static LAST: RefCell<Option<(String, Arc<Outcome>)>> = const { RefCell::new(None) };
}

/// The router's, which is ahead of the window's while a page is being built.
fn use_address() -> String {
    let location = use_location();
    untrack(|| location.pathname.get() + &location.search.read() + &location.hash.read())
}

/// Remembers `outcome` for as long as its panel is open, and after that if the page is left.
pub(super) fn use_remembered(outcome: Arc<Outcome>) {
    let (is_open, address) = (use_panel_open(), use_address());
    use_effect(move || LAST.set(is_open.get().then(|| (address.clone(), outcome.clone()))));
    // An entry that has a state is a step within the page.
    if let Ok(history) = window().history()
        && history.state().is_ok_and(|state| state.is_falsy())
    {
        let _ = history.replace_state(&MARK.into(), "");
    }
}

pub(super) fn use_recalled() -> Option<Arc<Outcome>> {
    let is_marked = window().history().ok()?.state().ok()? == MARK;
    let (address, outcome) = LAST.with_borrow(Clone::clone)?;
    (is_marked && address == use_address()).then_some(outcome)
}
