//! `/settings`.

mod data;
mod keys;

use leptos::prelude::*;
use ringtail_arcade::game::Speed;
use ringtail_arcade::save::{Motion, Settings};
use ringtail_arcade::scene::Art;
use ringtail_arcade::sound::Effect as Sound;

use crate::components::{Card, Choice, NameField, Page, Picture, Slider, Switch, Text};
use crate::hooks::use_arcade;

const LOOKS: [&str; 3] = ["Dusk", "Ember", "Frost"];
const MOTIONS: [(Motion, &str); 3] = [
    (Motion::System, "As my device"),
    (Motion::Reduced, "Reduced"),
    (Motion::Full, "Full"),
];

pub fn settings() -> AnyView {
    let look = |(look, name): (u8, &'static str)| {
        view! { <Picture art=Art::IDLE look /> {name} }.into_any()
    };
    let looks = Vec::from_iter((0..).zip(LOOKS).map(look));
    let speeds = Speed::ALL.map(|speed| format!("{}%", speed.percent()).into_any());
    let motions = MOTIONS.map(|(_, label)| label.into_any());
    view! {
        <Page title="Settings" class="settings">
            <div class="cards">
                <div>
                    <Card title="You">
                        <NameField />
                        {choice("Look", looks, |it| it.look.into(), |it, look| it.look = look as u8)}
                    </Card>
                    <Card title="Sound">
                        {switch("Sound on", |it| !it.muted, |it, on| it.muted = !on)}
                        {volume("Music", |it| it.music_volume, |it, volume| it.music_volume = volume)}
                        {volume("Effects", |it| it.effects_volume, |it, volume| it.effects_volume = volume)}
                    </Card>
                </div>
                <div>
                    <Card title="Comfort">
                        {choice("Game speed", speeds.into(), speed_index, |it, index| it.speed = Speed::ALL[index])}
                        <Text class="hint" text="Each speed keeps its own records." />
                        {choice("Motion", motions.into(), |it| it.motion as usize, |it, index| it.motion = MOTIONS[index].0)}
                        {switch("Vibration", |it| it.vibration, |it, on| it.vibration = on)}
                    </Card>
                    <Card title="Your data">{data::data()}</Card>
                </div>
                <Card title="Controls">
                    {keys::keys()}
                    {switch("Single-letter shortcuts", |it| it.shortcuts, |it, on| it.shortcuts = on)}
                </Card>
            </div>
        </Page>
    }
    .into_any()
}

fn speed_index(settings: &Settings) -> usize {
    Speed::ALL
        .iter()
        .position(|&speed| speed == settings.speed)
        .unwrap_or(0)
}

// Each of these binds a control to one setting, given how to read it and how to write it.

fn switch(
    label: &'static str,
    get: fn(&Settings) -> bool,
    set: fn(&mut Settings, bool),
) -> AnyView {
    let arcade = use_arcade();
    let on = Signal::derive(move || get(&arcade.settings()));
    view! { <Switch label on on_change=move |on| arcade.change_settings(&|it| set(it, on)) /> }
        .into_any()
}

fn choice(
    legend: &'static str,
    options: Vec<AnyView>,
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
) -> AnyView {
    let arcade = use_arcade();
    let selected = Signal::derive(move || get(&arcade.settings()));
    view! { <Choice legend options selected on_pick=move |index| arcade.change_settings(&|it| set(it, index)) /> }.into_any()
}

fn volume(label: &'static str, get: fn(&Settings) -> u8, set: fn(&mut Settings, u8)) -> AnyView {
    let arcade = use_arcade();
    let value = Signal::derive(move || i32::from(get(&arcade.settings())));
    let slide = move |volume: i32| {
        arcade.change_settings(&|it| set(it, volume as u8));
        arcade.play(Sound::Select);
    };
    view! { <Slider label max=100 value text=move || format!("{}%", value.get()) on_slide=slide /> }
        .into_any()
}
