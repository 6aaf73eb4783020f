use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::maker::{Command, KnobView, Selection};

use super::Maker;
use crate::app::components::{Button, For, Show, Slider};
use crate::app::hooks::focus;

/// The selected thing's own controls. They keep to the half of the stage that it is not in.
#[component]
pub fn Knobs(maker: Maker, stage: NodeRef<html::Div>) -> impl IntoView {
    let selection = maker.part(|view| view.selection.clone());
    let has =
        move |test: fn(&Selection) -> bool| move || selection.read().as_ref().is_some_and(test);
    let title = Memo::new(move |_| selection.read().as_ref().map_or("", |it| it.title));
    let knobs = move || selection.get().map(|it| it.knobs).unwrap_or_default();
    // It stays where it opened, so that no button moves from under a finger.
    let is_high = untrack(has(|it| it.is_low));
    let erase = move || {
        focus(stage);
        maker.send(Command::Erase);
    };
    view! {
        <div class="knobs" class:high=is_high role="group" aria-label=title>
            <div class="row">
                <p prop:textContent=title></p>
                <Show when=has(|it| it.can_change)>
                    <Button label="Change" on_press=move || maker.send(Command::Change) />
                </Show>
                <Show when=has(|it| it.can_repeat)>
                    <Button label="Repeat" on_press=move || maker.send(Command::Repeat) />
                </Show>
                <Button class="round danger" icon="trash" label="Erase it" on_press=erase />
            </div>
            <For each=knobs key=|it| (it.name, it.range.clone()) let:knob><KnobSlider maker knob /></For>
        </div>
    }
}

#[component]
fn KnobSlider(maker: Maker, knob: KnobView) -> impl IntoView {
    let (label, field, (min, max)) = (knob.name, knob.field, knob.range.clone().into_inner());
    let now = maker.part(move |view| {
        let mut knobs = view.selection.iter().flat_map(|it| &it.knobs);
        knobs.find(|it| it.field == field).unwrap_or(&knob).clone()
    });
    view! {
        <Slider
            label
            max=max.abs_diff(min)
            value=Signal::derive(move || now.read().value.abs_diff(min))
            text=move || now.get().text
            on_slide=move |value: u32| maker.send(Command::Turn(field, min + value as i32))
        />
    }
}
