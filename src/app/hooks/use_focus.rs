use leptos::html::ElementType;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::use_effect;

/// Focuses `target` each time `active` becomes true, or as soon after as `target` exists.
pub fn use_focus<E>(active: impl Into<Signal<bool>>, target: NodeRef<E>)
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    let active = active.into();
    let is_due = Memo::new(move |_| active.get() && target.get().is_some());
    use_effect(move || {
        if is_due.get() {
            // Queued behind the renders that the same change has set off.
            spawn_local(async move { focus(target) });
        }
    });
}

/// Focuses `target` now, if it is still there.
pub fn focus<E>(target: NodeRef<E>)
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    if let Some(element) = target.try_get_untracked().flatten() {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

#[expect(dead_code, reason = "an example")]
fn example(is_paused: Signal<bool>) -> impl IntoView {
    let resume = NodeRef::new();
    use_focus(is_paused, resume);
    view! { <button node_ref=resume>"Resume"</button> }
}
