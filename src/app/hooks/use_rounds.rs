use leptos::prelude::*;
use ringtail_arcade::friends::{ROUNDS, Round};
use ringtail_arcade::games::Recording;

use super::use_verified;

/// The courses of the runs whose `codes` are parted by commas, once those have been played.
pub fn use_rounds(codes: &str) -> Memo<Option<Vec<Round>>> {
    let runs = codes.split(',').take(*ROUNDS.end());
    let runs = use_verified(
        runs.filter_map(|code| Recording::decode(code).ok())
            .collect(),
    );
    Memo::new(move |_| runs.read().as_deref().map(Round::of_each))
}
