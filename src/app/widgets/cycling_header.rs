use std::time::Duration;

use gloo_timers::callback::Interval;
use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::Cycle;

/// A heading whose ending cycles through `items` for ever, with a button that holds it still.
///
/// `examples/widgets/app.rs` shows it in use.
#[component]
pub fn CyclingHeader<T>(
    /// Anything that renders: text, numbers, or functions that return views. It must not be empty.
    items: Vec<T>,
    /// How long each item stays.
    period: Duration,
    #[prop(optional)] node_ref: NodeRef<html::H1>,
    /// The beginning, which never changes.
    children: Children,
) -> impl IntoView
where
    T: IntoView + Clone + Send + Sync + 'static,
{
    let (cycle, set_cycle) = signal(Cycle::new(items));
    let (is_running, set_is_running) = signal(true);
    // The effect keeps the interval that it returns, and drops it when it runs again or is disposed.
    Effect::new(move |_| {
        let advance = move || set_cycle.update(Cycle::advance);
        is_running
            .get()
            .then(|| Interval::new(period.as_millis() as u32, advance))
    });

    // Leptos rebuilds what changes sides, so each ending is a new element and animates in.
    let ending = move || {
        let (turn, item) = cycle.with(|cycle| (cycle.turns(), cycle.current().clone()));
        let span = view! { <span class:arriving={turn > 0}>{item}</span> }.into_any();
        if turn % 2 == 0 {
            Either::Left(span)
        } else {
            Either::Right(span)
        }
    };

    view! {
        <div class="cycling-header">
            <h1 tabindex="-1" node_ref=node_ref>
                {children()} " "
                {ending}
            </h1>
            <button
                type="button"
                class="cycling-header-switch"
                class:still=move || !is_running.get()
                aria-label=move || if is_running.get() { "Headline: pause" } else { "Headline: play" }
                on:click=move |_| set_is_running.update(|is_running| *is_running = !*is_running)
            ></button>
        </div>
    }
}
