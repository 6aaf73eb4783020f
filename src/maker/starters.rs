//! Courses to begin from. Their files are in `public/starters`.

use crate::engine::course::Design;
use crate::games::{course_name, read_design};

const FIRST: &str = include_str!("../../public/starters/first.course");
const OTHERS: [&str; 3] = [
    include_str!("../../public/starters/rollercoaster.course"),
    include_str!("../../public/starters/hornet-alley.course"),
    include_str!("../../public/starters/snow-day.course"),
];

/// What the Maker first opens on: short, and easy to clear. `random` picks its title, so that it can
/// be sent without any typing.
pub(super) fn first_course(random: u32) -> Design {
    let mut design = read(FIRST);
    design.title = course_name(random.into());
    design
}

/// An empty sky, titled by `random`, and then the finished courses.
pub fn starters(random: u32) -> Vec<Design> {
    let mut empty = first_course(random);
    empty.things.clear();
    [empty].into_iter().chain(OTHERS.map(read)).collect()
}

fn read(file: &str) -> Design {
    read_design(file).expect("a test reads every starter")
}
