use leptos::prelude::*;
use ringtail_arcade::games::GameKind;
use ringtail_arcade::maker::{Command, Tool};

use super::Maker;
use crate::app::browser::dom;
use crate::app::components::{Choice, Picture};
use crate::app::hooks::use_effect;

/// The row of pictures to pick from.
#[component]
pub fn Palette(maker: Maker, game: GameKind) -> impl IntoView {
    let label = |tool: Tool| {
        let pictures = tool.art().iter().map(|&art| view! { <Picture art /> });
        view! {
            <i data-icon=tool.icon() aria-hidden="true">{pictures.collect_view()}</i>
            <span class="unseen">{tool.title()}</span>
        }
    };
    // The row is made anew after a test, and should be as it was left.
    use_effect(|| dom::scroll_to(".palette label:has(:checked)"));
    view! {
        <Choice
            class="palette"
            legend="Things and tools"
            options=Tool::all(game)
            label
            selected=maker.part(|view| view.tool)
            on_pick=move |tool| maker.send(Command::Pick(tool))
        />
    }
}
