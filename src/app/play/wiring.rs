//! Plugs a controller into the page's devices, speakers and store.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ringtail_arcade::engine::Control;
use ringtail_arcade::games::{Phase, Recording};
use ringtail_arcade::input::keymap::Action;
use ringtail_arcade::play::{Command, Offer, Readout, Request, Screen, Viewer, ViewerCommand};
use ringtail_arcade::sound::Music;

use super::last_result::use_recalled;
use crate::app::browser::device;
use crate::app::context::{
    Device, Intent, use_audio, use_calm, use_held, use_input, use_intents, use_music, use_notices,
    use_store,
};
use crate::app::hooks::{
    RunHandle, StageHandle, ViewerHandle, use_effect, use_run, use_stage, use_viewer,
};

/// Plays `offer` live. `on_go_on` is called when the player is done with a run that leads on.
pub fn use_game(offer: Offer, on_go_on: Option<Callback<()>>) -> RunHandle {
    let (prefers_calm, ranges) = (use_calm(), offer.ranges());
    use_held(move || ranges.clone());
    let is_calm = Memo::new(move |_| prefers_calm.get());
    let (stage, waited) = (use_stage(prefers_calm), StoredValue::new(None::<RunHandle>));
    let on_waited =
        Callback::new(move |()| _ = waited.get_value().map(|run| run.send(Command::Waited)));
    let run = use_run(
        offer,
        stage,
        use_store().data,
        use_requests(stage, Some(on_waited), on_go_on),
    );
    waited.set_value(Some(run));
    if let Some(outcome) = use_recalled() {
        run.send(Command::Recall(outcome));
    }
    use_music(move || run.music.get());
    use_effect(move || run.send(Command::Calm(is_calm.get())));

    let follow = move |intent| {
        let (screen, practice) = run.view.with_untracked(|view| (view.screen, view.practice));
        let in_practice = practice.and_then(|_| practice_command_for(intent));
        let Some(command) = in_practice.or(command_for(intent)) else {
            return false;
        };
        let is_used = match command {
            Command::Press { .. } => screen.takes_controls(),
            Command::TogglePause => matches!(screen.phase(), Phase::Playing | Phase::Paused),
            _ => matches!(screen, Screen::Ready | Screen::Over) || practice.is_some(),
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

/// Practice has no run to restart or end, so those keys do their nearest job, at a press.
fn practice_command_for(intent: Intent) -> Option<Command> {
    match intent {
        Intent::Press {
            action: Action::Restart,
            ..
        } => Some(Command::Restart),
        Intent::Press {
            action: Action::EndRun,
            ..
        } => Some(Command::ChangeSpeed),
        _ => None,
    }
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
    let viewer = Viewer::new(replay);
    let (readout, music) = (
        RwSignal::new(viewer.readout().clone()),
        RwSignal::new(viewer.music()),
    );
    use_music(move || music.get());
    use_watching(viewer, use_stage(use_calm()), (readout, music))
}

/// Plays `viewer` on the board of `run`, which has made way for it.
pub(super) fn use_review(viewer: Viewer, run: RunHandle) -> ViewerHandle {
    run.stage.clear();
    use_watching(viewer, run.stage, (run.readout, run.music))
}

fn use_watching(
    viewer: Viewer,
    stage: StageHandle,
    shown: (RwSignal<Readout>, RwSignal<Option<Music>>),
) -> ViewerHandle {
    let viewer = use_viewer(viewer, stage, shown, use_requests(stage, None, None));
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

/// The one place where a controller's requests are carried out.
pub(super) fn use_requests(
    stage: StageHandle,
    on_waited: Option<Callback<()>>,
    on_go_on: Option<Callback<()>>,
) -> Callback<Request> {
    let (store, audio, notices, input) = (use_store(), use_audio(), use_notices(), use_input());
    let wait = StoredValue::new_local(None);
    Callback::new(move |request| match request {
        Request::Decorate(event) => stage.observe(event),
        Request::ClearStage => stage.clear(),
        Request::Wait(ms) => {
            wait.set_value(on_waited.map(|it| Timeout::new(ms, move || it.run(()))))
        }
        Request::Sound(sound) => audio.play(sound),
        Request::Vibrate(milliseconds) => {
            if store.settings.read_untracked().vibration
                && input.device.get_untracked() == Device::Touch
            {
                device::vibrate(milliseconds);
            }
        }
        Request::Announce(text) => notices.announce(text),
        Request::Notify(text) => notices.notify(text),
        Request::Store(batch) => store.change(|store| store.write(batch)),
        Request::GoOn => on_go_on.into_iter().for_each(|go_on| go_on.run(())),
    })
}
