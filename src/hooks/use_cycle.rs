//! A [`Cycle`] that turns by itself.

use leptos::prelude::*;
use ringtail_arcade::game::Cycle;

use super::use_interval;

/// Moves to the next of `items` every `period_ms`, while `running`.
pub fn use_cycle<T: Send + Sync + 'static>(
    items: Vec<T>,
    period_ms: u32,
    running: Signal<bool>,
) -> ReadSignal<Cycle<T>> {
    let (cycle, set_cycle) = signal(Cycle::new(items));
    use_interval(running, period_ms, move || set_cycle.write().advance());
    cycle
}
