use std::time::Duration;

use leptos::html;
use leptos::prelude::*;

use crate::app::widgets::CyclingHeader;

const PERIOD: Duration = Duration::from_millis(2400);
const AUDIENCES: [&str; 5] = [
    "developers",
    "nerds",
    "training your twitch reflex",
    "hand-eye coordination",
    "you",
];

/// The arcade's own cycling header.
#[component]
pub fn Headline(#[prop(optional)] node_ref: NodeRef<html::H1>) -> impl IntoView {
    view! { <CyclingHeader node_ref items=AUDIENCES.to_vec() period=PERIOD>"The best game for"</CyclingHeader> }
}
