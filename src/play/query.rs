//! The options that a game's address may carry.

use crate::engine::{Date, Unicode};
use crate::games::reflex::{Length, Order, ReflexMode};
use crate::games::seed_of_word;
use crate::progress::trail::Stop;

/// A complaint quotes at most this much of a bad value.
const MAX_QUOTED_CHARS: usize = 24;
const MAX_WORD_CHARS: usize = 100;

/// Reads options from a query. A bad value counts as absent, and leaves a complaint that names it.
pub struct Query<'a> {
    value_of: &'a dyn Fn(&str) -> Option<String>,
    unicode: Unicode,
    pub complaints: Vec<String>,
}

impl<'a> Query<'a> {
    pub fn new(value_of: &'a dyn Fn(&str) -> Option<String>, unicode: Unicode) -> Self {
        Self {
            unicode,
            value_of,
            complaints: Vec::new(),
        }
    }

    /// One of the Trail's.
    pub fn course(&mut self) -> Option<&'static Stop> {
        let slug = (self.value_of)("course")?;
        // A chat may leave a sentence's full stop on the address.
        let stop =
            Stop::from_slug(slug.trim_matches(|letter: char| !letter.is_ascii_alphanumeric()));
        if stop.is_none() {
            self.complaints
                .push("The Trail has no course of that name, so here is its map.".into());
        }
        stop
    }

    /// A number is the seed itself, and a word stands for one.
    pub fn seed(&mut self) -> Option<u64> {
        let value = (self.value_of)("seed")?;
        let word = folded(&value, self.unicode);
        let (seed, expected) = if is_numeric(&word) {
            (word.parse().ok(), "a whole number of up to 19 digits")
        } else {
            let is_short = word.chars().count() <= MAX_WORD_CHARS;
            (
                is_short.then(|| seed_of_word(&word)),
                "a word of up to 100 letters",
            )
        };
        if seed.is_none() {
            self.complain("seed", &value, expected, "a random course");
        }
        seed
    }

    /// The seed as it was written, in one spelling.
    pub fn seed_word(&self) -> Option<String> {
        Some(folded(&(self.value_of)("seed")?, self.unicode))
    }

    /// The day of a Daily. Days after `today` are not given away.
    pub fn date(&mut self, today: Date) -> Option<Date> {
        let value = (self.value_of)("date")?;
        let date = Date::parse(value.trim_ascii()).filter(|&date| date <= today);
        if date.is_none() {
            let expected = format!("a day up to today, written like {today}");
            self.complain("date", &value, &expected, "today");
        }
        date
    }

    /// `None` if the query has none of Reflex's options.
    pub fn reflex_mode(&mut self) -> Option<ReflexMode> {
        ["mode", "length", "order"]
            .into_iter()
            .find_map(self.value_of)?;
        let length = Length::ALL[self.choice("length", &Length::ALL.map(|it| it.names().0))];
        let order = Order::ALL[self.choice("order", &Order::ALL.map(|it| it.names().0))];
        let modes = ReflexMode::all(length, order);
        Some(modes[self.choice("mode", &modes.map(|it| it.names().0))])
    }

    /// The query that [`Query::reflex_mode`] and [`Query::seed`] read back.
    pub fn for_reflex(mode: ReflexMode, seed: Option<u64>) -> String {
        let mut parts = vec![format!("?mode={}", mode.names().0)];
        parts.extend(
            mode.length()
                .map(|length| format!("length={}", length.names().0)),
        );
        parts.extend(
            mode.order()
                .map(|order| format!("order={}", order.names().0)),
        );
        parts.extend(seed.map(|seed| format!("seed={seed}")));
        parts.join("&")
    }

    /// The place of the option's value among `slugs`, whose first is the default.
    fn choice(&mut self, name: &str, slugs: &[&str]) -> usize {
        let Some(value) = (self.value_of)(name) else {
            return 0;
        };
        let found = slugs
            .iter()
            .position(|slug| slug.eq_ignore_ascii_case(value.trim_ascii()));
        found.unwrap_or_else(|| {
            let (others, last) = slugs.split_at(slugs.len() - 1);
            self.complain(
                name,
                &value,
                &[&others.join(", "), " or ", last[0]].concat(),
                slugs[0],
            );
            0
        })
    }

    fn complain(&mut self, name: &str, value: &str, expected: &str, default: &str) {
        let (quoted, rest) = match value.char_indices().nth(MAX_QUOTED_CHARS) {
            Some((end, _)) => (&value[..end], "…"),
            None => (value, ""),
        };
        self.complaints.push(format!(
            "The link’s {name} “{quoted}{rest}” is not {expected}. Using {default} instead."
        ));
    }
}

/// One spelling for all the ways to type a word: either case, any Unicode form, any spacing.
fn folded(
    text: &str,
    Unicode {
        decomposed,
        lower,
        upper,
    }: Unicode,
) -> String {
    let is_invisible = |c| {
        matches!(
            c,
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{feff}'
        )
    };
    let plain = String::from_iter(decomposed(text).chars().filter(|&c| !is_invisible(c)));
    // Going through capitals unites ß with ss, ς with σ, and Turkish ı with i.
    let capitals = upper(&lower(&plain)).replace("I\u{307}", "I");
    let small = decomposed(&lower(&capitals).replace('ς', "σ"));
    Vec::from_iter(small.split_whitespace()).join(" ")
}

/// Whether `text` is meant as a number, even one that is no seed, such as -1 or 2.5.
fn is_numeric(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['+', '-', '−']);
    unsigned
        .chars()
        .all(|c| c.is_ascii_digit() || ".,".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Mode;

    fn normalised(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfkd(text).collect()
    }

    fn read(text: &str) -> (Option<ReflexMode>, Option<u64>, Vec<String>) {
        let value_of = |name: &str| {
            let mut pairs = text
                .split(['?', '&'])
                .filter_map(|pair| pair.split_once('='));
            pairs
                .find(|&(key, _)| key == name)
                .map(|(_, value)| value.to_owned())
        };
        let mut query = Query::new(&value_of, Unicode::native(normalised));
        (query.reflex_mode(), query.seed(), query.complaints)
    }

    #[test]
    fn every_mode_survives_its_own_query() {
        for mode in Mode::ALL {
            if let Mode::Reflex(mode) = mode {
                let text = Query::for_reflex(mode, Some(u64::MAX));
                assert_eq!(read(&text), (Some(mode), Some(u64::MAX), vec![]));
            }
        }
        assert_eq!(read("?utm_source=chat"), (None, None, vec![]));
    }

    #[test]
    fn a_bad_value_falls_back_to_the_default_and_is_named() {
        let (mode, seed, complaints) = read("?mode=High-Score&length=huge&order=random&seed=-1");
        assert_eq!(
            (mode, seed),
            (
                Some(ReflexMode::HighScore(Length::Short, Order::Random)),
                None
            )
        );
        assert_eq!(
            complaints[0],
            "The link’s length “huge” is not short, medium or long. Using short instead."
        );
        assert!(complaints[1].contains("seed “-1”"));
    }

    #[test]
    fn a_word_is_one_course_however_it_is_typed() {
        let spellings: [&[&str]; 9] = [
            &["friday", "FRIDAY", " Friday\u{200e} ", "ｆｒｉｄａｙ"],
            &["café", "CAFE\u{301}"],
            &["cafe"],
            &["straße", "STRASSE", "STRAẞE"],
            &["οδός", "ΟΔΌΣ"],
            &["İzmir", "izmir", "İZMİR"],
            &["금요일", "\u{1100}\u{1173}\u{11b7}요일"],
            &["ガム", "ｶﾞﾑ"],
            &["game night 2", "Game  Night\u{a0}2"],
        ];
        let seed = |word: &str| read(&format!("?seed={word}")).1.unwrap();
        for words in spellings {
            assert!(
                words.iter().all(|word| seed(word) == seed(words[0])),
                "{words:?}"
            );
        }
        let seeds = std::collections::BTreeSet::from_iter(spellings.map(|words| seed(words[0])));
        assert_eq!(seeds.len(), spellings.len());
        assert_eq!(seed("friday"), 1841112148);
    }

    #[test]
    fn numbers_are_never_words() {
        for (text, seed) in [("7", 7), (" 007 ", 7), ("+7", 7), ("0", 0)] {
            assert_eq!(read(&format!("?seed={text}")), (None, Some(seed), vec![]));
        }
        for text in ["", "-1", "2.5", "18446744073709551616"] {
            let (_, seed, complaints) = read(&format!("?seed={text}"));
            assert_eq!(seed, None);
            assert!(complaints[0].contains("is not a whole number"), "{text}");
        }
    }

    #[test]
    fn a_date_is_today_or_earlier() {
        let today = Date::new(2031, 3, 14).unwrap();
        let read = |text: &str| {
            let value_of = |_: &str| Some(text.to_owned());
            let mut query = Query::new(&value_of, Unicode::native(normalised));
            (query.date(today), query.complaints.len())
        };
        assert_eq!(read("2031-03-13"), (Some(today.previous()), 0));
        assert_eq!([read("2031-03-15"), read("13/3/31")], [(None, 1); 2]);
    }

    #[test]
    fn a_long_value_is_quoted_in_part() {
        let (_, _, complaints) = read(&format!("?seed={}", "é".repeat(5000)));
        assert!(complaints[0].contains(&format!("“{}…”", "é".repeat(24))));
    }
}
