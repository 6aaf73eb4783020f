//! What can be checked without a browser. The sound itself is checked in `tests/browser`.

mod effects;
mod sequencing;
mod tunes;
