//! Finds what a replay really scores, without freezing the page.

use leptos::prelude::*;
use ringtail_arcade::game::Game;
use ringtail_arcade::replay::{Playback, Replay};

use super::use_interval;

/// Three minutes of play. Longer runs take several slices, with the page alive in between.
pub(super) const TICKS_PER_SLICE: u32 = ringtail_arcade::game::units::seconds(180);

/// The score that the replay's inputs give, once all of them have been played.
pub fn use_verified(replay: Replay) -> RwSignal<Option<i32>> {
    let playback = StoredValue::new(Playback::new(replay));
    let score = RwSignal::new(None);
    let play_a_slice = move || {
        let mut playback = playback.write_value();
        if playback.seek(u32::MAX, TICKS_PER_SLICE) {
            score.set(Some(playback.world().status().score));
        }
    };
    play_a_slice();
    use_interval(
        Signal::derive(move || score.get().is_none()),
        0,
        play_a_slice,
    );
    score
}
