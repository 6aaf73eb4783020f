//! The HTML pages. Each holds its styles, shell and script, so it paints after one request.

use std::io;

use base64::prelude::*;
use ringtail_arcade::route::Route;
use ringtail_arcade::route::brand::tab_title;
use ringtail_arcade::site::NAME;

use crate::template::{escape, fill};
use crate::{
    Mode, app::App, folder::Folder, hash::script_source, preview, shell::shell, sources, worker,
};

const START_UP_SCRIPTS: [&str; 6] = [
    "src/app/boot/address.js",
    "src/app/boot/download.js",
    "src/app/boot/progress.js",
    "src/app/boot/parts.js",
    "src/app/boot/updates.js",
    "src/app/boot/boot.js",
];
const NOT_FOUND_SCRIPTS: [&str; 2] = ["src/app/boot/address.js", "src/app/boot/find-home.js"];

pub struct Pages {
    /// `index.html`, with all that the pages have in common filled in.
    pub template: String,
    pub routes: Vec<Page>,
    not_found: String,
    /// The public address, or empty.
    address: String,
    mode: Mode,
}

/// What sets one route's page apart. All but the folder is HTML.
pub struct Page {
    /// Empty for the home page.
    pub folder: &'static str,
    /// Its title, its link preview and the code that it loads.
    pub head: String,
    pub shell: String,
}

impl Page {
    fn new(project: &Folder, route: Route, app: &App, address: &str) -> io::Result<Self> {
        let head = fill(
            &project.text("src/app/boot/shell/head.html")?,
            &[
                ("title", &escape(&tab_title(route.title()))),
                ("preview", &preview::tags(route, address)),
                ("wasm", &app.wasm),
                ("wasm_bytes", &app.wasm_bytes.to_string()),
                ("glue", &app.glue),
                ("part", part_of(route)),
                ("files", &escape(&app.part_files.to_string())),
            ],
        );
        Ok(Self {
            folder: route.slug(),
            head,
            shell: shell(project, route)?,
        })
    }
}

/// The part of the app that holds a route's page, as `src/app/mod.rs` has it. It is fetched beside the first file.
fn part_of(route: Route) -> &'static str {
    match route {
        Route::Replay => "",
        Route::Home => "home",
        Route::Game(_) => "play",
        _ => "rest",
    }
}

impl Pages {
    pub fn new(
        project: &Folder,
        template: &str,
        app: &App,
        mode: Mode,
        address: String,
    ) -> io::Result<Self> {
        let script = sources::script(project, &START_UP_SCRIPTS)?;
        let policy = match mode {
            // The real policy would stop Trunk's live-reload script.
            Mode::Served => "object-src 'none'".to_owned(),
            _ => policy(&script),
        };
        let worker = if mode == Mode::Release {
            worker::PATH
        } else {
            ""
        };
        let template = fill(
            &without_trunk_links(template),
            &[
                ("policy", &policy),
                ("worker", worker),
                ("name", &escape(NAME)),
                ("address", &escape(&address)),
                ("style", &app.style),
                ("script", &script),
            ],
        );
        let pages = Route::all()
            .into_iter()
            .map(|route| Page::new(project, route, app, &address));
        Ok(Self {
            template,
            routes: pages.collect::<io::Result<_>>()?,
            not_found: not_found_page(project, &address)?,
            address,
            mode,
        })
    }

    pub fn write(&self, site: &Folder, build: &str) -> io::Result<()> {
        for page in &self.routes {
            let (path, root) = match page.folder {
                "" => ("index.html".to_owned(), "./"),
                folder => (format!("{folder}/index.html"), "../"),
            };
            site.write(&path, self.html(page, build, root))?;
        }
        site.write("404.html", &self.not_found)
    }

    fn html(&self, page: &Page, build: &str, root: &str) -> String {
        let site = if self.address.is_empty() {
            root
        } else {
            &self.address
        };
        fill(
            &self.template,
            &[
                ("build", build),
                // Trunk answers unknown addresses of any depth with the home page.
                ("base", if self.mode == Mode::Served { "/" } else { root }),
                ("picture", &escape(&format!("{site}preview.png"))),
                // The service worker swaps what is between these marks.
                ("head", &format!("<!--head-->{}<!--/head-->", page.head)),
                ("shell", &format!("<!--shell-->{}<!--/shell-->", page.shell)),
            ],
        )
    }
}

/// Trunk leaves its `rel="rust"` link in the page when it injects no script in its place.
fn without_trunk_links(template: &str) -> String {
    let mut parts = template.split("<link data-trunk");
    let mut text = parts.next().unwrap_or_default().to_owned();
    text.extend(parts.filter_map(|part| Some(part.split_once('>')?.1)));
    text
}

fn not_found_page(project: &Folder, address: &str) -> io::Result<String> {
    let home = if address.is_empty() { "/" } else { address };
    let script = sources::script(project, &NOT_FOUND_SCRIPTS)?;
    let logo = BASE64_STANDARD.encode(project.bytes("public/art/logo.svg")?);
    Ok(fill(
        &project.text("src/app/boot/404.html")?,
        &[
            ("policy", &policy(&script)),
            ("logo", &format!("data:image/svg+xml;base64,{logo}")),
            ("name", &escape(NAME)),
            ("home", &escape(home)),
            ("script", &script),
        ],
    ))
}

fn policy(inline_script: &str) -> String {
    [
        "default-src 'self'",
        &format!(
            "script-src 'self' 'wasm-unsafe-eval' {}",
            script_source(inline_script)
        ),
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data: blob:",
        "font-src 'self' data:",
        "object-src 'none'",
        "base-uri 'self'",
        "form-action 'self'",
    ]
    .join("; ")
}
