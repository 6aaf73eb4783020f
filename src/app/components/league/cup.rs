//! The parts of a cup that several pages show.

use leptos::prelude::*;
use ringtail_arcade::friends::{CupTable, News, Standings};

use super::Tables;
use crate::app::browser::paths;
use crate::app::components::Link;

/// The trophy for a place, from 1.
#[component]
pub fn CupPicture(#[prop(default = 1)] place: usize) -> impl IntoView {
    view! { <i class="cup-picture" style=("--place", place.min(4).to_string())></i> }
}

#[component]
pub fn CupStandings(
    news: Memo<Option<News>>,
    #[prop(default = usize::MAX)] most: usize,
) -> impl IntoView {
    let tables = Memo::new(move |_| {
        let rows = news.read().as_ref().map(|news| news.table.rows.clone());
        Vec::from_iter(rows.filter(|rows| !rows.is_empty()).map(|rows| Standings {
            heading: None,
            rows,
        }))
    });
    view! { <Tables tables most /> }
}

/// The way to whatever the player has yet to play in a cup.
#[component]
pub fn NextStep(table: CupTable, class: &'static str) -> impl IntoView {
    let id = table.cup.id();
    let (label, href) = match table.next_round() {
        Some(round) => (
            format!("Play round {}", round + 1),
            paths::round_path(id, round),
        ),
        None if table.awaits_daily() => ("Play today’s Daily".into(), paths::cup_daily_path(id)),
        None => return None,
    };
    Some(view! { <Link class icon="play" label href /> })
}
