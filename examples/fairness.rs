//! Proves Raccoon courses winnable: `cargo run --release --example fairness [SEEDS]`.

#[path = "../tests/fairness/proof.rs"]
mod proof;

use std::process::ExitCode;

use proof::{CLEARANCE, MAX_FLAPS_PER_SECOND, PROOF_TICKS, prove};
use ringtail_arcade::engine::units::TICKS_PER_SECOND;

const DEFAULT_SEEDS: u64 = 10_000;

fn main() -> ExitCode {
    let argument = std::env::args().nth(1);
    let Ok(seeds @ 1..) = argument.map_or(Ok(DEFAULT_SEEDS), |text| text.parse()) else {
        eprintln!("usage: fairness [SEEDS], where SEEDS is a whole number from 1");
        return ExitCode::FAILURE;
    };
    let (mut passed, mut flaps) = (0, 0);
    for seed in 0..seeds {
        match prove(seed) {
            Ok(count) => (passed, flaps) = (passed + 1, flaps + count),
            Err(fault) => println!("seed {seed}: {fault:?}"),
        }
    }
    let seconds = PROOF_TICKS / TICKS_PER_SECOND;
    println!(
        "{passed} of {seeds} courses flown for {seconds} s without a hit, \
         with {CLEARANCE} px to spare and at most {MAX_FLAPS_PER_SECOND} flaps a second"
    );
    if passed < seeds {
        return ExitCode::FAILURE;
    }
    let mean = flaps as f64 / (passed as f64 * f64::from(seconds));
    println!("The paths average {mean:.1} flaps a second");
    ExitCode::SUCCESS
}
