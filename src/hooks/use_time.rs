//! Frames and timers that run only while a signal says so.

use std::rc::Rc;

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use ringtail_arcade::daily::Date;

use super::use_effect::use_while;
use super::{set_if_changed, use_listener};
use crate::browser::frames::FrameLoop;
use crate::browser::{device, dom};

const CALENDAR_CHECK_MS: u32 = 20_000;

/// Calls `on_frame` with each frame's length in milliseconds.
pub fn use_frames(active: Signal<bool>, on_frame: impl Fn(f64) + 'static) {
    let on_frame: Rc<dyn Fn(f64)> = Rc::new(move |elapsed_ms| untrack(|| on_frame(elapsed_ms)));
    use_while(active, move || FrameLoop::start(on_frame.clone()));
}

pub fn use_interval(active: Signal<bool>, period_ms: u32, on_tick: impl Fn() + Copy + 'static) {
    use_while(active, move || Interval::new(period_ms, untracked(on_tick)));
}

/// Calls `on_time` once `active` has been true for `delay_ms`.
pub fn use_timeout(active: Signal<bool>, delay_ms: u32, on_time: impl Fn() + Copy + 'static) {
    use_while(active, move || Timeout::new(delay_ms, untracked(on_time)));
}

fn untracked(callback: impl Fn() + 'static) -> Box<dyn Fn()> {
    Box::new(move || untrack(&callback))
}

/// The player's calendar date, which follows midnight and changes of the clock.
pub fn use_today() -> RwSignal<Date> {
    let today = RwSignal::new(device::today());
    let check = move || set_if_changed(today, device::today());
    use_interval(true.into(), CALENDAR_CHECK_MS, check);
    use_listener(&dom::window(), "focus", move |_: &web_sys::Event| check());
    today
}
