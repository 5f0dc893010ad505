// Amounts as players type them: 1500, 1,500, 1.5k, or max.

import "lib/strings" as strings;
import "rules/numbers" as numbers;

/// What `max` and `all` are read as, until a command knows how many that is.
const MOST = "max";
/// The zeros that each suffix stands for.
const ZEROS = #{ k: 3, m: 6, b: 9, t: 12 };
const THOUSANDS_MARKS = [",", ".", "'", "’", "_"];
/// The digits between two thousands marks.
const GROUP = 3;
const MOST_DIGITS = `${numbers::LARGEST}`.len();
const EXAMPLES = ["1", "10", "100", "1k", MOST];
const SPELLINGS = "a whole number from 1, such as 250, 1k or 2.5m, or max";

/// An argument that is a number from 1, or MOST.
fn any() {
    read_by(|view, word| read(word))
}

/// The same, for a command that can tell from the view how many MOST is.
fn read_by(reader) {
    custom(reader, |view| EXAMPLES).described(SPELLINGS)
}

/// Whether a word asks for as many as can be.
fn is_most(word) {
    word.to_lower() in [MOST, "all"]
}

/// A word as a number from 1, or as MOST.
fn read(word) {
    let amount = whole_number(word);
    if amount == () && is_most(word) { return MOST; }
    if amount == () || amount < 1 { reject(`expected ${SPELLINGS}, but found "${word}".`); }
    amount
}

/// What was typed, or what `most()` returns for MOST. That is at least 1, so that the usual refusal says
/// what is lacking.
fn settled(amount, most) {
    if amount == MOST { max(1, most.call()) } else { amount }
}

/// A word as a whole number of 0 or more, or `()` if it is none.
fn whole_number(word) {
    let digits = if is_digits(word) { word } else { spelled_out(word) };
    if digits == () { return; }
    while digits.len() > MOST_DIGITS && digits.starts_with("0") { digits.crop(1); }
    if digits.len() > MOST_DIGITS || parse_int(digits) > numbers::LARGEST { reject(`${word} is too large.`); }
    parse_int(digits)
}

private fn is_digits(text) {
    for letter in text {
        if letter < '0' || letter > '9' { return false; }
    }
    text != ""
}

/// The plain digits of a number that has a sign, marks or a suffix, or `()`.
private fn spelled_out(word) {
    let text = word.to_lower();
    if text.starts_with("+") { text.crop(1); }
    let zeros = ZEROS.get(text.sub_string(-1)) ?? 0;
    if zeros > 0 { text.pop(); }
    let parts = split_fraction(text, zeros > 0);
    let whole = without_marks(parts[0]);
    let fraction = parts[1];
    if whole == () || !is_digits(whole + fraction) { return; }
    fraction.pad(zeros, '0');
    if strings::is_made_of(fraction.sub_string(zeros), "0") { "0" + whole + fraction.sub_string(0, zeros) }
}

/// The parts before and after the decimal point, which may be a comma. What could mean two things is refused.
private fn split_fraction(text, has_suffix) {
    let tail = text.split(".").pop().split(",").pop();
    if tail == text { return [text, ""]; }
    let whole = text.sub_string(0, text.len() - tail.len() - 1);
    let mark = text.sub_string(whole.len(), 1);
    if tail.len() != GROUP || without_marks(text) == () { return [whole, tail]; }
    if mark in whole || (mark == "," && !has_suffix) { return [text, ""]; }
    if mark == "." && has_suffix { return [whole, tail]; }
    reject(`"${text}" could be thousands or decimals. Write it without the separator, or as in 2.5k.`);
}

/// The text without its thousands marks, if those are alike and stand between groups of three; or `()`.
private fn without_marks(text) {
    let mark = THOUSANDS_MARKS.find(|mark| mark in text);
    if mark == () { return text; }
    let groups = text.split(mark);
    let lead = groups.shift();
    let is_led = lead.len() in 1..=GROUP && !lead.starts_with("0");
    if is_led && groups.all(|group| group.len() == GROUP) { lead + groups.join("") }
}
