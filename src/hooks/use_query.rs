//! Reads options from the page's address.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ringtail_arcade::play::Query;

use super::use_arcade;

/// Runs `read` on the current query, and shows a notice for each bad value until the page goes.
pub fn use_query<T>(read: impl FnOnce(&mut Query) -> T) -> T {
    let values = use_location().query.get_untracked();
    let value_of = |name: &str| values.get(name);
    let mut query = Query::new(&value_of);
    let options = read(&mut query);
    show_until_cleanup(query.complaints);
    options
}

fn show_until_cleanup(complaints: Vec<String>) {
    let arcade = use_arcade();
    complaints
        .iter()
        .for_each(|complaint| arcade.notify(complaint.clone()));
    on_cleanup(move || {
        arcade
            .notices
            .write()
            .retain(|notice| !complaints.contains(notice))
    });
}
