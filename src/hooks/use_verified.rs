//! Finds what a replay really scores, without freezing the page.

use leptos::prelude::*;
use ringtail_arcade::game::Game;
use ringtail_arcade::replay::{Playback, Replay};

use super::use_interval;

/// Three minutes of play. Longer runs take several slices, with the page alive in between.
pub(super) const TICKS_PER_SLICE: u32 = ringtail_arcade::game::units::seconds(180);

#[derive(Clone, Copy)]
pub struct Verified {
    pub score: i32,
    /// Of the final state, for comparing one machine's run with another's.
    pub checksum: u32,
}

/// What the replay's inputs give, once all of them have been played.
pub fn use_verified(replay: Replay) -> RwSignal<Option<Verified>> {
    let playback = StoredValue::new(Playback::new(replay));
    let verified = RwSignal::new(None);
    let play_a_slice = move || {
        let mut playback = playback.write_value();
        if playback.seek(u32::MAX, TICKS_PER_SLICE) {
            let world = playback.world();
            verified.set(Some(Verified {
                score: world.status().score,
                checksum: world.checksum(),
            }));
        }
    };
    play_a_slice();
    use_interval(
        Signal::derive(move || verified.get().is_none()),
        0,
        play_a_slice,
    );
    verified
}
