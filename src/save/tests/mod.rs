//! The save as a whole, through the doors that the app uses.

use std::rc::Rc;

use crate::engine::Date;
use crate::store::Store;
use crate::store::fake::{FakeBrowser, now};

pub fn today() -> Date {
    Date::new(2026, 12, 25).unwrap()
}

/// Starts the arcade in a new tab of `browser`.
pub fn tab(browser: &Rc<FakeBrowser>) -> Store {
    let store = now(super::open(
        browser.clone(),
        super::older_save(&**browser),
        today(),
    ));
    now(store.flush());
    store
}
