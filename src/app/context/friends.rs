//! Friends' boards, and the player as their links name them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{
    Cup, Group, Identity, League, News, People, Sender, Topic, Who, keep_runs,
};
use ringtail_arcade::games::VerifiedRun;
use ringtail_arcade::route::Route;
use ringtail_arcade::store::Store;

use super::{StoreContext, use_held, use_store};
use crate::app::browser::{device, paths};
use crate::app::hooks::{set_if_changed, use_effect, use_today};
use crate::app::lazy::lazy;

/// How many cups a page that lists them reads at first.
const LATEST_CUPS: u32 = 24;

/// Reads the boards of `topics`, and says whether that is done. Runs that came with an import join
/// them once they have been played.
pub fn use_league(topics: impl Fn() -> Vec<Topic> + Send + Sync + 'static) -> Memo<bool> {
    let (store, topics) = (use_store(), Memo::new(move |_| topics()));
    let loaded = RwSignal::new(Vec::new());
    use_effect(move || {
        let (store, topics) = (store.get(), topics.get());
        spawn_local(async move {
            League::new(&store, device::today()).load(&topics).await;
            if !loaded.is_disposed() {
                set_if_changed::<Vec<_>>(loaded, &topics);
            }
        });
    });
    Memo::new(move |_| {
        topics
            .read()
            .iter()
            .all(|topic| loaded.read().contains(topic))
    })
}

/// The cups that end last, once they and the groups have been read.
pub fn use_cups() -> Memo<Option<Vec<Cup>>> {
    let (store, is_held) = (
        use_store(),
        use_held(|| vec![Group::range(), Cup::latest(LATEST_CUPS)]),
    );
    Memo::new(move |_| {
        is_held
            .get()
            .then(|| Cup::list(&store.get(), &Cup::latest(LATEST_CUPS)))
    })
}

/// A cup's table in the season of a date, with what the player could tell of it, once that is read.
pub fn use_news(
    asked: impl Fn() -> Option<(Cup, Date)> + Send + Sync + 'static,
) -> Memo<Option<News>> {
    let (store, today, asked) = (use_store(), use_today(), Memo::new(move |_| asked()));
    let loaded = RwSignal::new(None);
    use_effect(move || {
        let (store, today, asked) = (store.get(), today.get(), asked.get());
        spawn_local(async move {
            let Some((cup, date)) = asked else { return };
            League::new(&store, today).load_news(&cup, date).await;
            if !loaded.is_disposed() {
                set_if_changed(loaded, &Some((cup.id(), date)));
            }
        });
    });
    Memo::new(move |_| {
        let (cup, date) = asked
            .get()
            .filter(|(cup, date)| loaded.get() == Some((cup.id(), *date)))?;
        League::new(&store.get(), today.get()).news(&cup, date)
    })
}

impl StoreContext {
    pub fn league<T>(self, read: impl FnOnce(&League) -> T) -> T {
        read(&League::new(&self.get(), device::today()))
    }

    /// Puts `runs` on their board, even if the page is left.
    pub fn keep_runs(self, topic: Topic, runs: Vec<VerifiedRun>) {
        let store = self.untracked();
        spawn_local(lazy!(rest, |store: Store,
                                 topic: Topic,
                                 runs: Vec<VerifiedRun>|
         -> () {
            keep_runs(&store, topic, &runs).await;
        }));
    }

    pub fn is_own(self, run: &VerifiedRun) -> bool {
        let (store, recording) = (self.untracked(), || Some(run.recording().clone()));
        People::of(&store).whose(&store, run.player(), &recording) == Who::Me
    }

    /// The player as of now.
    pub fn sender(self) -> Sender {
        Sender {
            player: Identity::player(&self.get()),
            today: device::today(),
            replay_page: paths::address(&paths::replay_path("")),
            cups_page: paths::address(&paths::path(Route::Cups)) + "#",
            daily_page: paths::address(&paths::path(Route::Daily)),
        }
    }
}
