//! Where a world is shown and heard. Live runs and replays both present through it.

use leptos::prelude::*;
use ringtail_arcade::game::reflex::MISSED_GREEN_POINTS;
use ringtail_arcade::game::{Event, World};
use ringtail_arcade::scene::Stage;
use ringtail_arcade::sound::Effect as Sound;

use super::use_arcade::Arcade;
use super::use_readout::use_readout;
use super::{Readout, use_arcade, use_effect};

type Paint = Box<dyn Fn(&Stage)>;

#[derive(Clone, Copy)]
pub struct Screen {
    pub readout: Readout,
    /// False while a canvas waits for its art. Nothing is played unseen.
    pub is_ready: RwSignal<bool>,
    stage: StoredValue<Stage>,
    paint: StoredValue<Option<Paint>, LocalStorage>,
    arcade: Arcade,
}

pub(super) fn use_screen() -> Screen {
    let arcade = use_arcade();
    let stage = StoredValue::new(Stage::default());
    use_effect(move || stage.write_value().set_calm(arcade.is_calm()));
    Screen {
        readout: use_readout(),
        is_ready: RwSignal::new(true),
        stage,
        paint: StoredValue::new_local(None),
        arcade,
    }
}

impl Screen {
    /// A canvas calls this to be given every frame.
    pub fn paint_with(self, paint: Paint) {
        self.paint.set_value(Some(paint));
    }

    /// Paints the last frame again.
    pub fn repaint(self) {
        if let Some(paint) = &*self.paint.read_value() {
            paint(&self.stage.read_value());
        }
    }

    pub(super) fn draw(self, world: &World, ghost: Option<&World>, fraction: f32, elapsed_ms: f64) {
        self.stage
            .write_value()
            .compose(world, ghost, fraction, elapsed_ms as f32 / 1000.0);
        self.repaint();
    }

    pub(super) fn clear_effects(self) {
        self.stage.write_value().clear_effects();
    }

    /// Shows an event without a sound.
    pub(super) fn show(self, event: Event) {
        self.stage.write_value().observe(event);
        let points = match event {
            Event::Hit { points } => points,
            Event::Missed => MISSED_GREEN_POINTS,
            _ => return,
        };
        self.readout
            .last_points
            .update(|last| *last = (last.0 + 1, points));
    }

    pub(super) fn show_and_sound(self, event: Event) {
        self.show(event);
        if let Some(sound) = Sound::for_event(event) {
            self.arcade.play(sound);
        }
    }
}
