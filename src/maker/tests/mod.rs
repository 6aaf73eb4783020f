//! Tests of the [`Editor`] as its page uses it.

mod flights;
mod gestures;
mod properties;
mod tools;

use super::*;
use crate::engine::course::text;
use crate::games::read_design;

/// An upright phone's stage.
const STAGE: (f32, f32) = (390.0, 460.0);

/// 20 seconds, which end at 4,000.
fn editor_of(things: &str) -> Editor {
    let head = "ringtail-course 1\ntitle Mine\ngame raccoon\nworld hills\nseconds 20\npace 200\n";
    let mut editor = Editor::new(1, read_design(&[head, things].concat()).unwrap());
    editor.handle(Command::Resize(STAGE.0, STAGE.1));
    editor
}

/// The lines of its file that are things.
fn things(editor: &Editor) -> Vec<String> {
    let file = text::write(editor.design());
    let lines = file.lines().skip_while(|line| !line.is_empty()).skip(1);
    lines.map(String::from).collect()
}

fn news(editor: &Editor) -> String {
    editor.view(true).news.unwrap_or_default()
}

/// A finger on a place of the course, where that is on the stage now.
fn finger(editor: &Editor, (at, y): (i32, i32)) -> Pointer {
    let (area, scale) = (editor.window.area(), editor.window.shot().scale());
    Pointer {
        id: 1,
        x: (at as f32 - area.left) * scale,
        y: (y as f32 - area.top) * scale,
        ms: 0.0,
        is_mouse: false,
    }
}

fn send(editor: &mut Editor, commands: impl IntoIterator<Item = Command>) {
    for command in commands {
        editor.handle(command);
    }
}

fn tap(editor: &mut Editor, place: (i32, i32)) {
    let finger = finger(editor, place);
    send(editor, [Command::Down(finger), Command::Up(finger)]);
}

/// The finger rests before it lifts, so nothing is flung.
fn drag(editor: &mut Editor, from: (i32, i32), to: (i32, i32), holds_first: bool) {
    let (from, to) = (finger(editor, from), finger(editor, to));
    editor.handle(Command::Down(from));
    send(editor, holds_first.then_some(Command::Held));
    let lifted = Pointer { ms: 500.0, ..to };
    send(editor, [Command::Move(to), Command::Up(lifted)]);
}

fn pick(editor: &mut Editor, piece: Kind) {
    editor.handle(Command::Pick(Tool::Place(piece)));
}
