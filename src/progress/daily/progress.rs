//! Where a player is in the Daily. It is worked out from the save, so it survives a reload, follows
//! other tabs, and is not moved by midnight.

use super::LEGS;
use crate::engine::Date;
use crate::save::Save;

/// The date whose Daily is next to play: yesterday, if that was begun and not finished and today's
/// has not been begun.
pub fn day_in_play(save: &Save, today: Date) -> Date {
    let unfinished = save.unfinished_runs();
    let is_begun = |date| {
        save.daily(date).iter().any(Option::is_some)
            || unfinished
                .iter()
                .any(|run| run.date == date && run.daily_leg.is_some())
    };
    let yesterday = today.previous();
    let goes_on = is_begun(yesterday) && Step::next_on(yesterday, save).leg.is_some();
    if goes_on && !is_begun(today) {
        yesterday
    } else {
        today
    }
}

/// What the Daily's page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub date: Date,
    /// The game to play, or `None` for the day's result.
    pub leg: Option<usize>,
    pub is_practice: bool,
}

impl Step {
    /// Where a visit begins. A date that was `asked` for is practice, unless it is today.
    pub fn first(save: &Save, today: Date, asked: Option<Date>) -> Step {
        match asked {
            Some(date) if date < today => Step::practice(date),
            Some(_) => Step::next_on(today, save),
            None => Step::next_on(day_in_play(save, today), save),
        }
    }

    pub fn practice(date: Date) -> Step {
        Step {
            date,
            leg: Some(0),
            is_practice: true,
        }
    }

    /// The step after a leg's Game Over.
    pub fn next(self, save: &Save) -> Step {
        if !self.is_practice {
            return Step::next_on(self.date, save);
        }
        let leg = self.leg.map(|leg| leg + 1).filter(|&leg| leg < LEGS.len());
        Step {
            leg,
            is_practice: leg.is_some(),
            ..self
        }
    }

    /// Where a page that is not in mid-run goes when another tab has played.
    pub fn following(self, save: &Save) -> Step {
        if self.is_practice || self.leg.is_none() {
            self
        } else {
            Step::next_on(self.date, save)
        }
    }

    fn next_on(date: Date, save: &Save) -> Step {
        Step {
            date,
            leg: save.daily(date).iter().position(Option::is_none),
            is_practice: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Speed;
    use crate::progress::daily::Leg;
    use crate::testing::MemoryStore;

    fn day(day: u32) -> Date {
        Date::new(2031, 3, day).unwrap()
    }

    fn play(save: &mut Save, date: Date, leg: usize) {
        let speed = Speed::Normal;
        save.add_daily_leg(date, leg, Leg { score: 1, speed });
    }

    fn opens_on(save: &Save, today: u32) -> (Date, Option<usize>) {
        let step = Step::first(save, day(today), None);
        (step.date, step.leg)
    }

    #[test]
    fn a_daily_begun_before_midnight_goes_on_after_it_and_keeps_the_streak() {
        let mut save = MemoryStore::default().tab();
        assert_eq!(opens_on(&save, 15), (day(15), Some(0)));
        (0..2).for_each(|leg| play(&mut save, day(14), leg));
        assert_eq!(opens_on(&save, 15), (day(14), Some(2)));
        assert_eq!(
            opens_on(&save, 16),
            (day(16), Some(0)),
            "but only for a day"
        );
        play(&mut save, day(14), 2);
        assert_eq!(opens_on(&save, 15), (day(15), Some(0)));
        assert_eq!(save.streak(day(15)), 1);
    }

    #[test]
    fn beginning_todays_leaves_yesterdays_behind() {
        let mut save = MemoryStore::default().tab();
        play(&mut save, day(14), 0);
        assert_eq!(
            Step::first(&save, day(15), Some(day(15))),
            Step::next_on(day(15), &save)
        );
        play(&mut save, day(15), 0);
        assert_eq!(opens_on(&save, 15), (day(15), Some(1)));
    }

    #[test]
    fn a_second_tab_follows_the_first_unless_it_is_practising() {
        let mut save = MemoryStore::default().tab();
        let (counted, practice) = (Step::first(&save, day(14), None), Step::practice(day(14)));
        play(&mut save, day(14), 0);
        assert_eq!(counted.following(&save).leg, Some(1));
        assert_eq!(practice.following(&save), practice);
    }

    #[test]
    fn a_past_day_is_three_legs_of_practice_and_then_its_result() {
        let save = MemoryStore::default().tab();
        let first = Step::first(&save, day(14), Some(day(2)));
        let steps = std::iter::successors(Some(first), |step| Some(step.next(&save)));
        assert_eq!(
            Vec::from_iter(steps.take(4).map(|step| (step.leg, step.is_practice))),
            [
                (Some(0), true),
                (Some(1), true),
                (Some(2), true),
                (None, false)
            ]
        );
    }
}
