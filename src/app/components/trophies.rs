use leptos::prelude::*;
use leptos_router::components::A;
use ringtail_arcade::friends::{Trophy, ordinal};

use super::{Card, CupPicture, For, Show};
use crate::app::browser::paths;

/// Nothing, until there is one.
#[component]
pub fn Trophies(trophies: Memo<Vec<Trophy>>) -> impl IntoView {
    view! {
        <Show when=move || !trophies.read().is_empty()>
            <Card title="Trophies">
                <ul class="trophies">
                    <For each=move || trophies.get() key=|it| (it.cup, it.season, it.place, it.players) let:trophy>
                        <Shelved trophy />
                    </For>
                </ul>
            </Card>
        </Show>
    }
}

#[component]
fn Shelved(trophy: Trophy) -> impl IntoView {
    let place = match trophy.place {
        1 => "Champion".into(),
        place => format!("{} of {}", ordinal(place), trophy.players),
    };
    view! {
        <li data-testid="trophy" data-place=trophy.place>
            <A href=paths::season_path(trophy.cup, trophy.season.last)>
                <CupPicture place=trophy.place />
                <b>{place}</b>
                <bdi translate="no">{trophy.name}</bdi>
                <small><bdi translate="no">{trophy.group}</bdi> " · " {trophy.season.first.title()}</small>
            </A>
        </li>
    }
}
