use leptos::prelude::*;
use ringtail_arcade::engine::Event;
use ringtail_arcade::play::Frame;
use ringtail_arcade::scene::{Shot, Stage};

use super::use_effect;

type Paint = Box<dyn Fn(&Stage)>;

/// Where a world is shown. Live runs and replays both draw through it.
#[derive(Clone, Copy)]
pub struct StageHandle {
    /// Set by whatever shows the stage, once its pictures have been drawn.
    pub has_art: RwSignal<bool>,
    /// A few frames before that.
    pub is_art_loaded: RwSignal<bool>,
    stage: StoredValue<Stage>,
    paint: StoredValue<Option<Paint>, LocalStorage>,
}

/// A stage that leaves out shake and parallax while `is_calm`.
pub fn use_stage(is_calm: Signal<bool>) -> StageHandle {
    let stage = StoredValue::new(Stage::default());
    use_effect(move || stage.write_value().set_calm(is_calm.get()));
    StageHandle {
        has_art: RwSignal::new(false),
        is_art_loaded: RwSignal::new(false),
        stage,
        paint: StoredValue::new_local(None),
    }
}

impl StageHandle {
    /// A canvas calls this to be given every frame.
    pub fn paint_with(self, paint: impl Fn(&Stage) + 'static) {
        self.paint.set_value(Some(Box::new(paint)));
    }

    /// Frames the stage for a screen, and paints the last frame again.
    pub fn set_shot(self, shot: Shot) {
        self.stage.write_value().set_shot(shot);
        self.repaint();
    }

    pub fn set_wake(self, wake: u8) {
        self.stage.write_value().set_wake(wake);
    }

    fn repaint(self) {
        if let Some(paint) = &*self.paint.read_value() {
            paint(&self.stage.read_value());
        }
    }

    pub(super) fn draw(self, frame: Frame, elapsed_ms: f64) {
        let seconds = elapsed_ms as f32 / 1000.0;
        let Frame {
            world,
            ghosts,
            halos,
            fraction,
        } = frame;
        self.stage.write_value().set_halos(halos);
        self.stage
            .write_value()
            .compose(world.scene(), &ghosts, fraction, seconds);
        self.repaint();
    }

    /// Paints the frame that `compose` makes.
    pub(super) fn draw_with(self, compose: impl FnOnce(&mut Stage)) {
        compose(&mut self.stage.write_value());
        self.repaint();
    }

    pub fn observe(self, event: Event) {
        self.stage.write_value().observe(event);
    }

    pub fn clear(self) {
        self.stage.write_value().clear_effects();
    }
}
