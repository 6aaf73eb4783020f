//! What a player has achieved: the Daily and the Trail.

pub mod daily;
pub mod trail;
