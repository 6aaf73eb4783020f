//! A whole course at a glance, as paths for an inline SVG.

use crate::engine::course::Design;
use crate::engine::units::WORLD_HEIGHT;
use crate::games::editable;

/// From back to front.
const CLASSES: [&str; 8] = [
    "lift", "sink", "dull", "gate", "star", "prize", "life", "danger",
];

/// Its units are pixels of course. A dot is a stroke of no length, which round caps keep round
/// however the picture is stretched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    pub view_box: String,
    /// From back to front, and the same classes for every course.
    pub layers: Vec<StripLayer>,
    /// For those who cannot see it.
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StripLayer {
    pub class: &'static str,
    pub path: String,
}

impl Strip {
    pub fn of(design: &Design) -> Self {
        let game = editable(design.game());
        let marks = Vec::from_iter(
            game.things(design)
                .into_iter()
                .map(|it| game.mark(design, it)),
        );
        let layer = |class| StripLayer {
            class,
            path: (marks.iter())
                .filter_map(|(of, path)| (*of == class).then_some(path.as_str()))
                .collect(),
        };
        let things = match marks.len() {
            1 => "1 thing".into(),
            count => format!("{count} things"),
        };
        Self {
            view_box: format!("0 0 {} {WORLD_HEIGHT}", design.end() * game.outline().unit),
            layers: CLASSES.map(layer).into(),
            description: format!(
                "A course of {} seconds, with {things}",
                design.whole_seconds()
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_marks_each_of_a_row_and_leaves_a_gates_gap_open() {
        let head = "ringtail-course 1\ntitle T\ngame raccoon\nworld town\nseconds 10\npace 200\n";
        let things = "star at=300 y=100 count=2 every=50\ngate at=900 y=300 size=200";
        let strip = Strip::of(&crate::games::read_design(&[head, things].concat()).unwrap());
        let drawn = strip.layers.iter().filter(|layer| !layer.path.is_empty());
        assert_eq!(
            Vec::from_iter(drawn.map(|layer| (layer.class, layer.path.as_str()))),
            [
                ("gate", "M900 0V200M900 400V640"),
                ("star", "M300 100h.1M350 100h.1")
            ]
        );
        assert_eq!(strip.view_box, "0 0 2000 640");
        assert_eq!(strip.description, "A course of 10 seconds, with 3 things");
    }
}
