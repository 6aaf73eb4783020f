use leptos::prelude::*;
use ringtail_arcade::friends::{Board, Topic};

use crate::app::browser::paths;
use crate::app::components::{Link, Show};
use crate::app::context::{use_held, use_store};

/// The way to `topic`'s board, if it has one.
#[component]
pub fn BoardLink(
    topic: Topic,
    class: &'static str,
    /// The board is being stored. Showing the link only afterwards would move its neighbours.
    #[prop(optional)]
    is_on_its_way: bool,
) -> impl IntoView {
    let store = use_store();
    use_held(move || vec![Board::range(topic)]);
    view! {
        <Show when=move || is_on_its_way || !Board::list(&store.get(), &Board::range(topic)).is_empty()>
            <Link class icon="friends" label="Board" href=paths::board_path(topic) />
        </Show>
    }
}
