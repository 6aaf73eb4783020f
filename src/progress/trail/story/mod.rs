//! The Trail's story, in short scenes without words, and which of them is due.

mod actor;
mod scripts;

pub use actor::Move;

use super::{Access, Progress, STOPS, Stop};
use crate::engine::course::Land;
use crate::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Story {
    /// In the hills, that is the theft.
    Arrival(Land),
    AfterShowdown(Land),
}

impl Story {
    /// In the order of telling.
    fn all() -> impl Iterator<Item = Story> {
        (Land::ALL.into_iter()).flat_map(|land| [Story::Arrival(land), Story::AfterShowdown(land)])
    }

    /// What the map has yet to tell. A player who is far ahead of the story gets only its latest turn.
    pub fn due(progress: &Progress, settings: &Settings) -> Vec<Story> {
        let is_told = |story: &Story| settings.lessons_learnt.contains(&story.key());
        let reached = Vec::from_iter(Story::all().filter(|story| story.is_reached(progress)));
        let turn = match reached[..] {
            [.., Story::AfterShowdown(_), Story::Arrival(_)] => 2,
            _ => 1,
        };
        let latest = reached[reached.len() - turn..].iter().copied();
        latest.filter(|story| !is_told(story)).collect()
    }

    pub fn mark_told(self, settings: &mut Settings) {
        settings.lessons_learnt.insert(self.key());
    }

    pub fn land(self) -> Land {
        let (Story::Arrival(land) | Story::AfterShowdown(land)) = self;
        land
    }

    /// Whether the way into `land` opens only after this. The first land is open from the start.
    pub fn leads_to(self, land: Land) -> bool {
        land != Land::ALL[0] && self.land() <= land
    }

    /// What happens, for screen readers.
    pub fn description(self) -> &'static str {
        match self {
            Story::Arrival(Land::Hills) => {
                "While the raccoon dozes, the magpie flies off with its hoard."
            }
            Story::AfterShowdown(Land::Hills) => {
                "The raccoon catches only tail feathers. The magpie flees."
            }
            Story::Arrival(Land::Town) => "The raccoon follows dropped coins into town.",
            Story::AfterShowdown(Land::Town) => "The magpie drops the hoard, and snatches it back.",
            Story::Arrival(Land::Peaks) => {
                "The raccoon shivers in the snow, and takes off after the magpie."
            }
            Story::AfterShowdown(Land::Peaks) => {
                "The raccoon wins its hoard back, and tosses the magpie a coin."
            }
        }
    }

    fn key(self) -> String {
        match self {
            Story::Arrival(land) => format!("story/{}", land.slug()),
            Story::AfterShowdown(land) => format!("story/{}-showdown", land.slug()),
        }
    }

    fn is_reached(self, progress: &Progress) -> bool {
        let is_won = |stop: &Stop| {
            stop.land == self.land()
                && stop.is_showdown()
                && progress.access(stop) == Access::Cleared
        };
        progress.has_reached(self.land())
            && match self {
                Story::Arrival(_) => true,
                // A showdown that was won from a friend's link waits until the player gets there.
                Story::AfterShowdown(_) => {
                    STOPS.iter().any(|it| is_won(it) && progress.has_passed(it))
                }
            }
    }
}

#[cfg(test)]
mod tests {
    use super::Story::*;
    use super::*;
    use crate::engine::course::Land::*;
    use crate::progress::Attainment::{self, Cleared, Skipped};
    use crate::scene::Sheet;

    fn due(states: &[(usize, Attainment)], told: &[Story]) -> Vec<Story> {
        let mut settings = Settings::default();
        told.iter().for_each(|story| story.mark_told(&mut settings));
        Story::due(&Progress::with(states), &settings)
    }

    fn cleared(count: usize) -> Vec<(usize, Attainment)> {
        Vec::from_iter((0..count).map(|place| (place, Cleared)))
    }

    #[test]
    fn each_scene_is_told_once_and_in_order_along_the_trail() {
        let mut told = Vec::new();
        for count in 0..=STOPS.len() {
            let new = due(&cleared(count), &told);
            assert_eq!(new.is_empty(), count % 8 != 0, "{count}");
            told.extend(new);
        }
        assert_eq!(told, Vec::from_iter(Story::all()));
    }

    #[test]
    fn a_player_who_is_far_ahead_sees_only_the_latest_turn() {
        assert_eq!(
            due(&cleared(20), &[]),
            [AfterShowdown(Town), Arrival(Peaks)]
        );
        assert_eq!(due(&cleared(24), &[]), [AfterShowdown(Peaks)]);
    }

    #[test]
    fn a_showdown_that_is_skipped_or_won_out_of_turn_has_no_scene() {
        let skipped = [cleared(7), vec![(7, Skipped)]].concat();
        assert_eq!(due(&skipped, &[Arrival(Hills)]), [Arrival(Town)]);
        assert_eq!(due(&[(7, Cleared), (23, Cleared)], &[]), [Arrival(Hills)]);
    }

    #[test]
    fn every_scene_is_short_and_its_still_picture_has_one_raccoon_in_view() {
        for story in Story::all() {
            let script = story.script();
            assert!((3000..=6500).contains(&script.ms()), "{story:?}");
            let is_seen =
                |it: &&Move| it.art.sheet == Sheet::RACCOON && (0..640).contains(&it.to.0);
            assert_eq!(script.still().filter(is_seen).count(), 1, "{story:?}");
        }
    }
}
