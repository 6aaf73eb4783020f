//! How often each bot clears each course, as a Markdown table.

use ringtail_arcade::games::bots::{Entrant, Skill};

use crate::{Course, PHONE};

const TRIES: u64 = 50;

pub fn print(courses: &[Course]) {
    println!("| Course | Game | Seconds | Slow bot | Steady bot | Quick bot |");
    println!("|---|---|---|---|---|---|");
    for Course { slug, track } in courses {
        let seconds = track.design().map_or(0, |design| design.ticks() / 120);
        let cells = Skill::ALL.map(|skill| {
            let runs = (0..TRIES).map(|seed| Entrant::Skilled(skill).play(track, seed, PHONE));
            let (mut scores, clears): (Vec<_>, Vec<_>) =
                runs.map(|it| (it.score, it.is_cleared)).unzip();
            scores.sort_unstable();
            let percent =
                clears.iter().filter(|&&is_cleared| is_cleared).count() * 100 / clears.len();
            format!("{percent}% ({})", scores[scores.len() / 2])
        });
        println!(
            "| {slug} | {} | {seconds} | {} |",
            track.game().title(),
            cells.join(" | ")
        );
    }
}
