//! Numbers as people in different places write them. What could mean two things is not guessed.

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    NotANumber,
    TooLarge,
    HasFraction,
    /// A separator followed by three digits could be a decimal point or mark the thousands.
    Ambiguous,
}

const THOUSANDS_MARKS: [char; 5] = [',', '.', '\'', '’', '_'];

/// Reads a number as a count of `10^-places`. Further decimals are cut off, unless `places` is 0.
pub fn read(text: &str, places: u32) -> Result<i64, Unreadable> {
    let unsigned = text.strip_prefix(['-', '−', '–']);
    let (sign, body) = unsigned.map_or((1, text.strip_prefix('+').unwrap_or(text)), |body| (-1, body));
    let (whole, fraction) = split_fraction(body, places)?;
    let whole = without_thousands_marks(whole).ok_or(Unreadable::NotANumber)?;
    if (whole.is_empty() && fraction.is_empty()) || !whole.chars().chain(fraction.chars()).all(|c| c.is_ascii_digit()) {
        return Err(Unreadable::NotANumber);
    }
    if places == 0 && fraction.contains(|digit| digit != '0') {
        return Err(Unreadable::HasFraction);
    }
    let decimals = fraction.bytes().chain(std::iter::repeat(b'0')).take(places as usize);
    let append = |number: i64, digit: u8| number.checked_mul(10)?.checked_add(sign * i64::from(digit - b'0'));
    whole.bytes().chain(decimals).try_fold(0, append).ok_or(Unreadable::TooLarge)
}

fn split_fraction(body: &str, places: u32) -> Result<(&str, &str), Unreadable> {
    let Some(at) = body.rfind(['.', ',']) else { return Ok((body, "")) };
    let (whole, mark, tail) = (&body[..at], &body[at..=at], &body[at + 1..]);
    let could_be_thousands = tail.len() == 3 && without_thousands_marks(body).is_some();
    match (could_be_thousands, whole.contains(mark), mark, places) {
        (true, true, ..) | (true, _, ",", 0) => Ok((body, "")),
        (true, _, ".", 0) | (true, _, ",", _) => Err(Unreadable::Ambiguous),
        _ => Ok((whole, tail)),
    }
}

/// The digits, if any marks among them are all alike and stand between groups of three.
fn without_thousands_marks(text: &str) -> Option<String> {
    let Some(mark) = text.chars().find(|letter| THOUSANDS_MARKS.contains(letter)) else { return Some(text.to_owned()) };
    let groups: Vec<&str> = text.split(mark).collect();
    let leads = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    (leads && groups[1..].iter().all(|group| group.len() == 3)).then(|| groups.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_with_one_meaning_are_read() {
        for (text, places, value) in [
            ("+5", 0, 5),
            ("5.0", 0, 5),
            ("−7", 0, -7),
            ("1,000", 0, 1000),
            ("1.000.000", 0, 1_000_000),
            ("1'000", 0, 1000),
            ("2,5", 1, 25),
            ("2.57", 1, 25),
            (".5", 1, 5),
            ("0,500", 1, 5),
            ("2.500", 1, 25),
            ("1,234.5", 1, 12345),
            ("1.234,5", 1, 12345),
            ("-9223372036854775808", 0, i64::MIN),
        ] {
            assert_eq!(read(text, places), Ok(value), "{text}");
        }
    }

    #[test]
    fn the_rest_are_refused_with_the_reason() {
        assert_eq!(read("1.000", 0), Err(Unreadable::Ambiguous));
        assert_eq!(read("2,500", 1), Err(Unreadable::Ambiguous));
        assert_eq!(read("2.5", 0), Err(Unreadable::HasFraction));
        assert_eq!(read("9223372036854775808", 0), Err(Unreadable::TooLarge));
        for text in ["", "-", ".", "five", "1e3", "1,0,0", "5t", "é,é"] {
            assert_eq!(read(text, 0), Err(Unreadable::NotANumber), "{text}");
        }
    }
}
