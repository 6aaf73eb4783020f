use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ringtail_arcade::play::{
    Command, Controller, Offer, Readout, Request, RunView, Screen, Surroundings,
};
use ringtail_arcade::save::Save;
use ringtail_arcade::sound::Music;

use super::{StageHandle, set_if_changed, use_frames};
use crate::app::browser::device;

/// A [`Controller`], with its view and its readout as signals.
#[derive(Clone, Copy)]
pub struct RunHandle {
    pub view: RwSignal<RunView>,
    pub readout: RwSignal<Readout>,
    pub music: RwSignal<Option<Music>>,
    pub stage: StageHandle,
    controller: StoredValue<Controller, LocalStorage>,
    wait: StoredValue<Option<Timeout>, LocalStorage>,
    save: ReadSignal<Save, LocalStorage>,
    carry_out: Callback<Request>,
}

/// Plays `offer` on `stage`. It decides nothing: frames, waits and commands go to the controller,
/// and each request that is not for the stage or the clock goes to `carry_out`.
pub fn use_run(
    offer: Offer,
    stage: StageHandle,
    save: ReadSignal<Save, LocalStorage>,
    carry_out: Callback<Request>,
) -> RunHandle {
    let (controller, requests) = Controller::new(offer, surroundings(&save.read_untracked()));
    let run = RunHandle {
        view: RwSignal::new(controller.view()),
        readout: RwSignal::new(controller.readout().clone()),
        music: RwSignal::new(controller.music()),
        stage,
        controller: StoredValue::new_local(controller),
        wait: StoredValue::new_local(None),
        save,
        carry_out,
    };
    run.publish(requests, Some(0.0));

    use_frames(
        move || run.view.read().needs_frames,
        move |elapsed_ms| run.advance(elapsed_ms),
    );
    Effect::new(move || run.send(Command::ArtReady(stage.has_art.get())));
    Effect::watch(
        move || save.track(),
        move |_, _, _| run.send(Command::SaveChanged),
        false,
    );
    on_cleanup(move || run.send(Command::Away));
    run
}

impl RunHandle {
    pub fn screen(self) -> Screen {
        self.view.read().screen
    }

    pub fn send(self, command: Command) {
        let requests = (self.controller.write_value())
            .handle(command, surroundings(&self.save.read_untracked()));
        self.publish(requests, None);
    }

    fn advance(self, elapsed_ms: f64) {
        let requests = (self.controller.write_value())
            .advance(elapsed_ms, surroundings(&self.save.read_untracked()));
        self.publish(requests, Some(elapsed_ms));
    }

    /// `frame_ms` is the length of the frame, if this is one. Between frames, the stage is drawn
    /// only when something happened.
    fn publish(self, requests: Vec<Request>, frame_ms: Option<f64>) {
        let is_new_scene = requests.contains(&Request::ClearStage);
        for request in requests.into_iter().filter_map(|it| self.stage.take(it)) {
            match request {
                Request::Wait(ms) => {
                    let wait = Timeout::new(ms, move || self.send(Command::Waited));
                    self.wait.set_value(Some(wait));
                }
                other => self.carry_out.run(other),
            }
        }
        let controller = self.controller.read_value();
        set_if_changed(self.readout, controller.readout());
        set_if_changed(self.music, &controller.music());
        let is_new_view = set_if_changed(self.view, &controller.view());
        if frame_ms.is_some() || is_new_scene || is_new_view {
            self.stage.draw(controller.frame(), frame_ms.unwrap_or(0.0));
        }
    }
}

fn surroundings(save: &Save) -> Surroundings<'_> {
    Surroundings {
        save,
        today: device::today,
        unix_ms: device::unix_ms(),
        random: device::random(),
    }
}

#[expect(dead_code, reason = "an example")]
fn example(
    offer: Offer,
    stage: StageHandle,
    save: ReadSignal<Save, LocalStorage>,
) -> impl IntoView {
    let run = use_run(offer, stage, save, Callback::new(|_request| {}));
    view! { <button on:click=move |_| run.send(Command::Start)>"Start"</button> }
}
