use leptos::prelude::*;

use super::When;
use crate::hooks::{use_effect, use_focus, use_timeout};

/// A closed panel fades for this long, so that its button's flash is seen.
const FADE_MS: u32 = 300;

#[derive(Clone, Copy)]
struct PanelOpen(Signal<bool>);

/// False inside a panel that is fading away. It should then do nothing, and claim nothing.
pub(super) fn use_panel_open() -> Signal<bool> {
    use_context().map_or(true.into(), |PanelOpen(open)| open)
}

/// A card over the game. When it opens, focus goes to what `focus` selects.
#[component]
pub fn Panel(
    #[prop(into)] open: Signal<bool>,
    class: &'static str,
    label: &'static str,
    focus: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let was_open = RwSignal::new(false);
    use_effect(move || {
        if open.get() {
            was_open.set(true);
        }
    });
    let is_closed = Signal::derive(move || !open.get());
    let is_fading = Signal::derive(move || is_closed.get() && was_open.get());
    use_timeout(is_fading, FADE_MS, move || was_open.set(false));

    let card = move || {
        provide_context(PanelOpen(open));
        use_focus(open, focus);
        let hidden = TextProp::from(move || is_closed.get().to_string());
        view! {
            <div class=["panel-layer ", class].concat() inert=is_closed aria-hidden=hidden>
                <section class="panel" aria-label=label tabindex="-1">{children()}</section>
            </div>
        }
    };
    view! { <When is=Signal::derive(move || open.get() || was_open.get())>{card()}</When> }
        .into_any()
}
