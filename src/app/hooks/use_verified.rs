use leptos::prelude::*;
use ringtail_arcade::engine::Game;
use ringtail_arcade::link::{Playback, Recording};
use ringtail_arcade::play::TICKS_PER_SLICE;

use super::use_interval;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Verified {
    pub score: i32,
    /// Whether it clears a designed course.
    pub is_cleared: bool,
    /// Of the final state, for comparing one machine's run with another's.
    pub checksum: u32,
}

/// What the replay's inputs give, once all of them have been played. A long run is played in
/// slices, so that the page stays alive.
pub fn use_verified(replay: Recording) -> ReadSignal<Option<Verified>> {
    let playback = StoredValue::new(Playback::of(replay));
    let (verified, set_verified) = signal(None);
    let play_a_slice = move || {
        let mut playback = playback.write_value();
        if playback.seek(u32::MAX, TICKS_PER_SLICE) {
            let world = playback.world();
            set_verified.set(Some(Verified {
                score: world.status().score,
                is_cleared: world.journey().is_some_and(|journey| journey.is_cleared),
                checksum: world.checksum(),
            }));
        }
    };
    play_a_slice();
    use_interval(move || verified.get().is_none(), 0, play_a_slice);
    verified
}
