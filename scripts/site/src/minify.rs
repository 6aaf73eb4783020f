//! Removes comments and spare white space. Nothing is reordered or rewritten: gzip does the rest.

/// Leaves one space wherever there was any, since it may show between inline elements.
/// Not for `<pre>` or scripts.
pub fn html(source: &str) -> String {
    let mut text = String::new();
    let mut rest = source;
    while let Some((before, comment)) = rest.split_once("<!--") {
        text += before;
        rest = comment.split_once("-->").map_or("", |(_, after)| after);
    }
    text += rest;
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn css(source: &str) -> String {
    squeeze(source, Language::Css)
}

/// Expects statements to end in semicolons or line breaks, as wasm-bindgen's and ours do.
pub fn js(source: &str) -> String {
    squeeze(source, Language::Js)
}

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Css,
    Js,
}

fn squeeze(source: &str, language: Language) -> String {
    let mut output = String::new();
    let mut gap = None;
    let mut rest = source;
    while let Some(next) = rest.chars().next() {
        let length = if next.is_ascii_whitespace() {
            if gap != Some('\n') {
                gap = Some(if next == '\n' { '\n' } else { ' ' });
            }
            1
        } else if let Some(length) = comment_length(rest, language) {
            gap = gap.or((language == Language::Js).then_some(' '));
            length
        } else {
            if let (Some(gap), Some(last)) = (gap.take(), output.chars().next_back()) {
                output.extend(separator(last, gap, next, language));
            }
            let length = literal_length(rest, &output, language).unwrap_or(next.len_utf8());
            output += &rest[..length];
            length
        };
        rest = &rest[length..];
    }
    output
}

/// What must remain of the white space between two characters.
fn separator(last: char, gap: char, next: char, language: Language) -> Option<char> {
    let is_word = |c: char| c.is_alphanumeric() || "_$".contains(c);
    match language {
        // A space counts before `:` and `(`, and around the `+` and `-` of calc().
        Language::Css => (!"{};:,>(".contains(last) && !"{};,>)".contains(next)).then_some(' '),
        Language::Js if gap == '\n' && !"{;,([".contains(last) && !"}]).".contains(next) => {
            Some('\n')
        }
        Language::Js => {
            let would_join = is_word(last) && is_word(next) || last == next && "+-/".contains(next);
            would_join.then_some(' ')
        }
    }
}

fn comment_length(text: &str, language: Language) -> Option<usize> {
    if let Some(body) = text.strip_prefix("/*") {
        Some(body.find("*/").map_or(text.len(), |end| end + 4))
    } else if language == Language::Js && text.starts_with("//") {
        Some(text.find('\n').unwrap_or(text.len()))
    } else {
        None
    }
}

/// The length of the string, unquoted `url()` or regular expression that `text` starts with.
fn literal_length(text: &str, before: &str, language: Language) -> Option<usize> {
    let mut characters = text.char_indices();
    let closing = match (characters.next()?.1, language) {
        (quote @ ('"' | '\'' | '`'), _) => quote,
        ('(', Language::Css) if before.ends_with("url") && !text[1..].starts_with(['"', '\'']) => {
            ')'
        }
        ('/', Language::Js) if expects_operand(before) => '/',
        _ => return None,
    };
    let mut in_class = false;
    while let Some((index, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '[' | ']' if closing == '/' => in_class = character == '[',
            _ if character == closing && !in_class => return Some(index + 1),
            _ => {}
        }
    }
    None
}

/// Whether a slash here starts a regular expression, rather than dividing.
fn expects_operand(before: &str) -> bool {
    before.ends_with(['(', '[', '{', ',', ';', ':', '=', '!', '&', '|', '?', '>'])
        || before.ends_with("return")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn css_keeps_the_spaces_that_have_a_meaning() {
        let source =
            "/* note */\n.a :hover,\n.b > .c {\n  top: calc(1px + 2px) ;\n}\n@media (a) and (b) {}";
        assert_eq!(
            css(source),
            ".a :hover,.b>.c{top:calc(1px + 2px);}@media (a) and (b){}"
        );
    }

    #[test]
    fn css_strings_and_urls_are_untouched() {
        let source = r#"a{content:"; /* \" */ ";mask:url(art/*.svg)}"#;
        assert_eq!(css(source), source);
    }

    #[test]
    fn js_loses_comments_and_indentation() {
        let source = "/** doc */\nfunction f(a, b) {\n  // why\n  return a - -b / 2; // end\n}\n";
        assert_eq!(js(source), "function f(a,b){return a- -b/2;}");
    }

    #[test]
    fn js_keeps_a_line_break_that_may_end_a_statement() {
        assert_eq!(js("let a = 1\n\n  let b = 2"), "let a=1\nlet b=2");
    }

    #[test]
    fn js_strings_and_regular_expressions_are_untouched() {
        let source = r#"f("a // b",`c  ${d}`,/[/"] \/ x/.test(e))"#;
        assert_eq!(js(source), source);
    }

    #[test]
    fn html_loses_comments_but_not_the_gaps_between_words() {
        assert_eq!(
            html("<!-- a -->\n<b>x</b>\n  <i>y</i>\n"),
            "<b>x</b> <i>y</i>"
        );
    }
}
