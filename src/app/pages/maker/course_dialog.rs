//! What is set for the whole course.

use leptos::prelude::*;
use ringtail_arcade::engine::course::{Design, Land, Measure};
use ringtail_arcade::games::GameKind;
use ringtail_arcade::maker::{Command, Meter};

use super::Maker;
use crate::app::components::{Button, Choice, CourseStrip, Popup, ShortTextField, Slider, Text};

const PACE_STEP: u32 = 10;

#[component]
pub fn CourseDialog(maker: Maker, open: RwSignal<bool>) -> impl IntoView {
    Effect::watch(
        move || open.track(),
        move |_, _, _| maker.send(Command::Settle),
        false,
    );
    let close = move || open.set(false);
    let counts = move || {
        Meter::all(&maker.design.read())
            .map(Meter::text)
            .join(" · ")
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
                    <MeasureSlider
                        maker
                        label="Length"
                        measure=Measure::Seconds
                        step=1
                        unit=" s"
                        command=Command::Seconds
                    />
                    <MeasureSlider
                        maker
                        label="Pace"
                        measure=Measure::Pace
                        step=PACE_STEP
                        unit=""
                        command=Command::Pace
                    />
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
        </Popup>
    }
}

#[component]
fn MeasureSlider(
    maker: Maker,
    label: &'static str,
    measure: Measure,
    step: u32,
    unit: &'static str,
    command: fn(u32) -> Command,
) -> impl IntoView {
    let (min, max) = GameKind::Raccoon.kit().range(measure)?.into_inner();
    let value = move || maker.design.read().measure(measure);
    Some(view! {
        <Slider
            label
            max=(max - min) / step
            value=Signal::derive(move || (value() - min) / step)
            text=move || format!("{}{unit}", value())
            on_slide=move |steps: u32| maker.send(command(min + steps * step))
        />
    })
}
