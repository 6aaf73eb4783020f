use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::games::Decor;
use ringtail_arcade::scene::{Layer, Quality, Shot};
use web_sys::{CssStyleDeclaration, HtmlElement};

use super::For;
use crate::app::browser::css::{number, px};
use crate::app::context::use_art;
use crate::app::hooks::{set_if_changed, use_interval};

/// One picture at a time, since parsing them all at once would make a frame late.
const FETCH_EVERY_MS: u32 = 100;

/// One layer's element, and where it was last put.
struct Slider {
    layer: &'static Layer,
    style: CssStyleDeclaration,
    device_pixels: Option<f64>,
}

/// Moves a [`Backdrop`]. Its layers are elements, so that the compositor moves and blends them and
/// a frame paints only sprites. They are moved directly, to show in the same frame as the sprites.
#[derive(Clone, Copy)]
pub struct BackdropHandle {
    decor: Decor,
    shown: RwSignal<&'static str>,
    quality: RwSignal<Quality>,
    sliders: StoredValue<Vec<Slider>, LocalStorage>,
}

impl BackdropHandle {
    pub fn new(decor: Decor) -> Self {
        Self {
            decor,
            shown: RwSignal::new(""),
            quality: RwSignal::default(),
            sliders: StoredValue::new_local(Vec::new()),
        }
    }

    /// Fades out the layers that `quality` has no room for.
    pub fn keep_to(self, quality: Quality) {
        set_if_changed(self.quality, &quality);
    }

    /// `shift_of` says how far left each layer of the backdrop `name` is, in CSS pixels.
    pub fn show(self, name: &'static str, shift_of: impl Fn(&Layer) -> f32, pixel_ratio: f64) {
        set_if_changed(self.shown, &name);
        let quality = self.quality.get_untracked();
        for slider in self.sliders.write_value().iter_mut() {
            if slider.layer.is_frozen(quality) && slider.device_pixels.is_some() {
                continue;
            }
            // Whole device pixels are copied; anything between them has to be filtered.
            let pixels = (f64::from(shift_of(slider.layer)) * pixel_ratio).round();
            if slider.device_pixels.replace(pixels) != Some(pixels) {
                let shift = format!("translateX({}px)", number(-pixels / pixel_ratio));
                let _ = slider.style.set_property("transform", &shift);
            }
        }
    }
}

/// The scenery behind the canvas. Later levels' is fetched once there `is_time_to_spare`, so that
/// the start does not wait for it.
#[component]
pub fn Backdrop(
    handle: BackdropHandle,
    shot: Memo<Option<Shot>>,
    is_time_to_spare: ReadSignal<bool>,
) -> impl IntoView {
    let (layers, all) = (handle.decor.game.staging().layers, handle.decor.backdrops());
    let fetched = RwSignal::new(layers.len());
    use_interval(
        move || is_time_to_spare.get() && fetched.get() < all.len() * layers.len(),
        FETCH_EVERY_MS,
        move || *fetched.write() += 1,
    );
    let depths = layers.iter().enumerate().map(|(depth, layer)| {
        let names = Memo::new(move |_| {
            if all[1..].contains(&handle.shown.get()) {
                return all;
            }
            &all[..(fetched.get() - depth).div_ceil(layers.len())]
        });
        view! { <Depth handle shot names depth layer /> }
    });
    view! { <div class="backdrop">{depths.collect_view()}</div> }
}

/// One layer of each of the backdrops `names`.
#[component]
fn Depth(
    handle: BackdropHandle,
    shot: Memo<Option<Shot>>,
    names: Memo<&'static [&'static str]>,
    depth: usize,
    layer: &'static Layer,
) -> impl IntoView {
    let element = NodeRef::<html::Div>::new();
    element.on_load(move |element| {
        handle.sliders.write_value().push(Slider {
            layer,
            style: HtmlElement::style(&element),
            device_pixels: None,
        });
    });
    let place = move || {
        let area = shot.get().map(|shot| layer.area(&shot)).unwrap_or_default();
        [area.top, area.width(), area.height()].map(px)
    };
    let side = move |index: usize| move || place()[index].clone();
    let is_shed = move || {
        shot.get()
            .is_some_and(|shot| !layer.shows(&shot, handle.quality.get()))
    };
    let moves = move || {
        !layer.is_frozen(handle.quality.get()) && shot.get().is_some_and(|shot| layer.moves(&shot))
    };
    let shown = move || match handle.shown.get() {
        _ if is_shed() => "",
        "" => names.get()[0],
        name => name,
    };
    view! {
        <div
            node_ref=element
            class:moves=moves
            style:top=side(0)
            style:width=side(1)
            style:height=side(2)
        >
            <For each=move || names.get().iter().copied() key=|name| *name let:name>
                <Tiles file=Layer::file(name, depth) layer shot is_shown=Signal::derive(move || shown() == name) />
            </For>
        </div>
    }
}

fn tile_size(layer: &Layer, shot: &Shot) -> String {
    let tile = layer.tile(shot);
    format!("{} {}", px(tile.width()), px(tile.height()))
}

fn tile_places(layer: &Layer, shot: &Shot) -> String {
    let tile = layer.tile(shot);
    let top = px(tile.top - layer.area(shot).top);
    let place = |copy| format!("{} {top}", px(tile.left + tile.width() * copy as f32));
    Vec::from_iter((0..layer.copies(shot)).map(place)).join(",")
}

/// Copies of a picture in a row. `background-repeat` would first draw the whole of it into one
/// bitmap, which at this size is slow and blurred.
///
/// It inherits none of its style, so that moving its parent does not restyle it in every frame.
#[component]
fn Tiles(
    file: String,
    layer: &'static Layer,
    shot: Memo<Option<Shot>>,
    is_shown: Signal<bool>,
) -> impl IntoView {
    let copies = Memo::new(move |_| shot.get().map_or(0, |shot| layer.copies(&shot)));
    let art = use_art(vec![file]);
    let pictures = move || {
        let url = || format!("url(\"{}\")", art.elements.read_value()[0].src());
        let is_drawn = art.are_ready.get() && copies.get() > 0;
        is_drawn.then(|| vec![url(); copies.get()].join(","))
    };
    view! {
        <i
            data-state=move || is_shown.get().then_some("shown")
            style:background-image=pictures
            style:background-size=move || shot.get().map(|shot| tile_size(layer, &shot))
            style:background-position=move || shot.get().map(|shot| tile_places(layer, &shot))
        ></i>
    }
}
