//! What floats over the stage.

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::course::Slot;
use ringtail_arcade::engine::units::WORLD_HEIGHT;
use ringtail_arcade::maker::{Command, Meter, Selection, Tool};

use super::Maker;
use crate::app::browser::focus;
use crate::app::components::{Button, For, Show, Slider, Text};
use crate::app::hooks;

#[component]
pub fn Notes(maker: Maker, stage: NodeRef<html::Div>) -> impl IntoView {
    let meters = Memo::new(move |_| Meter::all(&maker.design.read()));
    let near_limits = move || meters.get().into_iter().filter(|meter| meter.is_near());
    let news = maker.part(|view| view.news.clone().unwrap_or_default());
    let advice = maker.part(|view| match (&view.news, &view.selection) {
        (None, None) => view.advice.clone(),
        _ => String::new(),
    });
    let is_past_start = maker.part(|view| view.is_past_start);
    let has_clip = maker.part(|view| view.has_clip);
    let selection = maker.part(|view| view.selection.clone());
    let copy_another = move || {
        focus::move_to(".palette :checked");
        maker.send(Command::Pick(Tool::Copy));
    };
    view! {
        <div class="notes">
            <div class="corners">
                <Show when=move || is_past_start.get()>
                    <Button icon="play" label="Test from here" on_press=move || maker.test(true) />
                </Show>
                <ul class="limits">
                    <For each=near_limits key=|meter| *meter let:meter><li>{meter.text()}</li></For>
                </ul>
            </div>
            <For each=move || selection.get() key=|selected| selected.title.clone() let:selected>
                <Knobs maker stage selected />
            </For>
            <div class="captions">
                <Show when=move || has_clip.get()>
                    <Button icon="copy" label="Copy another stretch" on_press=copy_another />
                </Show>
                <div role="status"><Text class="news" text=move || news.get() /></div>
                <Text text=move || advice.get() />
            </div>
        </div>
    }
}

/// The selected thing's own controls. They keep to the half of the stage that it is not in.
#[component]
fn Knobs(maker: Maker, stage: NodeRef<html::Div>, selected: Selection) -> impl IntoView {
    let first = selected.thing;
    let thing = maker.part(move |view| view.selection.as_ref().map_or(first, |it| it.thing));
    let knob = move |(label, slot): (&'static str, Slot)| {
        let Slot {
            field, min, max, ..
        } = slot;
        view! {
            <Slider
                label
                max=max.abs_diff(min)
                value=Signal::derive(move || thing.get()[field].abs_diff(min))
                text=move || thing.get()[field].to_string()
                on_slide=move |value: u32| maker.send(Command::Turn(field, min + value as i32))
            />
        }
    };
    let erase = move || {
        hooks::focus(stage);
        maker.send(Command::EraseSelected);
    };
    view! {
        <div
            class="knobs"
            class:high=move || { thing.get().y > WORLD_HEIGHT / 2 }
            role="group"
            aria-label=selected.title.clone()
        >
            <div>
                <p>{selected.title.clone()} <small>" · drag it to move it"</small></p>
                {selected.knobs.into_iter().map(knob).collect_view()}
            </div>
            <Button class="round danger" icon="trash" label="Erase it" on_press=erase />
        </div>
    }
}
