use leptos::prelude::*;
use leptos::task::spawn_local;
use ringtail_arcade::friends::Round;
use ringtail_arcade::play::party::{Party, PartyCommand, PartyView, SEATS, Tile};
use ringtail_arcade::play::{Readout, Request};
use ringtail_arcade::sound::Music;
use ringtail_arcade::store::Store;

use super::use_run::surroundings;
use super::{StageHandle, set_if_changed, use_effect, use_frames};

/// A [`Party`], with what it shows as signals.
#[derive(Clone, Copy)]
pub struct PartyHandle {
    pub view: RwSignal<PartyView>,
    pub tiles: [RwSignal<Tile>; SEATS],
    pub readout: RwSignal<Readout>,
    pub music: RwSignal<Option<Music>>,
    pub stage: StageHandle,
    pub model: StoredValue<Party, LocalStorage>,
    store: Signal<Store, LocalStorage>,
    carry_out: Callback<Request>,
}

/// As `use_run`, for a party on the `chosen` courses, if any.
pub fn use_party(
    chosen: Vec<Round>,
    stage: StageHandle,
    store: Signal<Store, LocalStorage>,
    carry_out: Callback<Request>,
) -> PartyHandle {
    let model = Party::new(chosen, surroundings(&store.get_untracked()));
    let party = PartyHandle {
        view: RwSignal::new(model.view()),
        tiles: model.tiles().map(RwSignal::new),
        readout: RwSignal::new(model.readout()),
        music: RwSignal::new(model.music()),
        stage,
        model: StoredValue::new_local(model),
        store,
        carry_out,
    };
    use_frames(
        move || party.view.read().needs_frames,
        move |elapsed_ms| party.advance(elapsed_ms),
    );
    let wanted = party.select(|view| view.wanted.clone());
    use_effect(move || {
        if let Some(round) = wanted.get() {
            let store = store.get_untracked();
            spawn_local(async move {
                let track = round.load(&store).await;
                if !party.view.is_disposed() {
                    stage.has_art.set(false);
                    party.send(PartyCommand::Loaded(round, track));
                }
            });
        }
    });
    use_effect(move || party.send(PartyCommand::ArtReady(stage.has_art.get())));
    Effect::watch(
        move || _ = store.get(),
        move |_, _, _| party.send(PartyCommand::StoreChanged),
        false,
    );
    on_cleanup(move || party.send(PartyCommand::Away));
    party
}

impl PartyHandle {
    pub fn send(self, command: PartyCommand) {
        let requests =
            (self.model.write_value()).handle(command, surroundings(&self.store.get_untracked()));
        self.publish(requests, None);
    }

    /// A part of the view, which wakes its readers only when it changes.
    pub fn select<T>(self, part: impl Fn(&PartyView) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| part(&self.view.read()))
    }

    fn advance(self, elapsed_ms: f64) {
        let requests = (self.model.write_value())
            .advance(elapsed_ms, surroundings(&self.store.get_untracked()));
        self.publish(requests, Some(elapsed_ms));
    }

    fn publish(self, requests: Vec<Request>, frame_ms: Option<f64>) {
        let is_new_scene = requests.contains(&Request::ClearStage);
        requests
            .into_iter()
            .for_each(|request| self.carry_out.run(request));
        let mut model = self.model.write_value();
        set_if_changed(self.view, &model.view());
        set_if_changed(self.readout, &model.readout());
        set_if_changed(self.music, &model.music());
        for (signal, tile) in self.tiles.into_iter().zip(model.tiles()) {
            set_if_changed(signal, &tile);
        }
        if is_new_scene || frame_ms.is_some() && self.view.read_untracked().is_live() {
            self.stage
                .draw_with(|stage| model.draw(stage, frame_ms.unwrap_or(0.0) as f32 / 1000.0));
        }
    }
}
