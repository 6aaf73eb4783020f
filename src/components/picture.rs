use leptos::prelude::*;
use ringtail_arcade::scene::Art;

/// One cell of a sprite sheet, as decoration beside words that say the same.
#[component]
pub fn Picture(art: Art, #[prop(optional)] look: u8) -> impl IntoView {
    let layout = art.sheet.layout();
    let (column, row) = art.column_and_row();
    let style = format!(
        "background-image:url({});aspect-ratio:{}/{};--columns:{};--rows:{};--column:{column};--row:{row}",
        art.sheet.address(look),
        layout.cell_width,
        layout.cell_height,
        layout.columns,
        layout.rows,
    );
    view! { <span class="picture" style=style></span> }.into_any()
}
