//! What the player keeps: records, settings and runs in progress.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use ringtail_arcade::progress::trail::Outfit;
use ringtail_arcade::save::{Preferences, Save, Settings};

use super::notices::Notices;
use super::use_notices;
use crate::app::browser::storage::LocalStore;
use crate::app::hooks::use_timeout;

#[derive(Clone, Copy)]
pub struct SaveContext {
    /// Read it here, and change it through [`SaveContext::change`].
    pub data: ReadSignal<Save, LocalStorage>,
    /// Copies, apart from the rest, so that a new record does not wake what reads only these.
    pub settings: ReadSignal<Settings>,
    pub preferences: ReadSignal<Preferences>,
    pub outfit: ReadSignal<Outfit>,
    set_data: WriteSignal<Save, LocalStorage>,
    set_settings: WriteSignal<Settings>,
    set_preferences: WriteSignal<Preferences>,
    set_outfit: WriteSignal<Outfit>,
    notices: Notices,
}

pub fn provide_save() {
    let (data, set_data) = signal_local(Save::open(Box::new(LocalStore)));
    let (settings, set_settings) = signal(Settings::default());
    let (preferences, set_preferences) = signal(Preferences::default());
    let (outfit, set_outfit) = signal(Outfit::default());
    let save = SaveContext {
        data,
        settings,
        preferences,
        outfit,
        set_data,
        set_settings,
        set_preferences,
        set_outfit,
        notices: use_notices(),
    };
    provide_context(save);
    save.publish();

    // Another tab's import or erase sends an event for each key; one reload serves them all.
    let is_stale = RwSignal::new(false);
    let _ = use_event_listener(window(), ev::storage, move |_| is_stale.set(true));
    // A page that the browser kept for the Back button has heard none of those events.
    let _ = use_event_listener(window(), ev::pageshow, move |event| {
        if event.persisted() {
            is_stale.set(true);
        }
    });
    let catch_up = move || {
        is_stale.set(false);
        save.change(Save::reload);
    };
    use_timeout(move || is_stale.get(), 0, catch_up);
}

pub fn use_save() -> SaveContext {
    expect_context()
}

impl SaveContext {
    pub fn change<T>(self, change: impl FnOnce(&mut Save) -> T) -> T {
        let result = change(&mut self.set_data.write());
        self.publish();
        result
    }

    pub fn change_settings(self, change: impl Fn(&mut Settings)) {
        self.change(|save| save.change_settings(&change));
    }

    pub fn change_preferences(self, change: impl Fn(&mut Preferences)) {
        self.change(|save| save.change_preferences(&change));
    }

    fn publish(self) {
        let mut save = self.set_data.write_untracked();
        if *self.settings.read_untracked() != *save.settings() {
            self.set_settings.set(save.settings().clone());
        }
        if *self.preferences.read_untracked() != *save.preferences() {
            self.set_preferences.set(save.preferences().clone());
        }
        if self.outfit.get_untracked() != save.outfit() {
            self.set_outfit.set(save.outfit());
        }
        for notice in save.take_notices() {
            self.notices.notify(notice);
        }
    }
}
