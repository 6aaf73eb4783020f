//! What a friend's run on a Daily's course means for the player's own try.

use super::{Leg, day_in_play, leg_of};
use crate::engine::Date;
use crate::games::Setup;
use crate::save::Save;

/// The date and leg of `setup`, if the player's try at it is still to come. A friend in another
/// time zone may be on tomorrow's.
pub fn try_at_stake(setup: Setup, save: &Save, today: Date) -> Option<(Date, usize)> {
    let is_open = |date| date >= today || date == day_in_play(save, today);
    leg_of(setup, today).filter(|&(date, leg)| is_open(date) && save.daily(date)[leg].is_none())
}

/// Watching shows the course, so the try scores nothing and any run after it is practice. The leg
/// still counts as played, which keeps the streak.
pub fn give_up_try(save: &mut Save, date: Date, leg: usize) {
    save.add_daily_leg(
        date,
        leg,
        Leg {
            score: 0,
            speed: Default::default(),
        },
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::daily::{LEGS, seed};
    use crate::testing::MemoryStore;

    #[test]
    fn a_try_is_at_stake_while_its_day_is_open_and_it_has_not_been_used() {
        let today = Date::new(2026, 12, 25).unwrap();
        let at_stake = |save: &Save| {
            [today.previous(), today, today.next()].map(|date| {
                try_at_stake(Setup::new(LEGS[1], seed(date, 1)), save, today) == Some((date, 1))
            })
        };
        let mut save = MemoryStore::default().tab();
        assert_eq!(at_stake(&save), [false, true, true]);
        give_up_try(&mut save, today.previous(), 0);
        assert_eq!(at_stake(&save), [true, true, true]);
        give_up_try(&mut save, today, 1);
        assert_eq!(at_stake(&save), [false, false, true]);
    }
}
