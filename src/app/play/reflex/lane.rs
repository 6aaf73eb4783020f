use std::sync::Arc;

use leptos::prelude::*;
use ringtail_arcade::games::reflex::Rhythm;
use ringtail_arcade::play::{Readout, Ring};

use crate::app::browser::css::number;
use crate::app::components::beat;

/// A designed course's faces, sliding towards a mark. Like the ring, it is a CSS animation that
/// begins anew with each face.
#[component]
pub(super) fn Lane(rhythm: Arc<Rhythm>, readout: Signal<Readout>) -> impl IntoView {
    let notes = rhythm.faces.iter().map(|(face, beats)| {
        view! {
            <i data-kind=face.slug() style=("--beats", beats.len().to_string())>
                <span class="face" data-face=face.slug()></span>
            </i>
        }
    });
    let (notes, pace) = (notes.collect_view(), rhythm.pace.to_string());
    let ring = Memo::new(move |_| readout.read().ring);
    let slide = move |ring: Ring| {
        let (_, beats) = rhythm.faces.get(ring.turn as usize)?;
        Some(format!(
            "--from: {}; --to: {}; --duration: {}ms; --elapsed: {}ms",
            beats.start,
            beats.end,
            number(ring.duration_ms),
            number(ring.elapsed_ms)
        ))
    };
    view! {
        <div class="lane" data-testid="lane" aria-hidden="true" style=("--pace", pace)>
            <div
                class:still=move || ring.get().is_none_or(|ring| ring.pace.is_none())
                data-lap=move || beat(ring.get().map_or(0, |ring| ring.starts))
                style=move || ring.get().and_then(&slide).unwrap_or_default()
            >
                {notes}
                <b data-icon="flag"></b>
            </div>
        </div>
    }
}
