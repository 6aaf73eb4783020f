//! Widgets that know nothing of the arcade, and need no context.
//!
//! To use them elsewhere, copy this folder, `style/widgets`, and the two pure state machines that
//! they import, `Hold` and `Cycle`. `examples/widgets` shows them on their own.

mod cycling_header;
mod starfield_button;
mod use_hold_to_activate;

pub use cycling_header::CyclingHeader;
pub use starfield_button::StarfieldButton;
pub use use_hold_to_activate::{HoldCue, HoldKey, HoldOptions, use_hold_to_activate};
