//! Friends' boards, and the player as their links name them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::{Friends, Intake, League, Report, Sender};
use ringtail_arcade::link::{Recording, Tag};
use ringtail_arcade::route::Route;

use super::{SaveContext, use_save};
use crate::app::browser::{device, paths, slices};

/// The boards, read from storage for as long as the calling page is open. Runs that came with an
/// import join them once they have been played.
pub fn use_league() -> Memo<League> {
    let save = use_save();
    use_remembering(String::new(), Vec::new());
    Memo::new(move |_| save.data.read().league())
}

/// [`SaveContext::remember`], once the calling page is up.
pub fn use_remembering(text: String, played: Vec<(Recording, i32)>) {
    let save = use_save();
    Effect::new(move || untrack(|| save.remember(text.clone(), played.clone())));
}

impl SaveContext {
    pub fn change_friends(self, change: impl FnOnce(&mut Friends)) {
        self.change(|save| save.change_friends(change));
    }

    /// Checks and keeps the runs in `text`. `goes_on` hears the progress between slices, and may
    /// stop the work, which keeps what has been checked so far.
    pub async fn take_in(self, text: String, goes_on: impl Fn(f64) -> bool) -> Report {
        self.finish(self.intake(text), goes_on).await
    }

    /// Keeps the runs in `text` even if the page is left. The runs in `played` have just been played
    /// on this device, to those scores, and need not be again.
    pub fn remember(self, text: String, played: Vec<(Recording, i32)>) {
        let intake = self.intake(text).knowing(played);
        spawn_local(async move { _ = self.finish(intake, |_| true).await });
    }

    /// The player as of now. Until they share something, their links carry nothing of theirs.
    pub fn sender(self) -> Sender {
        let save = self.data.read();
        let name = save.settings().name.clone();
        let is_known = !name.is_empty() || save.preferences().was_asked_for_name;
        Sender {
            name,
            tag: save.own_tag().filter(|_| is_known),
            today: device::today(),
            replay_page: paths::address(&paths::replay_path("")),
            daily_page: paths::address(&paths::path(Route::Daily)),
        }
    }

    /// Draws this device's tag, if it has none yet.
    pub fn own_tag(self) -> Tag {
        let known = self.data.read_untracked().own_tag();
        known.unwrap_or_else(|| self.change(|save| save.own_tag_or(device::random().into())))
    }

    fn intake(self, text: String) -> Intake {
        self.change(|save| save.intake(text, device::random().into()))
    }

    async fn finish(self, mut intake: Intake, goes_on: impl Fn(f64) -> bool) -> Report {
        while !slices::work(|| intake.step()) && goes_on(intake.progress()) {
            slices::breathe().await;
        }
        self.change(|save| save.keep_haul(intake.finish(), device::unix_ms()))
    }
}
