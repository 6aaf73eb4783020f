use leptos::prelude::*;
use ringtail_arcade::play::{Readout, Request, Viewer, ViewerCommand, ViewerView};
use ringtail_arcade::sound::Music;

use super::{StageHandle, set_if_changed, use_effect, use_frames};

/// A [`Viewer`], with its view and its readout as signals.
#[derive(Clone, Copy)]
pub struct ViewerHandle {
    pub view: RwSignal<ViewerView>,
    pub readout: RwSignal<Readout>,
    pub music: RwSignal<Option<Music>>,
    pub stage: StageHandle,
    viewer: StoredValue<Viewer>,
    carry_out: Callback<Request>,
}

/// Shows `viewer` on `stage`, as [`use_run`](super::use_run) does a live run. It writes to the
/// caller's `readout` and `music`, so that it can take over a board that is already there.
pub fn use_viewer(
    viewer: Viewer,
    stage: StageHandle,
    (readout, music): (RwSignal<Readout>, RwSignal<Option<Music>>),
    carry_out: Callback<Request>,
) -> ViewerHandle {
    let handle = ViewerHandle {
        view: RwSignal::new(viewer.view()),
        readout,
        music,
        stage,
        viewer: StoredValue::new(viewer),
        carry_out,
    };
    use_frames(
        move || handle.view.read().needs_frames,
        move |elapsed_ms| {
            let requests = handle.viewer.write_value().advance(elapsed_ms);
            handle.publish(requests, elapsed_ms);
        },
    );
    use_effect(move || handle.send(ViewerCommand::ArtReady(stage.has_art.get())));
    handle
}

impl ViewerHandle {
    pub fn send(self, command: ViewerCommand) {
        let requests = self.viewer.write_value().handle(command);
        self.publish(requests, 0.0);
    }

    fn publish(self, requests: Vec<Request>, elapsed_ms: f64) {
        for request in requests {
            self.carry_out.run(request);
        }
        let viewer = self.viewer.read_value();
        set_if_changed(self.readout, viewer.readout());
        set_if_changed(self.music, &viewer.music());
        set_if_changed(self.view, &viewer.view());
        self.stage.draw(viewer.frame(), elapsed_ms);
    }
}
