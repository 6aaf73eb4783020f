//! The HTML pages. Each holds its styles, shell and script, so it paints after one request.

use std::io;

use base64::prelude::*;
use ringtail_arcade::route::Route;

use crate::template::{escape, fill};
use crate::{Mode, app::Apps, folder::Folder, hash::script_source, shell::shell, sources, worker};

const SITE_NAME: &str = "Ringtail Arcade";

const START_UP_SCRIPTS: [&str; 4] = [
    "src/web/address.js",
    "src/web/download.js",
    "src/web/updates.js",
    "src/web/boot.js",
];
const NOT_FOUND_SCRIPTS: [&str; 2] = ["src/web/address.js", "src/web/find-home.js"];

pub struct Pages {
    /// `index.html`, with all that the pages have in common filled in.
    pub template: String,
    pub routes: Vec<Page>,
    not_found: String,
    site_url: Option<String>,
    mode: Mode,
}

/// What sets one route's page apart. All but the folder is HTML.
pub struct Page {
    /// Empty for the home page.
    pub folder: &'static str,
    pub title: String,
    /// Its title, and the binary that it loads.
    pub head: String,
    pub shell: String,
}

impl Page {
    fn new(project: &Folder, route: Route, apps: &Apps) -> io::Result<Self> {
        let title = match route.title() {
            "" => SITE_NAME.to_owned(),
            title => format!("{} · {SITE_NAME}", escape(title)),
        };
        let app = apps.of(route);
        let head = fill(
            &project.text("src/shell/head.html")?,
            &[
                ("title", &title),
                ("wasm", &app.wasm),
                ("wasm_bytes", &app.wasm_bytes.to_string()),
                ("glue", &app.glue),
            ],
        );
        Ok(Self {
            folder: route.slug(),
            title,
            head,
            shell: shell(project, route)?,
        })
    }
}

impl Pages {
    pub fn new(
        project: &Folder,
        template: &str,
        apps: &Apps,
        mode: Mode,
        site_url: Option<String>,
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
                ("style", &sources::stylesheet(project)?),
                ("script", &script),
            ],
        );
        let pages = Route::all()
            .into_iter()
            .map(|route| Page::new(project, route, apps));
        Ok(Self {
            template,
            routes: pages.collect::<io::Result<_>>()?,
            not_found: not_found_page(project, site_url.as_deref().unwrap_or("/"))?,
            site_url,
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
        let preview = format!("{}preview.png", self.site_url.as_deref().unwrap_or(root));
        fill(
            &self.template,
            &[
                ("build", build),
                // Trunk answers unknown addresses of any depth with the home page.
                ("base", if self.mode == Mode::Served { "/" } else { root }),
                ("title", &page.title),
                ("preview", &preview),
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

fn not_found_page(project: &Folder, home: &str) -> io::Result<String> {
    let script = sources::script(project, &NOT_FOUND_SCRIPTS)?;
    let logo = BASE64_STANDARD.encode(project.bytes("public/art/logo.svg")?);
    Ok(fill(
        &project.text("src/web/404.html")?,
        &[
            ("policy", &policy(&script)),
            ("logo", &format!("data:image/svg+xml;base64,{logo}")),
            ("home", home),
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
