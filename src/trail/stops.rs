//! Written by `cargo run --example trail -- index`, from the files in `public/trail`.

use super::Stop;

#[rustfmt::skip]
pub const STOPS: &[Stop] = &[
];
