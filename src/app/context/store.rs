//! What the player keeps, as signals, in step with the database and with other tabs.

use std::rc::Rc;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::progress::trail::{Outfit, Progress};
use ringtail_arcade::save;
use ringtail_arcade::settings::Settings;
use ringtail_arcade::store::{AllTables, Batch, Range, Schema, Store, StoreError};

use super::use_notices;
use crate::app::browser::device;
use crate::app::browser::platform::Browser;
use crate::app::hooks::{use_effect, use_interval, use_listener};
use crate::app::lazy::lazy;

const RETRY_EVERY_MS: u32 = 10_000;

#[derive(Clone, Copy)]
pub struct StoreContext {
    /// It wakes its readers at every change.
    pub data: Signal<Store, LocalStorage>,
    /// Apart from the rest, so that a new record does not wake what reads only these.
    pub settings: Memo<Settings>,
    pub progress: Memo<Progress>,
    pub outfit: Memo<Outfit>,
    pub trouble: Memo<Option<StoreError>>,
}

pub struct OpenedStore {
    store: Store,
    browser: Rc<Browser>,
    changed: ArcTrigger,
}

/// Reads what every page needs, and moves an older save in.
pub async fn open_store() -> OpenedStore {
    let changed = ArcTrigger::new();
    let notifier = changed.clone();
    let browser = Rc::new(Browser::new(move || notifier.notify()));
    let older = match save::has_older_save(&*browser) {
        true => {
            let browser = browser.clone();
            lazy!(rest, |browser: Rc<Browser>| -> Batch {
                save::older_save(&*browser)
            })
            .await
        }
        false => Batch::default(),
    };
    let all_tables: AllTables = || Box::pin(lazy!(rest, || -> &'static [Schema] { save::TABLES }));
    let store = save::open(browser.clone(), all_tables, older, device::today()).await;
    OpenedStore {
        store,
        browser,
        changed,
    }
}

pub fn provide_store(
    OpenedStore {
        store,
        browser,
        changed,
    }: OpenedStore,
) {
    let data = Signal::derive_local(move || {
        changed.track();
        store.clone()
    });
    let settings = Memo::new(move |_| Settings::of(&data.get()));
    let progress = Memo::new(move |_| Progress::of(&data.get()));
    let store = StoreContext {
        data,
        settings,
        progress,
        outfit: Memo::new(move |_| Outfit::of(&settings.read(), &progress.read())),
        trouble: Memo::new(move |_| data.get().trouble()),
    };
    provide_context(store);
    store.flush();

    let (notices, has_met_damage) = (
        use_notices(),
        Memo::new(move |_| data.get().has_met_damage()),
    );
    use_effect(move || {
        if has_met_damage.get() {
            notices.notify(save::DAMAGE_NOTICE);
        }
    });
    keep_in_step(store, &browser);
}

fn keep_in_step(store: StoreContext, browser: &Browser) {
    let catch_up = move || {
        let store = store.untracked();
        spawn_local(async move {
            store.flush().await;
            store.reload().await;
        });
    };
    use_listener(window(), ev::storage, move |_| {
        store.untracked().follow_local()
    });
    // Another tab's import commits many times a second, so reloads do not pile up.
    let unheard = StoredValue::new(0_u32);
    let reload = move |_| {
        *unheard.write_value() += 1;
        if unheard.get_value() == 1 {
            spawn_local(async move {
                while let heard @ 1.. = unheard.get_value() {
                    store.untracked().reload().await;
                    *unheard.write_value() -= heard;
                }
            });
        }
    };
    if let Some(other_tabs) = browser.other_tabs.clone() {
        use_listener(other_tabs, ev::message, reload);
    }
    // A page that was frozen, or kept for the Back button, has heard of nothing.
    use_listener(document(), ev::visibilitychange, move |_| catch_up());
    use_listener(window(), ev::pageshow, move |event| {
        _ = event.persisted().then(catch_up)
    });
    use_interval(
        move || store.trouble.get().is_some(),
        RETRY_EVERY_MS,
        catch_up,
    );
}

pub fn use_store() -> StoreContext {
    expect_context()
}

/// Holds `ranges`, and says whether they have been read.
pub fn use_held(ranges: impl Fn() -> Vec<Range> + Send + Sync + 'static) -> Memo<bool> {
    let (store, ranges) = (use_store(), Memo::new(move |_| ranges()));
    use_effect(move || {
        let (store, ranges) = (store.untracked(), ranges.get());
        spawn_local(async move { store.hold(ranges).await });
    });
    Memo::new(move |_| {
        let store = store.get();
        ranges.read().iter().all(|range| store.is_holding(range))
    })
}

impl StoreContext {
    pub fn get(self) -> Store {
        self.data.get()
    }

    pub fn untracked(self) -> Store {
        self.data.get_untracked()
    }

    /// Whatever `change` writes goes on to the database.
    pub fn change<T>(self, change: impl FnOnce(&Store) -> T) -> T {
        let store = self.untracked();
        let before = store.writes();
        let result = change(&store);
        if store.writes() != before {
            self.flush();
        }
        result
    }

    pub fn change_settings(self, change: impl Fn(&mut Settings)) {
        self.change(|store| Settings::change(store, &change));
    }

    fn flush(self) {
        let store = self.untracked();
        spawn_local(async move { store.flush().await });
    }
}
