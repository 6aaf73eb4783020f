use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::game::GameKind;
use ringtail_arcade::game::units::WORLD_WIDTH;
use ringtail_arcade::scene::Scenery;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::hooks::set_if_changed;

/// How fast each layer scrolls against the nearest, from the sky forwards.
const PARALLAX: [f32; 4] = [0.0, 0.2, 0.5, 1.0];

/// Layers of scenery behind the canvas. They are elements, so that the compositor moves and blends
/// them and a frame paints only sprites.
#[derive(Clone, Copy)]
pub(super) struct Layers {
    names: &'static [&'static str],
    shown: RwSignal<&'static str>,
    scroll: StoredValue<f32>,
    root: NodeRef<html::Div>,
}

impl Layers {
    pub fn new(game: GameKind) -> Self {
        let names = Scenery::names(game);
        Self {
            names,
            shown: RwSignal::new(names[0]),
            scroll: StoredValue::new(0.0),
            root: NodeRef::new(),
        }
    }

    pub fn files(self) -> impl Iterator<Item = String> {
        self.names
            .iter()
            .flat_map(|name| (0..PARALLAX.len()).map(|depth| file(name, depth)))
    }

    /// `width` is the stage's, in device pixels.
    pub fn show(self, scenery: Scenery, width: u32) {
        set_if_changed(self.shown, scenery.name);
        if std::mem::replace(&mut *self.scroll.write_value(), scenery.scroll) == scenery.scroll {
            return;
        }
        let mut layer = self
            .root
            .get_untracked()
            .and_then(|root| root.first_element_child());
        for rate in &PARALLAX[1..] {
            layer = layer.and_then(|layer| layer.next_element_sibling());
            // Whole device pixels are copied; anything between them has to be filtered.
            let tiles = scenery.scroll * rate / WORLD_WIDTH as f32;
            let pixels = ((tiles - tiles.floor()) * width as f32) as u32;
            // A strip is two tiles wide.
            let shift = format!("translateX(calc(-50% * {pixels} / {width}))");
            if let Some(layer) = &layer {
                let style = HtmlElement::style(layer.unchecked_ref());
                let _ = style.set_property("transform", &shift);
            }
        }
    }
}

fn file(name: &str, depth: usize) -> String {
    format!("art/backdrops/{name}-{depth}.svg")
}

#[component]
pub(super) fn Backdrop(layers: Layers) -> impl IntoView {
    let picture = move |name: &'static str, depth| {
        let class = TextProp::from(move || {
            if layers.shown.get() == name {
                "shown"
            } else {
                ""
            }
        });
        view! { <i data-state=class style=format!("background-image:url({})", file(name, depth))></i> }.into_any()
    };
    let layer = move |depth| {
        view! { <div>{Vec::from_iter(layers.names.iter().map(|name| picture(name, depth)))}</div> }
            .into_any()
    };
    view! { <div class="backdrop" node_ref=layers.root>{Vec::from_iter((0..PARALLAX.len()).map(layer))}</div> }
        .into_any()
}
