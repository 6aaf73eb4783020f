use leptos::prelude::*;
use ringtail_arcade::games::{Playback, Recording, VerifiedRun};
use ringtail_arcade::play::TICKS_PER_SLICE;

use super::use_interval;

/// `runs`, once all of them have been played. A long one is played in slices, so that the page stays
/// alive.
pub fn use_verified(runs: Vec<Recording>) -> ReadSignal<Option<Vec<VerifiedRun>>> {
    let playbacks = StoredValue::new(Vec::from_iter(runs.into_iter().map(Playback::new)));
    let (verified, set_verified) = signal(None);
    let play_a_slice = move || {
        let mut playbacks = playbacks.write_value();
        let results = playbacks
            .iter_mut()
            .map(|playback| playback.verify(TICKS_PER_SLICE));
        if let Some(all) = results.collect() {
            set_verified.set(Some(all));
        }
    };
    play_a_slice();
    use_interval(move || verified.read().is_none(), 0, play_a_slice);
    verified
}
