//! What a route's page shows, and fetches, before the wasm arrives.

use std::io;

use ringtail_arcade::games::{GameKind, describe};
use ringtail_arcade::route::Route;
use ringtail_arcade::route::brand::name_parts;

use crate::folder::Folder;
use crate::preview;
use crate::template::{escape, fill};

const ART_OF_EVERY_PAGE: [&str; 2] = ["art/icons.svg", "art/medals.svg"];

pub fn shell(project: &Folder, route: Route) -> io::Result<String> {
    let body = if route == Route::Home {
        let card = project.text("src/app/boot/shell/card.html")?;
        let cards = GameKind::ALL.map(|game| game_card(&card, game)).concat();
        fill(
            &project.text("src/app/boot/shell/home.html")?,
            &[("cards", &cards)],
        )
    } else {
        waiting_page(&project.text("src/app/boot/shell/page.html")?, route)
    };
    let (start, end) = name_parts();
    let brand = format!("{}<b>{}</b>", escape(start), escape(end));
    let body = fill(&body, &[("brand", &brand)]);
    // Art that is named here is fetched and parsed while the wasm comes, and not after it.
    let preloads = art_of(route)
        .into_iter()
        .map(|file| format!(r#"<img hidden alt="" src="{file}">"#));
    Ok(preloads.chain([body]).collect())
}

/// On a slow line this stands for seconds, so it says what is coming, as the link's preview did.
fn waiting_page(template: &str, route: Route) -> String {
    let (invitation, description) = preview::words(route);
    let (game, title, pitch) = match route {
        Route::Game(game) => (game, route.title(), description),
        Route::Replay => (
            GameKind::Raccoon,
            &*invitation,
            "A friend’s ghost is warming up.",
        ),
        _ => (GameKind::CoinRush, route.title(), description),
    };
    fill(
        template,
        &[
            ("picture", &format!("art/card-{}.svg", game.slug())),
            ("title", &escape(title)),
            ("pitch", &escape(pitch)),
        ],
    )
}

fn game_card(template: &str, game: GameKind) -> String {
    let game = describe(game);
    fill(
        template,
        &[
            ("slug", game.kit.slug),
            ("accent", game.accent),
            ("title", &escape(game.title)),
            ("pitch", &escape(game.pitch)),
        ],
    )
}

fn art_of(route: Route) -> Vec<String> {
    let mut files = Vec::from(ART_OF_EVERY_PAGE.map(String::from));
    match route {
        Route::Game(game) => files.extend(game.opening_files()),
        Route::Daily => files.extend(GameKind::ALL[0].opening_files()),
        _ => {}
    }
    files
}
