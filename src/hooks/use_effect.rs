//! The small pieces that the other hooks are built from.

use std::any::Any;

use leptos::prelude::*;

/// Runs `effect` after the next render, and again whenever a signal that it read changes.
///
/// `Effect::new` is compiled afresh for each closure type. Boxing makes that once for the whole app.
pub fn use_effect(effect: impl Fn() + 'static) {
    fn boxed(effect: Box<dyn Fn()>) {
        Effect::new(effect);
    }
    boxed(Box::new(effect));
}

/// Drops `guard` when the calling component goes.
pub fn keep_until_cleanup(guard: impl Any) {
    StoredValue::new_local(Some(Box::new(guard) as Box<dyn Any>));
}

/// Holds what `acquire` returns for as long as `active` is true.
pub fn use_while<G: Any>(active: Signal<bool>, acquire: impl Fn() -> G + 'static) {
    fn follow(active: Signal<bool>, acquire: &dyn Fn() -> Box<dyn Any>, held: Held) {
        if !active.get() {
            held.set_value(None);
        } else if held.read_value().is_none() {
            held.set_value(Some(acquire()));
        }
    }
    type Held = StoredValue<Option<Box<dyn Any>>, LocalStorage>;
    let held: Held = StoredValue::new_local(None);
    use_effect(move || follow(active, &|| Box::new(acquire()), held));
}

/// `set` wakes every reader even for an equal value, which a frame loop cannot afford.
pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
