//! The HTML pages. Each holds its styles, shell and script, so it paints after one request.

use std::io;

use base64::prelude::*;

use crate::{Mode, app::App, folder::Folder, hash::script_source, minify, worker};

const SITE_NAME: &str = "Ringtail Arcade";
const FONT: &str = "fonts/fredoka-600.woff2";

/// The folder and title of every route but home.
pub const ROUTES: [(&str, &str); 7] = [
    ("reflex", "Reflex"),
    ("coin-rush", "Coin Rush"),
    ("raccoon", "Raccoon"),
    ("daily", "Daily"),
    ("replay", "Replay"),
    ("records", "Records"),
    ("settings", "Settings"),
];

pub struct Pages {
    /// `index.html`, with all that the pages have in common filled in.
    pub template: String,
    pub home_shell: String,
    pub route_shell: String,
    not_found: String,
    site_url: Option<String>,
    mode: Mode,
}

impl Pages {
    pub fn new(
        project: &Folder,
        template: &str,
        app: &App,
        mode: Mode,
        site_url: Option<String>,
    ) -> io::Result<Self> {
        let script = project.text("src/web/updates.js")? + &project.text("src/web/boot.js")?;
        let script = minify::js(&script);
        let template = without_trunk_links(template);
        let (template, policy) = match mode {
            // Trunk's live-reload script would survive neither minifying nor the real policy.
            Mode::Served => (template, "object-src 'none'".to_owned()),
            _ => (minify::html(&template), policy(&script)),
        };
        let worker = if mode == Mode::Release {
            worker::PATH
        } else {
            ""
        };
        let template = fill(
            &template,
            &[
                ("policy", &policy),
                ("worker", worker),
                ("wasm", &app.wasm),
                ("glue", &app.glue),
                ("style", &stylesheet(project)?),
                ("script", &script),
            ],
        );
        Ok(Self {
            template,
            home_shell: minify::html(&project.text("src/shell/home.html")?),
            route_shell: minify::html(&project.text("src/shell/page.html")?),
            not_found: not_found_page(project, site_url.as_deref().unwrap_or("/"))?,
            site_url,
            mode,
        })
    }

    pub fn write(&self, site: &Folder, build: &str) -> io::Result<()> {
        site.write(
            "index.html",
            self.page(build, "./", SITE_NAME, &self.home_shell),
        )?;
        for (folder, title) in ROUTES {
            let shell = fill(&self.route_shell, &[("title", title)]);
            let page = self.page(build, "../", &format!("{title} · {SITE_NAME}"), &shell);
            site.write(&format!("{folder}/index.html"), page)?;
        }
        site.write("404.html", &self.not_found)
    }

    fn page(&self, build: &str, root: &str, title: &str, shell: &str) -> String {
        let preview = format!("{}preview.png", self.site_url.as_deref().unwrap_or(root));
        fill(
            &self.template,
            &[
                ("build", build),
                // Trunk answers unknown addresses of any depth with the home page.
                ("base", if self.mode == Mode::Served { "/" } else { root }),
                ("title", title),
                ("preview", &preview),
                // The service worker swaps what is between these marks.
                ("shell", &format!("<!--shell-->{shell}<!--/shell-->")),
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
    let script = minify::js(&project.text("src/web/find-home.js")?);
    let logo = BASE64_STANDARD.encode(project.bytes("public/art/logo.svg")?);
    Ok(fill(
        &minify::html(&project.text("src/web/404.html")?),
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

/// The files that `style/main.css` imports, in its order.
fn stylesheet(project: &Folder) -> io::Result<String> {
    let mut joined = String::new();
    for import in minify::css(&project.text("style/main.css")?).split_terminator(';') {
        let path = import
            .strip_prefix("@import \"")
            .and_then(|rest| rest.strip_suffix('"'))
            .ok_or_else(|| {
                io::Error::other(format!(
                    "style/main.css may only import files, not `{import}`"
                ))
            })?;
        joined += &minify::css(&project.text(&format!("style/{path}"))?);
    }
    // The font comes with the page, so that text is never painted in another and then moved.
    let font = BASE64_STANDARD.encode(project.bytes(&format!("public/{FONT}"))?);
    Ok(joined.replace(FONT, &format!("data:font/woff2;base64,{font}")))
}

fn fill(template: &str, values: &[(&str, &str)]) -> String {
    values
        .iter()
        .fold(template.to_owned(), |text, (name, value)| {
            text.replace(&format!("{{{{{name}}}}}"), value)
        })
}
