use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::scene::Art;

use crate::app::browser::pictures;
use crate::app::context::use_store;
use crate::app::hooks::use_effect;

/// One cell of a sprite sheet, as decoration beside words that say the same.
#[component]
pub fn Picture(
    art: Art,
    /// The raccoon's, if not the one that the player has chosen.
    #[prop(optional)]
    look: Option<u8>,
    /// A class for the root of the sheet's SVG, in place of a look.
    #[prop(default = None)]
    variant: Option<&'static str>,
) -> impl IntoView {
    let outfit = use_store().outfit;
    let file = Memo::new(move |_| match variant {
        Some(class) => format!("{}#{class}", art.sheet.address(0)),
        None => art.sheet.address(look.unwrap_or_else(|| outfit.get().look)),
    });
    let address = RwSignal::new(None);
    use_effect(move || {
        let wanted = file.get();
        spawn_local(async move {
            let found = pictures::locate(&wanted).await;
            if file.try_get_untracked() == Some(wanted) {
                address.set(Some(found));
            }
        });
    });
    let layout = art.sheet.layout();
    let (column, row) = art.column_and_row();
    view! {
        <span
            class="picture"
            style:background-image=move || address.get().map(|address| format!("url(\"{address}\")"))
            style:aspect-ratio=format!("{}/{}", layout.cell_width, layout.cell_height)
            style=("--columns", layout.columns.to_string())
            style=("--rows", layout.rows.to_string())
            style=("--column", column.to_string())
            style=("--row", row.to_string())
        ></span>
    }
}
