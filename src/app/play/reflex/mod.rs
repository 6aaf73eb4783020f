//! Reflex's interface: one large button, and a choice of modes.

mod circle_button;
mod lane;
mod mode_picker;

pub use mode_picker::ModePicker;

use leptos::prelude::*;
use ringtail_arcade::games::{Mode, World};
use ringtail_arcade::play::Readout;

use crate::app::components::{RacePlace, Text, Value, WarmUp};
use crate::app::context::use_art;
use crate::app::hooks::StageHandle;
use circle_button::CircleButton;
use lane::Lane;

/// `children` stand above the button.
#[component]
pub(super) fn ReflexBoard(
    /// At the start line.
    world: World,
    mode: Signal<Option<Mode>>,
    readout: Signal<Readout>,
    stage: StageHandle,
    /// Whether it is being played, and not watched.
    is_live: bool,
    children: Children,
) -> impl IntoView {
    let faces = use_art(vec!["art/faces.svg".into()]);
    let rhythm = match &world {
        World::Reflex(game) => game.rhythm().cloned(),
        _ => None,
    };
    let land = rhythm.as_ref().map(|rhythm| rhythm.land.slug());
    // Play does not wait for the scenery.
    use_art(match land {
        Some(land) => [1, 2]
            .map(|depth| format!("art/backdrops/{land}-{depth}.svg"))
            .into(),
        None => vec!["art/fairground.svg".into()],
    });

    let progress = move || {
        // A designed course has a lane and a goal to say how it is going.
        let Some(Mode::Reflex(mode)) = mode.get() else {
            return String::new();
        };
        let readout = readout.read();
        let button = readout.ring.map_or(0, |ring| ring.turn) + 1;
        match (mode.length(), mode.order()) {
            (Some(length), _) => format!("Button {button} of {}", length.buttons()),
            (None, Some(_)) => format!("Button {button}"),
            (None, None) if is_live && readout.place.is_none() => "Pause to end the run".into(),
            (None, None) => String::new(),
        }
    };
    view! {
        <div class="fairground" data-land=land data-testid="stage" data-scale="1"></div>
        <WarmUp stage is_loaded=faces.are_ready />
        {children()}
        {rhythm.map(|rhythm| view! { <Lane rhythm readout /> })}
        <CircleButton readout />
        <div class="hud">
            <div class="hud-line">
                <div class="progress">
                    <Text text=progress />
                    <Value
                        id="time"
                        class="time-played"
                        label="Time"
                        value=Signal::derive(move || readout.read().status.seconds as i32)
                    />
                </div>
                <RacePlace readout />
            </div>
        </div>
    }
}
