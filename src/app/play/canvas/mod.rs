//! The interface of any game on a canvas.

mod hud;
mod touch_controls;

pub(super) use touch_controls::{Pad, TouchControls};

use leptos::prelude::*;
use ringtail_arcade::games::Decor;
use ringtail_arcade::play::Readout;

use crate::app::components::{ArcadeCanvas, For};
use crate::app::context::use_store;
use crate::app::hooks::{StageHandle, use_effect};
use hud::Hud;

/// The stage with the HUD over it. `children` begin the HUD's line.
#[component]
pub(super) fn CanvasBoard(
    decor: Decor,
    readout: Signal<Readout>,
    stage: StageHandle,
    children: Children,
) -> impl IntoView {
    let outfit = use_store().outfit;
    use_effect(move || stage.set_wake(outfit.get().wake));
    view! {
        // Another look is other pictures, and so another canvas.
        <For each=move || [outfit.get().look] key=|look| *look let:look>
            <ArcadeCanvas decor look stage />
        </For>
        <Hud game=decor.game readout>{children()}</Hud>
    }
}
