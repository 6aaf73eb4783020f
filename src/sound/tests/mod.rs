//! What can be checked without a browser. The sound itself is checked in `tests/browser`.

mod accompaniment;
mod effects;
mod sequencing;
mod tunes;
