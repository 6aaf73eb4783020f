use leptos::prelude::*;
use ringtail_arcade::games::reflex::{Length, Order, ReflexMode};

use crate::app::components::{Choice, Show};

#[component]
pub fn ModePicker(
    #[prop(into)] mode: Signal<ReflexMode>,
    #[prop(into)] on_pick: Callback<ReflexMode>,
) -> impl IntoView {
    // Passing through a mode that has no length, or no order, does not forget them.
    let length = Memo::new(move |last: Option<&Length>| {
        mode.get().length().or(last.copied()).unwrap_or_default()
    });
    let order = Memo::new(move |last: Option<&Order>| {
        mode.get().order().or(last.copied()).unwrap_or_default()
    });
    // A kind is a mode's place in `ReflexMode::all`.
    let kind = Memo::new(move |_| {
        let modes = ReflexMode::all(length.get(), order.get());
        modes
            .iter()
            .position(|&other| other == mode.get())
            .unwrap_or(0)
    });
    let pick = move |kind: usize, length, order| on_pick.run(ReflexMode::all(length, order)[kind]);
    let titles = ReflexMode::all(Length::default(), Order::default()).map(|mode| mode.names().1);
    view! {
        <Choice
            class="modes"
            legend="Mode"
            options=Vec::from_iter(0..titles.len())
            label=move |kind: usize| view! { <b>{titles[kind]}</b> }
            selected=kind
            on_pick=move |kind| pick(kind, length.get(), order.get())
        />
        <div class="mode-options">
            <Show when=move || mode.get().length().is_some()>
                <Choice
                    legend="Length"
                    options=Length::ALL.to_vec()
                    label=|length: Length| format!("{} {}", length.names().1, length.buttons())
                    selected=length
                    on_pick=move |length| pick(kind.get(), length, order.get())
                />
            </Show>
            <Show when=move || mode.get().order().is_some()>
                <Choice
                    legend="Order"
                    options=Order::ALL.to_vec()
                    label=|order: Order| order.names().1
                    selected=order
                    on_pick=move |order| pick(kind.get(), length.get(), order)
                />
            </Show>
        </div>
    }
}
