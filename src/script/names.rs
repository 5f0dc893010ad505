//! Names that people choose. Any script will do, but no name may pass for another.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::{MixedScript, skeleton};

use super::suggest::excerpt;

/// Marks that names have, besides those of ASCII.
const NAME_MARKS: &str = "’‘ʻ·・‐׳״";
/// Persian and Indic spelling needs these between letters.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
/// They count as letters or marks, but show nothing.
const BLANKS: [char; 7] = ['\u{34f}', '\u{115f}', '\u{1160}', '\u{17b4}', '\u{17b5}', '\u{3164}', '\u{ffa0}'];
const MOST_STACKED_MARKS: usize = 4;

fn is_unseen(letter: char) -> bool {
    BLANKS.contains(&letter) || matches!(letter, '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..)
}

/// Whether a character can be part of a word, in any script.
pub fn is_letter(letter: char) -> bool {
    !is_unseen(letter) && (letter.is_alphanumeric() || is_combining_mark(letter) || JOINERS.contains(&letter))
}

pub fn is_name_mark(letter: char) -> bool {
    NAME_MARKS.contains(letter)
}

/// The name as it is kept, or why it cannot be one.
pub fn checked(name: &str, longest: usize) -> Result<String, String> {
    let tidy: String = name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    let fits =
        |letter: char| is_letter(letter) || is_name_mark(letter) || letter.is_ascii_punctuation() || letter == ' ';
    let is_piled =
        tidy.split(|letter| !is_combining_mark(letter)).any(|marks| marks.chars().count() > MOST_STACKED_MARKS);
    let is_short_enough = (1..=longest).contains(&tidy.chars().count());
    if !is_short_enough || !tidy.chars().all(fits) || is_piled || key(&tidy).is_empty() {
        return Err(format!(
            "a name has 1 to {longest} letters, digits, spaces or plain marks, unlike `{}`.",
            excerpt(name)
        ));
    }
    match tidy.split(|letter| !is_letter(letter)).find(|word| is_mixed(word)) {
        Some(word) => Err(format!("`{word}` mixes alphabets, and so could pass for another name.")),
        None => Ok(tidy),
    }
}

/// Latin letters beside Chinese or Japanese fool nobody; beside Greek or Cyrillic they do.
fn is_mixed(word: &str) -> bool {
    use unicode_security::{RestrictionLevel, RestrictionLevelDetection};
    !word.is_single_script() && !word.check_restriction_level(RestrictionLevel::HighlyRestrictive)
}

/// Equal for names that a reader could take for each other. Those in plain ASCII stand for themselves, so that
/// `Isle1` and `Islel`, or `burn` and `bum`, are still two names.
pub fn key(name: &str) -> String {
    let mut key = String::new();
    for letter in name.nfkc().filter(|letter| !JOINERS.contains(letter)).flat_map(char::to_lowercase) {
        match letter.is_ascii() {
            true => key.push(letter),
            false => key.extend(lookalike(letter).chars().flat_map(char::to_lowercase)),
        }
    }
    key
}

/// Cyrillic `т` looks like no Latin letter, but its capital does.
fn lookalike(letter: char) -> String {
    let forms = [letter.to_string(), letter.to_uppercase().collect()].map(|form| skeleton(&form).collect::<String>());
    let latin = forms.iter().find(|form| form.is_ascii());
    latin.unwrap_or(&forms[0]).clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_any_script_are_kept_with_their_accents_composed() {
        for name in ["दिल्ली", "O’Neil", "José", "Анна", "東京タワー", "می\u{200c}خواهم", "Far Harbour 2", "Tokyo東京"]
        {
            assert_eq!(checked(name, 24).as_deref(), Ok(name));
        }
        assert_eq!(checked(" Jose\u{301}  Luis ", 24).unwrap(), "José Luis");
    }

    #[test]
    fn unseen_characters_and_mixed_alphabets_are_refused() {
        for name in [
            "",
            "\u{430}nn",
            "a\u{202e}b",
            "\u{3164}",
            "\u{200c}",
            "bell\u{7}",
            "a\u{301}\u{302}\u{303}\u{304}\u{305}\u{306}",
        ] {
            assert!(checked(name, 24).is_err(), "{name:?}");
        }
    }

    #[test]
    fn lookalikes_share_a_key() {
        for (one, other) in [
            ("Ann", "ann"),
            ("ann", "\u{430}nn"),
            ("coco", "сосо"),
            ("TOM", "ТОМ"),
            ("O'Neil", "O’Neil"),
            ("José", "Jose\u{301}"),
            ("ann", "ａｎｎ"),
        ] {
            assert_eq!(key(one), key(other), "{one}");
        }
        for (one, other) in [("Isle1", "Islel"), ("burn", "bum"), ("Jose", "José")] {
            assert_ne!(key(one), key(other));
        }
    }
}
