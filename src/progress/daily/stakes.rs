//! What a friend's run on a Daily's course means for the player's own try.

use super::{Day, day_in_play};
use crate::engine::Date;
use crate::games::{Track, daily};
use crate::store::Store;

/// The date and leg of `track`, if the player's try at it is still to come. A friend in another
/// time zone may be on tomorrow's.
pub fn try_at_stake(track: &Track, store: &Store, today: Date) -> Option<(Date, usize)> {
    let is_open = |date| date >= today || date == day_in_play(store, today);
    daily::leg_of(track.id().course, today)
        .filter(|&(date, leg)| is_open(date) && Day::of(store, date).leg(leg).is_none())
}
