//! What is set for the whole course.

use leptos::prelude::*;
use ringtail_arcade::engine::course::{Design, Land};
use ringtail_arcade::maker::{Command, Editor, Meter, Setting};

use super::Maker;
use crate::app::browser::files;
use crate::app::components::{
    Button, Choice, CourseStrip, For, Popup, ShortTextField, Slider, Text,
};

#[component]
pub fn CourseDialog(maker: Maker, open: RwSignal<bool>) -> impl IntoView {
    Effect::watch(
        move || open.track(),
        move |_, _, _| maker.send(Command::Settle),
        false,
    );
    let close = move || open.set(false);
    // Read as it opens, so that no slider changes under a finger.
    let sliders = Memo::new(move |_| {
        if open.get() {
            untrack(|| maker.with(Editor::settings))
        } else {
            Vec::new()
        }
    });
    let download = move || {
        let (name, text) = maker.with(Editor::file);
        files::download(&name, &text);
    };
    let counts = move || {
        let used = Meter::all(&maker.design.read())
            .into_iter()
            .filter(|meter| meter.used > 0);
        Vec::from_iter(used.map(Meter::text)).join(" · ")
    };
    view! {
        <Popup open title="Your course">
            <div class="course-settings">
                <ShortTextField
                    id="title"
                    label="Title"
                    kept=Signal::derive(move || maker.design.read().title.clone())
                    on_type=move |text| maker.send(Command::Title(text))
                    on_enter=close
                />
                <Choice
                    legend="World"
                    options=Land::ALL.into()
                    label=Land::title
                    selected=maker.part(|view| view.design.land)
                    on_pick=move |land| maker.send(Command::Land(land))
                />
                <div>
                    <For each=move || sliders.get() key=|it| (it.name, it.range.clone()) let:setting>
                        <SettingSlider maker setting />
                    </For>
                </div>
                <div>
                    <CourseStrip design=Signal::derive(move || Design::clone(&maker.design.read())) />
                    <Text class="hint" text=counts />
                </div>
            </div>
            <div role="status">
                <Text class="status" text=move || maker.view.read().news.clone().unwrap_or_default() />
            </div>
            <Button class="primary" icon="check" label="Done" on_press=close />
            <Button class="quiet" icon="download" label="Download as a file" on_press=download />
        </Popup>
    }
}

#[component]
fn SettingSlider(maker: Maker, setting: Setting) -> impl IntoView {
    let Setting {
        measure,
        name,
        range,
        step,
    } = setting;
    let (min, max) = range.into_inner();
    view! {
        <Slider
            label=name
            max=(max - min) / step
            value=Signal::derive(move || (Setting::value(measure, &maker.design.read()) - min) / step)
            text=move || Setting::text(measure, &maker.design.read())
            on_slide=move |steps: u32| maker.send(Command::Set(measure, min + steps * step))
        />
    }
}
