//! The options that a game's address may carry.

use crate::game::reflex::{Length, Order, ReflexMode};

/// A complaint quotes at most this much of a bad value.
const MAX_QUOTED_CHARS: usize = 24;

/// Reads options from a query. A bad value counts as absent, and leaves a complaint that names it.
pub struct Query<'a> {
    value_of: &'a dyn Fn(&str) -> Option<String>,
    pub complaints: Vec<String>,
}

impl<'a> Query<'a> {
    pub fn new(value_of: &'a dyn Fn(&str) -> Option<String>) -> Self {
        Self {
            value_of,
            complaints: Vec::new(),
        }
    }

    pub fn seed(&mut self) -> Option<u64> {
        let value = (self.value_of)("seed")?;
        let seed = value.trim_ascii().parse().ok();
        if seed.is_none() {
            let expected = "a whole number of up to 19 digits";
            self.complain("seed", &value, expected, "a random course");
        }
        seed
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;

    fn read(text: &str) -> (Option<ReflexMode>, Option<u64>, Vec<String>) {
        let value_of = |name: &str| {
            let mut pairs = text
                .split(['?', '&'])
                .filter_map(|pair| pair.split_once('='));
            pairs
                .find(|&(key, _)| key == name)
                .map(|(_, value)| value.to_owned())
        };
        let mut query = Query::new(&value_of);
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
    fn a_long_value_is_quoted_in_part() {
        let (_, _, complaints) = read(&format!("?seed={}", "é".repeat(5000)));
        assert!(complaints[0].contains(&format!("“{}…”", "é".repeat(24))));
    }
}
