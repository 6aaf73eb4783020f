use leptos::prelude::*;
use ringtail_arcade::game::reflex::{Length, Order, ReflexMode};

use super::{Choice, When};

const EXPLANATIONS: [&str; 3] = [
    "Win +1, lose −5. Stop when you like.",
    "Green +1, grey −2, until you hit red.",
    "The same colours, for a set number of buttons.",
];

#[component]
pub fn ModePicker(
    #[prop(into)] mode: Signal<ReflexMode>,
    #[prop(into)] on_pick: Callback<(ReflexMode,)>,
) -> impl IntoView {
    // Kept here, so that passing through a mode without them does not forget them.
    let first = mode.get_untracked();
    let length = RwSignal::new(first.length().unwrap_or_default() as usize);
    let order = RwSignal::new(first.order().unwrap_or_default() as usize);
    let modes = move || ReflexMode::all(Length::ALL[length.get()], Order::ALL[order.get()]);
    let kind = Signal::derive(move || {
        modes()
            .iter()
            .position(|other| other.names() == mode.get().names())
            .unwrap_or(0)
    });
    let pick = move |kind: usize| on_pick.run((modes()[kind],));
    let setter = move |option: RwSignal<usize>| {
        move |index| {
            option.set(index);
            pick(kind.get());
        }
    };

    let explained = |(mode, line): (ReflexMode, &'static str)| {
        view! { <b>{mode.names().1}</b> " " <small>{line}</small> }.into_any()
    };
    let kinds = Vec::from_iter(untrack(modes).into_iter().zip(EXPLANATIONS).map(explained));
    let lengths = || {
        Length::ALL
            .map(|it| format!("{} {}", it.names().1, it.buttons()).into_any())
            .into()
    };
    let orders = || Order::ALL.map(|it| it.names().1.into_any()).into();
    view! {
        <Choice class="modes" legend="Mode" options=kinds selected=kind on_pick=pick />
        <div class="mode-options">
            <When is=Signal::derive(move || mode.get().length().is_some())>
                <Choice legend="Length" options=lengths() selected=length on_pick=setter(length) />
            </When>
            <When is=Signal::derive(move || mode.get().order().is_some())>
                <Choice legend="Order" options=orders() selected=order on_pick=setter(order) />
            </When>
        </div>
    }
    .into_any()
}
