//! What a friend's run on a Daily's course means for the player's own try.

use super::{Day, Leg, day_in_play};
use crate::engine::{Date, Speed};
use crate::games::{Track, daily};
use crate::store::{Batch, Store};

/// The date and leg of `track`, if the player's try at it is still to come. A friend in another
/// time zone may be on tomorrow's.
pub fn try_at_stake(track: &Track, store: &Store, today: Date) -> Option<(Date, usize)> {
    let is_open = |date| date >= today || date == day_in_play(store, today);
    daily::leg_of(track.id().course, today)
        .filter(|&(date, leg)| is_open(date) && Day::of(store, date).leg(leg).is_none())
}

/// Watching shows the course, so the try scores nothing and any run after it is practice. The leg
/// still counts as played, which keeps the streak.
pub fn give_up_try(store: &Store, date: Date, leg: usize) {
    let nothing = Leg {
        score: 0,
        speed: Speed::Normal,
        finished_ms: store.platform().unix_ms(),
    };
    let mut batch = Batch::default();
    (Day::new(date).with_leg(leg, nothing)).add_to(Day::of(store, date), &mut batch);
    store.write(batch);
}
