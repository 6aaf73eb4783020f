//! Finds every link in a long text, such as a chat's export, a slice at a time.

use super::find::{code_at_start, is_wrapping};
use super::{DecodeError, digits, escapes, frame};

/// How far before a `#` the page's name may stand: a query can come between them.
const ADDRESS_BYTES: usize = 400;
/// Where a `#` should have a code after it.
const PAGES: [&[u8]; 2] = [b"replay", b"/cups"];

/// A place in the text that holds a code, or should.
struct Find {
    code: Result<String, DecodeError>,
    /// Its first unbroken letters and digits.
    opening: String,
    line: usize,
}

#[derive(Default)]
pub struct Search {
    text: String,
    position: usize,
    line: usize,
    /// The end of the text so far, back to the last white space.
    word: Vec<u8>,
    finds: Vec<Find>,
}

impl Search {
    pub fn new(text: String) -> Search {
        Search {
            text,
            ..Search::default()
        }
    }

    /// Reads about `budget` more bytes. Returns true once the text has ended.
    pub fn advance(&mut self, budget: usize) -> bool {
        let text = self.text.as_bytes();
        let (mut rest, mut spent) = (&text[self.position..], 0);
        while spent < budget {
            let Some((byte, after)) = escapes::split_first(rest) else {
                return true;
            };
            let is_link = byte == b'#' && PAGES.iter().any(|page| self.follows(page));
            let starts_word = !self.word.last().is_some_and(u8::is_ascii_alphanumeric);
            let here = std::mem::replace(&mut rest, after);
            spent += 1;
            if is_link || (byte == b'R' && starts_word) {
                let (piece, after_code) = gather(if is_link { after } else { here });
                spent += piece.len();
                let code = code_at_start(&piece).map(|code| digits::spell(&code));
                if code.is_ok() {
                    rest = after_code;
                }
                // Outside a link, what fails to be a code is only a word.
                if is_link || code.is_ok() {
                    let opening = piece.iter().take_while(|byte| byte.is_ascii_alphanumeric());
                    let opening = opening.map(|&byte| char::from(byte)).collect();
                    self.finds.push(Find {
                        code,
                        opening,
                        line: self.line,
                    });
                    self.word.clear();
                    continue;
                }
            }
            self.line += usize::from(byte == b'\n');
            if byte.is_ascii_whitespace() {
                self.word.clear();
            } else {
                if self.word.len() == 2 * ADDRESS_BYTES {
                    self.word.drain(..ADDRESS_BYTES);
                }
                self.word.push(byte);
            }
        }
        self.position = text.len() - rest.len();
        false
    }

    fn follows(&self, page: &[u8]) -> bool {
        self.word.windows(page.len()).any(|part| part == page)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.position as f64 / self.text.len().max(1) as f64
    }

    /// Each different code, or what is wrong with it, in the order of the text.
    pub fn finish(self) -> Vec<Result<String, DecodeError>> {
        let mut seen = std::collections::BTreeSet::new();
        let mut codes = Vec::new();
        for (index, find) in self.finds.iter().enumerate() {
            let mut neighbours = self.finds.iter().skip(index.saturating_sub(1)).take(3);
            let identity = find.code.as_ref().map_err(|_| &find.opening);
            if !neighbours.any(|link| find.is_label_of(link)) && seen.insert(identity) {
                codes.push(find.code.clone());
            }
        }
        codes
    }
}

impl Find {
    /// Slack, Markdown and HTML put a shortened copy of a link beside the whole one.
    fn is_label_of(&self, link: &Find) -> bool {
        self.code.is_err()
            && self.line == link.line
            && link
                .code
                .as_ref()
                .is_ok_and(|code| code.starts_with(&self.opening))
    }
}

/// As much of `text`, unescaped, as could be the code at its start; and the text after that.
fn gather(mut text: &[u8]) -> (Vec<u8>, &[u8]) {
    /// Enough to tell a damaged code from a word.
    const WITHOUT_HEADER: usize = 32;
    let (mut piece, mut header, mut count) = (Vec::new(), Vec::new(), 0);
    let mut length = WITHOUT_HEADER;
    while let Some((byte, rest)) = escapes::split_first(text) {
        let digit = digits::from_letter(byte);
        if digit.is_none() && !is_wrapping(byte) {
            break;
        }
        piece.push(byte);
        // The byte after a code shows whether it ends where a word does.
        if count == length {
            break;
        }
        text = rest;
        count += usize::from(digit.is_some());
        if header.len() < frame::HEADER_DIGITS
            && let Some(digit) = digit
        {
            header.push(digit);
            length = frame::stated_length(&header).unwrap_or(length);
        }
    }
    (piece, text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::seeded;
    use crate::link::tests::{any_replay, sample, wrapped};
    use crate::link::with_breaks;
    use proptest::collection::vec;
    use proptest::prelude::*;

    const PAGE: &str = "https://example.org/arcade/replay";

    fn found(text: &str, budget: usize) -> Vec<Result<String, DecodeError>> {
        let mut search = Search::new(text.into());
        while !search.advance(budget) {}
        search.finish()
    }

    /// One message with a link in it, as each app exports or copies it.
    fn messages(code: &str) -> Vec<String> {
        let link = format!("{PAGE}#{}", with_breaks(code));
        let label = &link[8..PAGE.len() + 15];
        let escaped = link.replace('/', "\\/");
        vec![
            format!("25/12/2026, 17:04 - Rae: Beat this {link}\n25/12/2026, 17:05 - Bo: Right\n"),
            format!(
                "\u{200e}[25/12/26, 5:04:09\u{202f}PM] ~\u{a0}مريم: {link} \u{200e}<This message was edited>\r\n"
            ),
            format!("<div class=\"text\">\nI&apos;m #1<br><a href=\"{link}\">{link}</a>\n</div>\n"),
            format!(
                "\"text\": [\"Go\\n\", {{\"type\": \"link\", \"text\": \"{escaped}\"}}],\n\
                 \"text_entities\": [{{\"text\": \"{escaped}\"}}]\n"
            ),
            format!("Rae — Today at 17:04\n||<{link}>|| in #replays\n"),
            format!("Rae  [5:04 PM]\n<{link}|{label}…>\n"),
            format!("[{label}...]({link})\n"),
            format!("<a href=3D\"{}\">here</a>\r\n", wrapped(&link, 31, "=\r\n")),
            format!(
                "On Friday, Rae wrote:\n> > {}\n> > Regards\n",
                wrapped(&link, 34, "\n> > ")
            ),
            format!("> {}\r\n", wrapped(&link, 60, "=20\r\n> ")),
            format!("{}\n", wrapped(&link, 70, "=0D=0A=3E ")),
            format!("&gt; {}<br>\n", wrapped(&link, 70, "<br>&gt; ")),
            format!("{}\n", wrapped(&link, 30, "<wbr>")),
            format!("\"{}\"\n", wrapped(&link, 50, "\\r\\n\\u003e ")),
            format!(
                "https://example.com/out?url={}&data=05\n",
                link.replace('#', "%2523")
            ),
            format!("{}\n", link.replace('#', "?fbclid=Iw&#35;")),
            format!("只有代码{code}。\n"),
        ]
    }

    #[test]
    fn each_apps_form_of_a_link_is_found_once() {
        let (_, code) = sample();
        for message in messages(&code) {
            assert_eq!(found(&message, 1000), [Ok(code.clone())], "{message}");
        }
    }

    #[test]
    fn a_broken_link_names_its_cause_and_hides_no_other() {
        let (_, code) = sample();
        for (broken, cause) in [
            (code[..50].to_owned(), DecodeError::CutOff),
            (
                format!("{}{}", &code[..60], &code[60..].to_lowercase()),
                DecodeError::Damaged,
            ),
            (code.to_lowercase(), DecodeError::Damaged),
            (String::new(), DecodeError::NoCode),
        ] {
            let text = format!("{PAGE}#{broken}\nsee whether you can\n{PAGE}#{code}");
            assert_eq!(found(&text, 1000), [Err(cause), Ok(code.clone())], "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn every_link_is_found_in_order_among_any_prose_and_in_slices_of_any_size(
            parts in vec((any_replay(), any::<prop::sample::Index>(), "(.|[#%=&<\\\\R1 ]){0,30}"), 0..6),
            budget in 1..400usize,
        ) {
            let (mut text, mut codes) = (String::new(), Vec::new());
            for (replay, form, prose) in parts {
                let code = replay.encode().unwrap();
                text += &format!("{prose} \n{}", form.get(&messages(&code)));
                codes.push(Ok(code));
            }
            prop_assert_eq!(found(&text.repeat(2), budget), codes);
        }
    }
}
