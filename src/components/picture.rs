use leptos::prelude::*;
use ringtail_arcade::scene::Art;

use super::anew;
use crate::browser::pictures;
use crate::hooks::use_arcade;

/// One cell of a sprite sheet, as decoration beside words that say the same.
#[component]
pub fn Picture(
    art: Art,
    /// The raccoon's, if not the one that the player has chosen.
    #[prop(optional)]
    look: Option<u8>,
) -> impl IntoView {
    let look = look.unwrap_or_else(|| untrack(|| use_arcade().settings().look));
    let layout = art.sheet.layout();
    let (column, row) = art.column_and_row();
    let address = RwSignal::new(String::new());
    let show = move |found: &str| drop(address.try_set(found.into()));
    pictures::locate(&art.sheet.address(look), Box::new(show));
    anew(move || {
        let style = format!(
            "background-image:url(\"{}\");aspect-ratio:{}/{};--columns:{};--rows:{};--column:{column};--row:{row}",
            address.get(),
            layout.cell_width,
            layout.cell_height,
            layout.columns,
            layout.rows,
        );
        view! { <span class="picture" style=style></span> }.into_any()
    })
}
