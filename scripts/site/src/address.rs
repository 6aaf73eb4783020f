//! The site's public address.

use std::{env, io};

use ringtail_arcade::site;

/// From `SITE_URL`, or else from `src/site.rs`. It ends in a slash, or is empty.
pub fn public() -> io::Result<String> {
    match env::var("SITE_URL") {
        Ok(url) if !url.is_empty() => as_folder("SITE_URL", &url),
        _ => as_folder("ADDRESS in src/site.rs", site::ADDRESS),
    }
}

fn as_folder(setting: &str, url: &str) -> io::Result<String> {
    let url = url.trim();
    if url.is_empty() {
        return Ok(String::new());
    }
    let folder = url.trim_end_matches("/index.html").trim_end_matches('/');
    let absolute = folder.starts_with("https://") || folder.starts_with("http://");
    if !absolute || folder.contains(['"', '<', '>', ' ', '?', '#']) {
        let problem = format!("{setting} must be like https://example.org/arcade/, not `{url}`");
        return Err(io::Error::other(problem));
    }
    Ok(format!("{folder}/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_people_copy_it() {
        for ending in ["", "/", "/index.html", "/ \n"] {
            let folder = as_folder("", &format!("https://example.org/a{ending}"));
            assert_eq!(folder.unwrap(), "https://example.org/a/");
        }
        assert_eq!(as_folder("", "").unwrap(), "");
    }

    #[test]
    fn a_wrong_address_is_refused_by_the_name_of_its_setting() {
        for url in ["example.org", "https://", "https://example.org/?a=1"] {
            let problem = as_folder("SITE_URL", url).unwrap_err().to_string();
            assert!(problem.starts_with("SITE_URL must be like"), "{problem}");
        }
    }
}
