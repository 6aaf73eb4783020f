//! What medals earn. All of it is cosmetic.

use super::Progress;
use crate::scene::LOOKS;
use crate::settings::Settings;

/// What the raccoon may leave in the air behind it. Players know these as flight trails.
pub const WAKES: [&str; 6] = ["None", "Leaves", "Bubbles", "Sparks", "Snow", "Rainbow"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// A place in [`LOOKS`].
    Look(u8),
    /// A place in [`WAKES`].
    Wake(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unlock {
    /// A medal counts with those below it, so a course gives up to four.
    pub medals: usize,
    pub reward: Reward,
}

const fn at(medals: usize, reward: Reward) -> Unlock {
    Unlock { medals, reward }
}

pub const REWARDS: [Unlock; 10] = [
    at(3, Reward::Look(3)),
    at(7, Reward::Wake(1)),
    at(12, Reward::Look(4)),
    at(18, Reward::Wake(2)),
    at(25, Reward::Look(5)),
    at(33, Reward::Wake(3)),
    at(42, Reward::Look(6)),
    at(52, Reward::Wake(4)),
    at(63, Reward::Wake(5)),
    at(75, Reward::Look(7)),
];

impl Reward {
    pub fn wear(self, settings: &mut Settings) {
        match self {
            Reward::Look(look) => settings.look = look,
            Reward::Wake(wake) => settings.wake = wake,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Reward::Look(look) => LOOKS[usize::from(look)],
            Reward::Wake(wake) => WAKES[usize::from(wake)],
        }
    }

    pub fn title(self) -> String {
        match self {
            Reward::Look(_) => format!("{} look", self.name()),
            Reward::Wake(_) => format!("{} trail", self.name()),
        }
    }

    /// How many medals earn it: 0 for a free one.
    pub fn price(self) -> usize {
        let unlock = REWARDS.iter().find(|unlock| unlock.reward == self);
        unlock.map_or(0, |unlock| unlock.medals)
    }
}

/// What the player's raccoon wears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outfit {
    pub look: u8,
    pub wake: u8,
}

impl Outfit {
    /// What has been chosen, as far as it has been earned.
    pub fn of(chosen: &Settings, progress: &Progress) -> Outfit {
        let medals = progress.medals();
        let held = |reward: fn(u8) -> Reward, place: u8, count: usize| {
            let is_held = usize::from(place) < count && reward(place).price() <= medals;
            if is_held { place } else { 0 }
        };
        Outfit {
            look: held(Reward::Look, chosen.look, LOOKS.len()),
            wake: held(Reward::Wake, chosen.wake, WAKES.len()),
        }
    }

    pub fn has(self, reward: Reward) -> bool {
        [Reward::Look(self.look), Reward::Wake(self.wake)].contains(&reward)
    }
}
