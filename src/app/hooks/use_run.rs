use leptos::prelude::*;
use ringtail_arcade::games::TrialReport;
use ringtail_arcade::play::{
    Command, Controller, Offer, Readout, Request, RunView, Screen, Surroundings,
};
use ringtail_arcade::sound::Music;
use ringtail_arcade::store::Store;

use super::{StageHandle, set_if_changed, use_effect, use_frames};
use crate::app::browser::device;

/// A [`Controller`], with its view and its readout as signals.
#[derive(Clone, Copy)]
pub struct RunHandle {
    pub view: RwSignal<RunView>,
    pub readout: RwSignal<Readout>,
    pub music: RwSignal<Option<Music>>,
    pub stage: StageHandle,
    controller: StoredValue<Controller, LocalStorage>,
    store: Signal<Store, LocalStorage>,
    carry_out: Callback<Request>,
}

/// Plays `offer` on `stage`. It decides nothing: frames and commands go to the controller,
/// and each request goes to `carry_out`.
pub fn use_run(
    offer: Offer,
    stage: StageHandle,
    store: Signal<Store, LocalStorage>,
    carry_out: Callback<Request>,
) -> RunHandle {
    let (controller, requests) = Controller::new(offer, surroundings(&store.get_untracked()));
    let run = RunHandle {
        view: RwSignal::new(controller.view()),
        readout: RwSignal::new(controller.readout().clone()),
        music: RwSignal::new(controller.music()),
        stage,
        controller: StoredValue::new_local(controller),
        store,
        carry_out,
    };
    run.publish(requests, Some(0.0));

    use_frames(
        move || run.view.read().needs_frames,
        move |elapsed_ms| run.advance(elapsed_ms),
    );
    use_effect(move || run.send(Command::ArtReady(stage.has_art.get())));
    use_effect(move || {
        if stage.is_art_loaded.get() {
            run.send(Command::ArtLoaded);
        }
    });
    Effect::watch(
        move || _ = store.get(),
        move |_, _, _| run.send(Command::StoreChanged),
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
            .handle(command, surroundings(&self.store.get_untracked()));
        self.publish(requests, None);
    }

    pub fn report(self) -> TrialReport {
        self.controller.read_value().report()
    }

    fn advance(self, elapsed_ms: f64) {
        let requests = (self.controller.write_value())
            .advance(elapsed_ms, surroundings(&self.store.get_untracked()));
        self.publish(requests, Some(elapsed_ms));
    }

    /// `frame_ms` is the length of the frame, if this is one. Between frames, the stage is drawn
    /// only when something happened.
    fn publish(self, requests: Vec<Request>, frame_ms: Option<f64>) {
        let is_new_scene = requests.contains(&Request::ClearStage);
        for request in requests {
            self.carry_out.run(request);
        }
        let controller = self.controller.read_value();
        let is_new_view = set_if_changed(self.view, &controller.view());
        // The replay has the stage, the readout and the music.
        if self.view.read_untracked().screen == Screen::Reviewing {
            return;
        }
        set_if_changed(self.readout, controller.readout());
        set_if_changed(self.music, &controller.music());
        if frame_ms.is_some() || is_new_scene || is_new_view {
            self.stage.draw(controller.frame(), frame_ms.unwrap_or(0.0));
        }
    }
}

pub(super) fn surroundings(store: &Store) -> Surroundings<'_> {
    Surroundings {
        store,
        today: device::today,
        unix_ms: device::unix_ms(),
        random: device::random(),
    }
}

#[expect(dead_code, reason = "an example")]
fn example(offer: Offer, stage: StageHandle, store: Signal<Store, LocalStorage>) -> impl IntoView {
    let run = use_run(offer, stage, store, Callback::new(|_request| {}));
    view! { <button on:click=move |_| run.send(Command::Start)>"Start"</button> }
}
