//! Addresses on this site, wherever it is hosted.

use ringtail_arcade::engine::Date;
use ringtail_arcade::friends::{CupId, Topic};
use ringtail_arcade::link::with_breaks;
use ringtail_arcade::play::Destination;
use ringtail_arcade::progress::trail::Stop;
use ringtail_arcade::route::Route;
use ringtail_arcade::route::brand::shared_address;
use wasm_bindgen::prelude::*;
use web_sys::Url;

use super::dom::{document, window};

const INDEX_FILE: &str = "index.html";

fn root() -> Url {
    Url::new(&document().base_uri().ok().flatten().unwrap_throw()).unwrap_throw()
}

/// The folder that the site is served from, without a trailing slash.
pub fn base_path() -> String {
    root().pathname().trim_end_matches('/').into()
}

/// The name of the page that `path` leads to, however the host spells its address.
pub fn page_of(path: &str) -> String {
    let within = path.strip_prefix(&base_path()).unwrap_or(path);
    within.split('/').nth(1).unwrap_or_default().into()
}

fn current_path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// Where a link within the site leads.
///
/// A host that opens the site at `index.html` may serve no folder addresses at all, so there every
/// path names its file.
pub fn path(route: Route) -> String {
    let folder = format!("{}/{}", base_path(), route.slug());
    if current_path().ends_with(INDEX_FILE) {
        format!("{}/{INDEX_FILE}", folder.trim_end_matches('/'))
    } else {
        folder
    }
}

pub fn replay_path(code: &str) -> String {
    format!("{}#{}", path(Route::Replay), with_breaks(code))
}

/// A replay that plays as soon as it opens.
pub fn watch_path(code: &str) -> String {
    format!("{}?watch#{}", path(Route::Replay), with_breaks(code))
}

/// A race that starts as soon as it opens.
pub fn race_path(code: &str) -> String {
    format!("{}?race#{}", path(Route::Replay), with_breaks(code))
}

/// Where a player's own link asks whether it is theirs.
pub fn transfer_path(code: &str) -> String {
    format!("{}#{}", path(Route::Settings), with_breaks(code))
}

/// The Maker, with a copy of this code's course.
pub fn remix_path(code: &str) -> String {
    format!("{}#{}", path(Route::Make), with_breaks(code))
}

/// The Maker's shelf of made and received courses.
pub fn shelf_path() -> String {
    format!("{}?shelf", path(Route::Make))
}

pub fn course_path(stop: &Stop) -> String {
    format!("{}?course={}", path(Route::Trail), stop.slug)
}

pub fn destination_path(destination: &Destination) -> String {
    match *destination {
        Destination::Page(route) => path(route),
        Destination::Course(stop) => course_path(stop),
        Destination::Race(ref code) => race_path(code),
        Destination::Round(cup, round) => round_path(cup, round),
        Destination::CupDaily(cup) => cup_daily_path(cup),
    }
}

pub fn ending_path() -> String {
    format!("{}?ending", path(Route::Trail))
}

/// The friends' page, with this board open.
pub fn board_path(topic: Topic) -> String {
    format!("{}?board={topic}", path(Route::Friends))
}

pub fn cup_path(cup: CupId) -> String {
    format!("{}?cup={cup}", path(Route::Cups))
}

/// The season that `date` falls in.
pub fn season_path(cup: CupId, date: Date) -> String {
    format!("{}&date={date}", cup_path(cup))
}

/// `round` counts from 0.
pub fn round_path(cup: CupId, round: usize) -> String {
    format!("{}&round={}", cup_path(cup), round + 1)
}

/// Today's Daily, against the ghosts of a cup's group.
pub fn cup_daily_path(cup: CupId) -> String {
    format!("{}?cup={cup}", path(Route::Daily))
}

/// A party on a cup's courses.
pub fn cup_party_path(cup: CupId) -> String {
    format!("{}?cup={cup}", path(Route::Party))
}

/// A finished day's result.
pub fn result_path(date: Date) -> String {
    format!("{}?date={date}&result", path(Route::Daily))
}

/// The form for a new cup, starting from the courses of the runs with these `codes`. A made
/// course goes by its run's score, so that should be its maker's clear.
pub fn new_cup_path(codes: &[String]) -> String {
    let mark = if codes.is_empty() { "" } else { "#" };
    format!("{}?new{mark}{}", path(Route::Cups), codes.join(","))
}

/// A party on the courses of the runs with these `codes`.
pub fn party_path(codes: &[String]) -> String {
    format!("{}#{}", path(Route::Party), codes.join(","))
}

/// A path as a whole address, to send to a friend. It is on the public site, if the page names one.
pub fn address(path: &str) -> String {
    let html = document().document_element();
    let public = html.and_then(|html| html.get_attribute("data-address"));
    let root = root();
    let page = path.strip_prefix(&root.pathname()).unwrap_or(path);
    shared_address(&public.unwrap_or_default(), &root.href(), page)
}
