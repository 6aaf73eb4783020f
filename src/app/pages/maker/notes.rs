//! What floats over the stage.

use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::engine::course::Measure;
use ringtail_arcade::games::{GameKind, editable};
use ringtail_arcade::maker::{self, Command, Meter, Placing, Purpose};

use super::Maker;
use super::knobs::Knobs;
use crate::app::components::{Button, Choice, For, Show, Text};
use crate::app::hooks::focus;

#[component]
pub fn Notes(maker: Maker, stage: NodeRef<html::Div>) -> impl IntoView {
    let meters = Memo::new(move |_| Meter::all(&maker.design.read()));
    let near_limits = move || meters.get().into_iter().filter(|meter| meter.is_near());
    let news = maker.part(|view| view.news.clone().unwrap_or_default());
    let advice = maker.part(|view| match (&view.news, &view.selection) {
        (None, None) => view.advice.clone(),
        _ => String::new(),
    });
    let (is_new, is_past_start) = (
        maker.part(|view| view.is_new),
        maker.part(|view| view.is_past_start),
    );
    let quick_way = maker.part(|view| editable(view.design.game()).outline().quick_way.name);
    let (stretch, goal) = (
        maker.part(|view| view.stretch),
        maker.part(|view| view.offered_goal),
    );
    let selected = maker.part(|view| view.selection.as_ref().map(|it| it.number));
    // Each of these buttons goes when it is pressed.
    let send = move |command: Command| {
        move || {
            focus(stage);
            maker.send(command.clone());
        }
    };
    view! {
        <div class="notes" class:new=is_new class:over-arena=maker.part(|view| view.is_arena)>
            <div class="corners">
                <Show when=move || is_new.get()>
                    <Choice
                        class="games"
                        legend="Game"
                        options=GameKind::ALL.into_iter().rev().collect()
                        label=GameKind::title
                        selected=maker.part(|view| view.design.game())
                        on_pick=move |game| maker.begin_from(maker::blank(game))
                    />
                </Show>
                <Show when=move || is_past_start.get() && !is_new.get()>
                    <Button icon="play" label="Test from here" on_press=move || maker.play(Purpose::TestFromHere) />
                </Show>
                <Button
                    class="quick-way"
                    class:primary=is_new
                    class:large=is_new
                    icon="tap"
                    label=move || quick_way.get()
                    on_press=move || maker.play(Purpose::QuickWay)
                />
                <ul class="limits">
                    <For each=near_limits key=|meter| *meter let:meter><li>{meter.text()}</li></For>
                </ul>
            </div>
            <For each=move || selected.get() key=|number| *number children=move |_| view! { <Knobs maker stage /> } />
            <div class="captions">
                <Show when=move || stretch.get() == Some(false)>
                    <div class="stretch" role="group" aria-label="Stretch">
                        <Button icon="move" label="Move" on_press=send(Command::PlaceStretch(Placing::Move)) />
                        <Button icon="copy" label="Copy" on_press=send(Command::PlaceStretch(Placing::Copy)) />
                        <Button class="danger" icon="trash" label="Delete" on_press=send(Command::Erase) />
                    </div>
                </Show>
                <Show when=move || stretch.get() == Some(true)>
                    <Button icon="check" label="Done" on_press=send(Command::Deselect) />
                </Show>
                <For each=move || goal.get() key=|goal| *goal let:goal>
                    <Button
                        icon="flag"
                        label=format!("Make the goal {goal}")
                        on_press=send(Command::Set(Measure::Goal, goal))
                    />
                </For>
                <div role="status"><Text class="news" text=move || news.get() /></div>
                <Text text=move || advice.get() />
            </div>
        </div>
    }
}
