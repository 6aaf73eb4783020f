//! Plugs a controller into the page's devices, speakers and save.

use leptos::prelude::*;
use ringtail_arcade::engine::Control;
use ringtail_arcade::games::Phase;
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::link::Recording;
use ringtail_arcade::play::{Command, Offer, Request, Screen, ViewerCommand};

use crate::app::browser::device;
use crate::app::context::{
    Device, Intent, use_audio, use_calm, use_input, use_intents, use_music, use_notices, use_save,
};
use crate::app::hooks::{RunHandle, ViewerHandle, use_run, use_stage, use_viewer};

/// Plays `offer` live. `on_go_on` is called when the player is done with a run that leads on.
pub fn use_game(offer: Offer, on_go_on: Option<Callback<()>>) -> RunHandle {
    let prefers_calm = use_calm();
    let is_calm = Memo::new(move |_| prefers_calm.get());
    let run = use_run(
        offer,
        use_stage(prefers_calm),
        use_save().data,
        use_requests(on_go_on),
    );
    use_music(move || run.music.get());
    Effect::new(move || run.send(Command::Calm(is_calm.get())));

    let follow = move |intent| {
        let screen = run.view.read_untracked().screen;
        let Some(command) = command_for(intent) else {
            return false;
        };
        let is_used = match command {
            Command::Press { .. } => screen.takes_controls(),
            Command::TogglePause => matches!(screen.phase(), Phase::Playing | Phase::Paused),
            _ => matches!(screen, Screen::Ready | Screen::Over),
        };
        run.send(command);
        is_used
    };
    use_input()
        .held()
        .filter(|&intent| matches!(command_for(intent), Some(Command::Press { .. })))
        .for_each(|intent| _ = follow(intent));
    use_intents(follow);
    run
}

fn command_for(intent: Intent) -> Option<Command> {
    Some(match intent {
        Intent::Press { source, action } => match action {
            Action::Left => Command::Press {
                source,
                control: Control::Left,
            },
            Action::Right => Command::Press {
                source,
                control: Control::Right,
            },
            Action::Act => Command::Press {
                source,
                control: Control::Action,
            },
            Action::Pause => Command::TogglePause,
            Action::Mute | Action::Start | Action::Restart | Action::EndRun => return None,
        },
        Intent::Release { source } => Command::Release { source },
        Intent::ReleaseAll => Command::ReleaseAll,
        Intent::Confirm => Command::Confirm,
        Intent::Away => Command::Away,
        Intent::Activity => Command::Activity,
    })
}

/// Plays `replay` for watching.
pub fn use_replay(replay: Recording) -> ViewerHandle {
    let viewer = use_viewer(replay, use_stage(use_calm()), use_requests(None));
    use_music(move || viewer.music.get());
    use_intents(move |intent| {
        let phase = viewer.view.read_untracked().phase;
        let command = match (command_for(intent), phase) {
            (Some(Command::Away | Command::TogglePause), Phase::Playing) => ViewerCommand::Pause,
            (Some(Command::TogglePause), Phase::Paused)
            | (Some(Command::Confirm), Phase::Ready) => ViewerCommand::Play,
            _ => return false,
        };
        viewer.send(command);
        true
    });
    viewer
}

/// Returns what carries out a controller's requests.
fn use_requests(on_go_on: Option<Callback<()>>) -> Callback<Request> {
    let (save, audio, notices, input) = (use_save(), use_audio(), use_notices(), use_input());
    Callback::new(move |request| match request {
        Request::Play(sound) => audio.play(sound),
        Request::Vibrate(milliseconds) => {
            if save.settings.read_untracked().vibration
                && input.device.get_untracked() == Device::Touch
            {
                device::vibrate(milliseconds);
            }
        }
        Request::Announce(text) => notices.announce(text),
        Request::Notify(text) => notices.notify(text),
        Request::Store(change) => save.change(|save| change.apply(save)),
        Request::GoOn => on_go_on.into_iter().for_each(|go_on| go_on.run(())),
        // The hooks keep these for the stage and the clock.
        Request::Show(_) | Request::ClearStage | Request::Wait(_) => {}
    })
}
