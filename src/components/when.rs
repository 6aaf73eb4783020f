//! Parts of a page that come and go. Each closure type in a view brings its own rendering code, so
//! these two take theirs boxed and are compiled once.

use leptos::either::Either;
use leptos::prelude::*;

/// Shows what `view` makes, and makes it anew when a signal that it read changes.
pub fn anew(view: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn boxed(view: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        // Leptos patches a view in place if the next has the same type. Changing sides prevents
        // that, so that no element carries its focus, scroll or animation into another screen.
        let mut is_left = false;
        let either = move || {
            is_left = !is_left;
            if is_left {
                Either::Left(view())
            } else {
                Either::Right(view())
            }
        };
        either.into_any()
    }
    boxed(Box::new(view))
}

/// Shows its children while `is` holds.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let is = Memo::new(move |_| is.get());
    anew(move || {
        if is.get() {
            untrack(&*children)
        } else {
            ().into_any()
        }
    })
}
