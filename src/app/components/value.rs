use leptos::prelude::*;

/// A labelled number that pops when it changes. Tests find it by `id`.
#[component]
pub fn Value(
    label: &'static str,
    #[prop(into)] id: TextProp,
    #[prop(into)] value: Signal<i32>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    // The number, and how often it has changed.
    let shown = Memo::new(move |last: Option<&(i32, u32)>| match (last, value.get()) {
        (None, value) => (value, 0),
        (Some(&(last, changes)), value) => (value, changes + u32::from(last != value)),
    });
    let number = move || shown.get().0.to_string();
    view! {
        <p class=format!("value {class}")>
            <span>{label}</span>
            " "
            <b
                translate="no"
                data-testid=id
                data-value=number
                data-beat=move || beat(shown.get().1)
                prop:textContent=number
            ></b>
        </p>
    }
}

/// The `data-beat` of something that has changed `changes` times. CSS replays an animation only when
/// its name changes, so the beat switches between twins. It is still until the first change.
pub fn beat(changes: u32) -> &'static str {
    match changes {
        0 => "0",
        _ if changes.is_multiple_of(2) => "2",
        _ => "1",
    }
}
