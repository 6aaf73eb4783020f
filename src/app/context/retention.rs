//! Whether the browser has agreed to keep what the player stores.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::save::{self, Host, Risk};

use super::use_store;
use crate::app::browser::retention;

#[derive(Clone, Copy)]
struct Retention {
    has_asked: StoredValue<bool>,
    was_refused: RwSignal<bool>,
}

pub fn provide_retention() {
    provide_context(Retention {
        has_asked: StoredValue::new(false),
        was_refused: RwSignal::new(false),
    });
}

/// What may delete the player's records, once there are some and the browser has not agreed to keep
/// them. It is asked once a visit, which can raise a prompt, so call this only on pages without play.
pub fn use_storage_risk(host: Host) -> Memo<Option<Risk>> {
    let (store, retention) = (use_store(), expect_context::<Retention>());
    let has_results = Memo::new(move |_| save::has_results(&store.get()));
    Effect::new(move || {
        if has_results.get() && !retention.has_asked.get_value() {
            retention.has_asked.set_value(true);
            let may_ask = host.may_ask(store.settings.read_untracked().was_warned_of_expiry);
            spawn_local(async move {
                let is_kept = retention::is_persistent(may_ask).await;
                retention.was_refused.set(!is_kept);
            });
        }
    });
    Memo::new(move |_| (has_results.get() && retention.was_refused.get()).then(|| host.risk()))
}
