//! Prints what each game adds to the bots' Daily totals, as the table of `docs/friends.md`.
//!
//! `cargo run --release --example daily_weights`

use ringtail_arcade::engine::Date;
use ringtail_arcade::games::bots::{Entrant, Skill};
use ringtail_arcade::games::{CourseId, daily};
use ringtail_arcade::progress::daily::points;

const DAYS: usize = 365;

fn main() {
    let last = Date::new(2027, 12, 31).expect("a real date");
    println!(
        "The {DAYS} Dailies of 2027. Each cell is mean points (share of the total) ± standard deviation.\n"
    );
    println!("| Bot | Reflex | Coin Rush | Raccoon | Total |\n|---|---|---|---|---|");
    for skill in Skill::ALL {
        let legs = [0, 1, 2].map(|leg| {
            let points_on = |date| {
                let CourseId::Seeded { mode, seed } = daily::track(date, leg).id().course else {
                    unreachable!("a Daily's courses are seeded")
                };
                points(
                    mode,
                    Entrant::Skilled(skill).play_seed(mode, seed, None).score,
                )
            };
            let points = last.and_earlier().take(DAYS).map(points_on);
            mean_and_deviation(&Vec::from_iter(points.map(f64::from)))
        });
        let total: f64 = legs.iter().map(|(mean, _)| mean).sum();
        let cells = legs.map(|(mean, deviation)| {
            format!("{mean:.0} ({:.0}%) ± {deviation:.0}", 100.0 * mean / total)
        });
        println!("| {skill:?} | {} | {total:.0} |", cells.join(" | "));
    }
}

fn mean_and_deviation(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares = values.iter().map(|value| (value - mean).powi(2));
    (mean, (squares.sum::<f64>() / count).sqrt())
}
