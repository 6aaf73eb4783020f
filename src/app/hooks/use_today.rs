use leptos::ev;
use leptos::prelude::*;
use ringtail_arcade::engine::Date;

use super::{set_if_changed, use_interval, use_listener};
use crate::app::browser::device;

const CALENDAR_CHECK_MS: u32 = 20_000;

/// The player's calendar date, which follows midnight and changes of the clock.
pub fn use_today() -> ReadSignal<Date> {
    let today = RwSignal::new(device::today());
    let check = move || _ = set_if_changed(today, &device::today());
    use_interval(|| true, CALENDAR_CHECK_MS, check);
    use_listener(window(), ev::focus, move |_| check());
    use_listener(document(), ev::visibilitychange, move |_| check());
    today.read_only()
}
