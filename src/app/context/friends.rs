//! Friends' boards, and the player as their links name them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::{Identity, League, People, Sender, Topic, Who, keep_runs};
use ringtail_arcade::games::VerifiedRun;
use ringtail_arcade::route::Route;
use ringtail_arcade::store::Store;

use super::{StoreContext, use_store};
use crate::app::browser::{device, paths};
use crate::app::hooks::set_if_changed;
use crate::app::lazy::lazy;

/// Reads the boards of `topics`, and says whether that is done. Runs that came with an import join
/// them once they have been played.
pub fn use_league(topics: impl Fn() -> Vec<Topic> + Send + Sync + 'static) -> Memo<bool> {
    let (store, topics) = (use_store(), Memo::new(move |_| topics()));
    let loaded = RwSignal::new(Vec::new());
    Effect::new(move || {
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
            daily_page: paths::address(&paths::path(Route::Daily)),
        }
    }
}
