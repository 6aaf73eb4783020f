use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::game::GameKind;
use ringtail_arcade::scene::Sheet;

use super::Backdrop;
use super::backdrop::Layers;
use crate::browser::canvas::Painter;
use crate::browser::dom::{self, SizeWatcher};
use crate::hooks::{
    Screen, keep_until_cleanup, set_if_changed, use_arcade, use_art, use_effect, use_listener,
};

/// Shows whatever `screen` is given, sharp at any size. It knows no game's rules.
#[component]
pub fn ArcadeCanvas(game: GameKind, screen: Screen) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    let layers = Layers::new(game);
    let (sheets, look) = (
        Sheet::used_by(game),
        untrack(|| use_arcade().settings().look),
    );
    let addresses = sheets.iter().map(|sheet| sheet.address(look));
    let art = use_art(addresses.chain(layers.files()).collect());
    let painter = StoredValue::new_local(None::<Painter>);

    let fit = move || {
        set_if_changed(screen.is_ready, art.is_ready.get());
        if let (Some(canvas), true) = (canvas.get(), art.is_ready.get()) {
            let loaded = || sheets.iter().copied().zip(art.images.get_value()).collect();
            painter
                .write_value()
                .get_or_insert_with(|| Painter::new(canvas, loaded()))
                .fit();
        }
        screen.repaint();
    };
    screen.paint_with(Box::new(move |stage| {
        if let Some(painter) = &*painter.read_value() {
            layers.show(stage.scenery(), painter.width());
            painter.paint(stage);
        }
    }));
    use_effect(fit);
    use_effect(move || {
        if let Some(canvas) = canvas.get() {
            keep_until_cleanup(SizeWatcher::new(&canvas, move || untrack(fit)));
        }
    });
    // A new pixel ratio (zoom, another monitor) may leave the canvas's size in CSS as it was.
    use_listener(&dom::window(), "resize", move |_: &web_sys::Event| fit());

    view! {
        <div class="stage">
            <Backdrop layers />
            <canvas node_ref=canvas role="img" aria-label=[game.title(), " playfield"].concat()></canvas>
        </div>
    }
    .into_any()
}
