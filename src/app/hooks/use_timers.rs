//! Timers that run only while a condition holds.

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;

use super::use_effect;

/// Calls `on_tick` every `period_ms`, while `active`.
pub fn use_interval(
    active: impl Fn() -> bool + Send + Sync + 'static,
    period_ms: u32,
    on_tick: impl Fn() + Copy + 'static,
) {
    let active = Memo::new(move |_| active());
    let interval = StoredValue::new_local(None);
    use_effect(move || interval.set_value(active.get().then(|| Interval::new(period_ms, on_tick))));
}

/// Calls `on_time` once `active` has held for `delay_ms`.
pub fn use_timeout(
    active: impl Fn() -> bool + Send + Sync + 'static,
    delay_ms: u32,
    on_time: impl Fn() + Copy + 'static,
) {
    let active = Memo::new(move |_| active());
    let timeout = StoredValue::new_local(None);
    use_effect(move || timeout.set_value(active.get().then(|| Timeout::new(delay_ms, on_time))));
}

#[expect(dead_code, reason = "an example")]
fn example(is_copied: RwSignal<bool>, seconds: RwSignal<u32>) {
    use_interval(
        move || seconds.get() < 60,
        1000,
        move || *seconds.write() += 1,
    );
    use_timeout(move || is_copied.get(), 2500, move || is_copied.set(false));
}
