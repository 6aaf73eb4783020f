//! `/settings`.

mod data;
mod export;
mod import;
mod keys;
mod usage;

use leptos::prelude::*;
use leptos_router::components::A;
use ringtail_arcade::route::Route;
use ringtail_arcade::settings::{Motion, Settings};
use ringtail_arcade::sound::Sound;

use crate::app::browser::paths;
use crate::app::components::{
    Card, Choice, FullScreenButton, LookChoice, NameField, Page, Slider, SpeedChoice, Switch,
};
use crate::app::context::{use_audio, use_store};
use data::YourData;
use keys::KeyBindings;

#[component]
pub fn SettingsPage() -> impl IntoView {
    view! {
        <Page title=Route::Settings.title() class="settings">
            <div class="cards">
                <div>
                    <Card title="You">
                        <NameField />
                        <LookChoice />
                    </Card>
                    <Card title="Sound">
                        <SettingSwitch label="Sound on" get=|it| !it.muted set=|it, on| it.muted = !on />
                        <Volume label="Music" get=|it| it.music_volume set=|it, volume| it.music_volume = volume />
                        <Volume
                            label="Effects"
                            get=|it| it.effects_volume
                            set=|it, volume| it.effects_volume = volume
                        />
                    </Card>
                </div>
                <div>
                    <Card title="Comfort">
                        <SpeedChoice />
                        <MotionChoice />
                        <SettingSwitch label="Vibration" get=|it| it.vibration set=|it, on| it.vibration = on />
                        <SettingSwitch
                            label="Show the whole stage"
                            get=|it| it.whole_stage
                            set=|it, on| it.whole_stage = on
                        />
                        <SettingSwitch
                            label="Left-handed touch pads"
                            get=|it| it.left_handed
                            set=|it, on| it.left_handed = on
                        />
                        <FullScreenButton />
                    </Card>
                    <Card title="Your data" attr:id="your-data"><YourData /></Card>
                </div>
                <Card title="Controls">
                    <KeyBindings />
                    <SettingSwitch
                        label="Single-letter shortcuts"
                        get=|it| it.shortcuts
                        set=|it, on| it.shortcuts = on
                    />
                </Card>
            </div>
            <A href=paths::path(Route::About) attr:class="about-link">"About this arcade"</A>
        </Page>
    }
}

#[component]
fn MotionChoice() -> impl IntoView {
    let store = use_store();
    let label = |motion| match motion {
        Motion::System => "As my device",
        Motion::Reduced => "Reduced",
        Motion::Full => "Full",
    };
    view! {
        <Choice
            legend="Motion"
            options=vec![Motion::System, Motion::Reduced, Motion::Full]
            label
            selected=Signal::derive(move || store.settings.read().motion)
            on_pick=move |motion| store.change_settings(|settings| settings.motion = motion)
        />
    }
}

// Each of these binds a control to one value, given how to read it and how to write it.

#[component]
fn SettingSwitch(
    label: &'static str,
    get: fn(&Settings) -> bool,
    set: fn(&mut Settings, bool),
) -> impl IntoView {
    let store = use_store();
    let on = Signal::derive(move || get(&store.settings.read()));
    view! { <Switch label on on_change=move |on: bool| store.change_settings(|it| set(it, on)) /> }
}

#[component]
fn Volume(
    label: &'static str,
    get: fn(&Settings) -> u8,
    set: fn(&mut Settings, u8),
) -> impl IntoView {
    let (store, audio) = (use_store(), use_audio());
    let value = Signal::derive(move || u32::from(get(&store.settings.read())));
    let slide = move |volume: u32| {
        store.change_settings(|it| set(it, volume as u8));
        audio.play(Sound::Select);
    };
    view! { <Slider label max=100 value text=move || format!("{}%", value.get()) on_slide=slide /> }
}
