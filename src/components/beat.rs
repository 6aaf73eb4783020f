//! CSS replays an animation only when its name changes, so `data-beat` switches between twins.

/// The `data-beat` of something that has changed `changes` times. It is still until the first.
pub fn beat(changes: i32) -> &'static str {
    match changes {
        0 => "0",
        _ if changes % 2 == 0 => "2",
        _ => "1",
    }
}
