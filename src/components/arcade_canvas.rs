use leptos::html;
use leptos::prelude::*;
use ringtail_arcade::game::GameKind;
use ringtail_arcade::scene::Sheet;

use super::Backdrop;
use super::backdrop::Layers;
use crate::browser::canvas::Painter;
use crate::browser::dom::{self, SizeWatcher};
use crate::hooks::{
    Screen, keep_until_cleanup, set_if_changed, use_arcade, use_art, use_effect, use_interval,
    use_listener,
};

const PREPARE_EVERY_MS: u32 = 8;

/// Shows whatever `screen` is given, sharp at any size. It knows no game's rules.
#[component]
pub fn ArcadeCanvas(game: GameKind, screen: Screen) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    let layers = Layers::new(game);
    let look = untrack(|| use_arcade().settings().look);
    let sheets = Sheet::used_by(game).iter().map(|sheet| sheet.address(look));
    let art = use_art(sheets.chain(layers.first_files()).collect());
    let painter = StoredValue::new_local(None::<Painter>);

    // Between frames, and so that play does not meet a picture that has yet to be rasterised.
    let is_preparing = RwSignal::new(false);
    use_interval(is_preparing.into(), PREPARE_EVERY_MS, move || {
        let has_more = painter
            .write_value()
            .as_mut()
            .is_some_and(Painter::prepare_next);
        set_if_changed(is_preparing, has_more);
    });

    let fit = move || {
        set_if_changed(screen.is_ready, art.is_ready.get());
        if let (Some(canvas), true) = (canvas.get(), art.is_ready.get()) {
            painter
                .write_value()
                .get_or_insert_with(|| Painter::new(canvas, game, art.images.get_value()))
                .fit();
            set_if_changed(is_preparing, true);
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
            <Backdrop layers has_begun=art.is_ready />
            <canvas node_ref=canvas role="img" aria-label=[game.title(), " playfield"].concat()></canvas>
        </div>
    }
    .into_any()
}
