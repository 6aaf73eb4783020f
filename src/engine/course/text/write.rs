//! A course as the text that reading gives back unchanged.

use super::{MARK, VERSION};
use crate::engine::course::{Design, Placed};

pub fn write(design: &Design) -> String {
    let mut lines = vec![
        format!("{MARK} {VERSION}"),
        format!("title {}", design.title),
        format!("game {}", design.kit.slug),
        format!("world {}", design.land.slug()),
    ];
    if let Some(after) = &design.after {
        lines.insert(2, format!("after {after}"));
    }
    if !design.maker.is_empty() {
        lines.insert(2, format!("maker {}", design.maker));
    }
    for &(measure, _) in design.kit.measures {
        lines.push(format!("{} {}", measure.word(), design.measure(measure)));
    }
    lines.push(String::new());
    lines.extend(design.things.iter().map(line));
    lines.join("\n") + "\n"
}

fn line(thing: &Placed) -> String {
    let mut line = thing.piece.word().to_owned();
    for slot in thing.piece.slots() {
        if slot.default != Some(thing[slot.field]) {
            line += &format!(" {}={}", slot.field.word(), thing[slot.field]);
        }
    }
    line
}
