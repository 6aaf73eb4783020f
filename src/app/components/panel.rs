use leptos::context::Provider;
use leptos::html;
use leptos::prelude::*;

use super::Show;
use crate::app::hooks::{use_effect, use_focus, use_timeout};

/// A closed panel fades for this long, so that its button's flash is seen.
const FADE_MS: u32 = 300;

#[derive(Clone, Copy)]
struct PanelOpen(Memo<bool>);

/// False inside a panel that is fading away. It should then do nothing, and claim nothing.
pub fn use_panel_open() -> Signal<bool> {
    use_context().map_or(true.into(), |PanelOpen(open)| open.into())
}

/// A card over the game. When it opens, focus goes to the button `focus`, or else to the card.
#[component]
pub fn Panel(
    open: impl Fn() -> bool + Send + Sync + 'static,
    class: &'static str,
    label: &'static str,
    #[prop(optional)] focus: Option<NodeRef<html::Button>>,
    children: ChildrenFn,
) -> impl IntoView {
    let open = Memo::new(move |_| open());
    let was_open = RwSignal::new(false);
    use_effect(move || {
        if open.get() {
            was_open.set(true);
        }
    });
    use_timeout(
        move || !open.get() && was_open.get(),
        FADE_MS,
        move || was_open.set(false),
    );
    let card = NodeRef::<html::Section>::new();
    match focus {
        Some(button) => use_focus(open, button),
        None => use_focus(open, card),
    }

    let children = StoredValue::new(children);
    view! {
        <Show when=move || open.get() || was_open.get()>
            <div
                class=format!("panel-layer {class}")
                inert=move || !open.get()
                aria-hidden=move || (!open.get()).to_string()
            >
                <section class="panel" aria-label=label tabindex="-1" node_ref=card>
                    <Provider value=PanelOpen(open)>{children.read_value()()}</Provider>
                </section>
            </div>
        </Show>
    }
}
