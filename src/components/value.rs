use leptos::prelude::*;

use super::{beat, live};

/// A labelled number that pops when it changes. Tests find it by `id`.
#[component]
pub fn Value(
    label: &'static str,
    #[prop(into)] id: TextProp,
    #[prop(into)] value: Signal<i32>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let shown = Memo::new(move |last: Option<&(i32, i32)>| match (last, value.get()) {
        (None, value) => (value, 0),
        (Some(&(last, changes)), value) => (value, changes + i32::from(last != value)),
    });
    let number = TextProp::from(move || shown.get().0.to_string());
    let beat = TextProp::from(move || beat(shown.get().1));
    view! {
        <p class=["value ", class].concat()>
            <span>{label}</span>
            " "
            <b data-testid=id data-value=number.clone() data-beat=beat>{live(number.clone())}</b>
        </p>
    }
    .into_any()
}
