//! Tests of the [`Editor`] as its page uses it.

mod games;
mod gestures;
mod properties;
mod shelf;
mod tools;
mod trials;

use super::*;
use crate::engine::course::{Field, Land, Measure, text};
use crate::engine::{Game, Input, Player};
use crate::games::{GameKind, Mishap, Run, TrialReport, World, read_design};

/// An upright phone's stage.
const STAGE: (f32, f32) = (390.0, 460.0);

/// 20 seconds, which end at 4,000.
fn editor_of(things: &str) -> Editor {
    editor_in(GameKind::Raccoon, things)
}

/// Coin Rush lasts 20 seconds too, and Reflex has two beats a second. Neither has a goal yet.
fn editor_in(game: GameKind, things: &str) -> Editor {
    let measures = [
        "pace 120\ngoal 1",
        "seconds 20\ngoal 1",
        "seconds 20\npace 200",
    ][game as usize];
    let file = format!(
        "ringtail-course 1\ntitle Mine\ngame {}\nworld hills\n{measures}\n{things}",
        game.slug()
    );
    on_a_phone(Editor::new(1, read_design(&file).unwrap()))
}

fn on_a_phone(mut editor: Editor) -> Editor {
    editor.handle(Command::Resize(STAGE.0, STAGE.1));
    editor
}

/// Plays a trial to its end, with `hands` giving the input for each tick, and takes it in.
fn play(editor: &mut Editor, purpose: Purpose, hands: impl FnMut(u32, &World) -> Input) {
    let report = report_of(editor.trial(purpose).unwrap(), hands);
    editor.land(purpose, report);
}

fn report_of(
    Trial { track, from, .. }: Trial,
    mut hands: impl FnMut(u32, &World) -> Input,
) -> TrialReport {
    let (mut run, mut mishaps) = (Run::skipping(track.clone(), from.unwrap_or(0)), Vec::new());
    run.play();
    while !run.world().is_over() {
        let mut events = Vec::new();
        run.step(hands(run.tape().ticks(), run.world()), &mut events);
        mishaps.extend(Mishap::among(&events, run.playback().course_tick()));
    }
    TrialReport {
        track,
        skipped: from.unwrap_or(0),
        tape: run.tape().clone(),
        mishaps,
        has_finished: !run.world().has_fallen(),
        run: from.is_none().then(|| run.verified(Player::default())),
    }
}

/// Two presses a second, which keeps a raccoon up.
fn steady(tick: u32, _: &World) -> Input {
    if tick.is_multiple_of(60) {
        Input::TAP
    } else {
        Input::IDLE
    }
}

fn check(editor: &mut Editor) -> String {
    editor.handle(Command::Check);
    while !editor.search() {}
    news(editor)
}

fn type_in(editor: &mut Editor, keys: &str) {
    for key in keys.split(' ') {
        let shifted = key.strip_prefix('^');
        editor
            .handle(Command::for_stage_key(shifted.unwrap_or(key), "", shifted.is_some()).unwrap());
    }
}

fn reopened(editor: &Editor) -> Editor {
    on_a_phone(Editor::open(&editor.draft()).unwrap())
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
        x: (at as f32 - area.left) * scale * editor.window.squeeze(),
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

fn pick(editor: &mut Editor, title: &str) {
    let tool = Tool::all(editor.design().game())
        .into_iter()
        .find(|it| it.title() == title);
    editor.handle(Command::Pick(tool.unwrap()));
}
