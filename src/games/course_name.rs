//! A name for each seed, so that friends can say which course they mean.

use crate::engine::Checksum;

// Weather, light and materials before places: no word is about a person or a body, so no pair can
// be an insult. Players quote these names, so the lists never change.
const FIRST: [&str; 64] = [
    "Amber", "Aspen", "Autumn", "Bamboo", "Birch", "Breezy", "Bright", "Calm", "Cedar", "Cloudy",
    "Clover", "Cobalt", "Comet", "Copper", "Coral", "Cosy", "Crystal", "Dawn", "Echo", "Elm",
    "Ember", "Fern", "Firefly", "Foggy", "Frosty", "Gentle", "Granite", "Hazel", "Indigo", "Ivy",
    "Jade", "Juniper", "Lantern", "Lemon", "Lilac", "Linen", "Lunar", "Mango", "Maple", "Marble",
    "Mellow", "Mint", "Misty", "Mossy", "Nutmeg", "Ocean", "Olive", "Opal", "Paper", "Pebble",
    "Pine", "Poppy", "Quiet", "Rainy", "Robin", "Saffron", "Silver", "Snowy", "Solar", "Starry",
    "Sunny", "Thunder", "Tulip", "Willow",
];
const SECOND: [&str; 64] = [
    "Acre", "Arch", "Atoll", "Avenue", "Barn", "Bay", "Bridge", "Brook", "Cabin", "Canyon", "Cape",
    "Castle", "Cliff", "Coast", "Cove", "Creek", "Crest", "Dale", "Delta", "Dune", "Falls", "Farm",
    "Ferry", "Field", "Fjord", "Forest", "Fort", "Garden", "Gate", "Glade", "Glen", "Grove",
    "Harbour", "Haven", "Heath", "Hill", "Island", "Lagoon", "Lake", "Lane", "Lodge", "Market",
    "Marsh", "Meadow", "Mesa", "Mill", "Oasis", "Orchard", "Park", "Pier", "Plaza", "Pond",
    "Prairie", "Reef", "Ridge", "River", "Road", "Shore", "Square", "Summit", "Tower", "Tundra",
    "Valley", "Wharf",
];

/// Two words, such as `Maple Cove`. There are 4,096 names, so two courses may share one.
pub fn course_name(seed: u64) -> String {
    let mut checksum = Checksum::default();
    checksum.add(&[seed as i32, (seed >> 32) as i32]);
    // The checksum's low bits depend only on the low bits of each byte.
    let index = (checksum.value() >> 16 ^ checksum.value()) as usize;
    let (first, second) = (index % FIRST.len(), index / FIRST.len() % SECOND.len());
    format!("{} {}", FIRST[first], SECOND[second])
}

/// It fits in 32 bits, which keeps links short.
pub(crate) fn seed_of_word(word: &str) -> u64 {
    let mut checksum = Checksum::default();
    checksum.add(&Vec::from_iter(word.chars().map(|letter| letter as i32)));
    checksum.value().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn names_are_pinned() {
        assert_eq!(
            [0, 7, u64::MAX].map(course_name),
            ["Birch Marsh", "Willow Glen", "Poppy Garden"]
        );
    }

    #[test]
    fn every_name_is_short_and_in_use() {
        let names: BTreeSet<_> = (0..60_000).map(course_name).collect();
        assert_eq!(names.len(), 4096);
        assert!(names.iter().all(|name| name.len() <= 15));
    }
}
