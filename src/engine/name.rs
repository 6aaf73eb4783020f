//! Player names: any script, but only ever one short line of text.

use unicode_segmentation::UnicodeSegmentation;

/// In Unicode scalar values, so a joined emoji counts for several.
pub const MAX_NAME_CHARS: usize = 20;

/// `name` as it may be shown: trimmed, cut to [`MAX_NAME_CHARS`], and without characters that
/// could break the line or reorder the text around it.
pub fn clean_name(name: &str) -> String {
    let mut allowed = name
        .chars()
        .filter(|&character| !is_forbidden(character))
        .skip_while(|&character| is_blank(character));
    let mut name: String = allowed.by_ref().take(MAX_NAME_CHARS).collect();
    // A final joiner is spelling in some scripts, but after a cut it is only a loose end.
    let was_cut = allowed.any(|character| !character.is_whitespace());
    let kept = if was_cut {
        name.trim_end_matches(is_blank)
    } else {
        name.trim_end()
    };
    name.truncate(kept.len());
    name
}

/// [`clean_name`] for text as someone typed it: an emoji or a letter that would be cut in two is left
/// out. A name from a link is short already, which spares the first screen Unicode's tables.
pub fn fit_name(text: &str) -> String {
    let allowed = String::from_iter(text.chars().filter(|&character| !is_forbidden(character)));
    let (mut name, mut count) = (String::new(), 0);
    for letter in allowed.trim_start_matches(is_blank).graphemes(true) {
        count += letter.chars().count();
        if count > MAX_NAME_CHARS {
            break;
        }
        name += letter;
    }
    clean_name(&name)
}

/// White space, and the joiner and non-joiner that emoji and many scripts need between letters.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200c}' | '\u{200d}')
}

fn is_forbidden(character: char) -> bool {
    let sets_direction = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    let breaks_line = matches!(character, '\u{2028}' | '\u{2029}');
    let is_invisible_space = matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}');
    character.is_control() || sets_direction || breaks_line || is_invisible_space
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::seeded;
    use proptest::prelude::*;

    #[test]
    fn any_script_and_joined_sequences_are_kept() {
        for name in [
            "Zoë O'Neil",
            "たぬき",
            "علی\u{200c}رضا",
            "അവന്\u{200d}",
            "\u{1f469}\u{1f3fd}\u{200d}\u{1f680} \u{2764}\u{fe0f}",
            "<b>&amp;</b>",
        ] {
            assert_eq!(clean_name(name), name);
        }
    }

    #[test]
    fn controls_overrides_and_outer_space_are_dropped() {
        assert_eq!(clean_name("\u{feff} A\0d\u{202e}a\u{2066}\r\n "), "Ada");
        assert_eq!(clean_name(" \u{200d}\u{200b}\u{3000}"), "");
    }

    #[test]
    fn a_long_name_is_cut_by_characters_and_leaves_no_loose_end() {
        assert_eq!(clean_name(&"ß".repeat(99)), "ß".repeat(MAX_NAME_CHARS));
        let start = "a".repeat(MAX_NAME_CHARS - 1);
        assert_eq!(clean_name(&format!("{start} b")), start);
        assert_eq!(clean_name(&format!("{start}\u{200d}b")), start);
    }

    #[test]
    fn a_typed_name_keeps_its_last_emoji_or_letter_whole_or_leaves_it_out() {
        let flag = "\u{1f1e7}\u{1f1f7}";
        let scientist = "\u{1f469}\u{200d}\u{1f52c}";
        for last in [flag, scientist, "\u{1f44d}\u{1f3fd}", "e\u{301}", "कि"] {
            let room = MAX_NAME_CHARS - last.chars().count();
            let fitting = "a".repeat(room) + last;
            assert_eq!(fit_name(&fitting), fitting);
            assert_eq!(fit_name(&format!("a{fitting}")), "a".repeat(room + 1));
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_clean_name_is_short_and_stays_as_it_is(name in "(.|[ \n\u{200d}\u{202e}]){0,40}") {
            let clean = clean_name(&name);
            prop_assert!(clean.chars().count() <= MAX_NAME_CHARS);
            prop_assert_eq!(&clean_name(&clean), &clean);
            prop_assert_eq!(&fit_name(&clean), &clean);
            prop_assert!(clean.starts_with(&fit_name(&name)));
        }
    }
}
