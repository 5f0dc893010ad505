// Argument types, and checks on what players write, that the commands share.

import "commands/amounts" as amounts;
import "lib/strings" as strings;
import "rules/accounts" as accounts;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/numbers" as numbers;

const TALK = theme().talk;
/// A word of this many digits is too long for a country's number.
const SERIAL_DIGITS = 10;
/// In a shared world, a player may give each command that writes to others so often in so many seconds.
const WRITINGS = 30;
const WRITING_SECONDS = 600;
const COUNT_EXAMPLES = ["10", "50", "100"];

/// How many of something, in plain digits. For mods: the game's own commands take `amounts::any`.
fn amount() {
    int(1, numbers::LARGEST)
}

/// The number of a country, a message or a post.
fn serial() {
    int(1, 1_000_000_000)
}

/// A country's number, typed as that, as its name, or as the start of its name.
fn country() {
    custom(country_number, |view| view.all("country").to_array().map(|country| country.name))
        .described("a country's number or name")
}

private fn country_number(view, word) {
    if word == "" { reject("expected a country's number or name."); }
    let exact = strings::whole_number(word, SERIAL_DIGITS - 1) ?? view.common.get(`name ${word.to_lower()}`);
    if exact != () { return exact; }
    let all = view.all("country").to_array();
    let meant = strings::meanings(word.to_lower(), all.map(|country| country.name.to_lower()));
    if meant.is_empty() {
        let alike = known_as(view, word);
        return alike?.serial ?? reject(`no country has the number or name "${word}". "scores" lists them.`);
    }
    if meant.len() > 1 { reject(`"${word}" fits ${meant.len()} countries. Type more of it, or the number.`); }
    all.find(|country| country.name.to_lower() == meant[0]).serial
}

/// The country that a whole word stands for, or `()`. The word may be its number, or look like its name, its
/// label in reports or its player's name.
fn known_as(view, word) {
    let key = name_key(word);
    view.all("country").to_array().find(|country| key in aliases(view, country).map(|name| name_key(name)))
}

private fn aliases(view, country) {
    let names = [country.name, `${country.serial}`, `#${country.serial}`, countries::label(country)];
    let player = accounts::player_of(view, country);
    if player == "" { names } else { names + [player] }
}

/// For a list of names and counts: a count as a number, or else the one of `names` that a word stands for.
fn name_or_count(word, names) {
    let typed = word.to_lower();
    if typed in names { return typed; }
    let counted = amounts::whole_number(typed);
    if counted != () { return counted; }
    let lettered = catalog::UNIT_LETTERS.get(typed);
    if lettered != () && lettered in names { return lettered; }
    let begun = if typed == "" { [] } else { strings::meanings(typed, names) };
    if begun.len() == 1 { return begun[0]; }
    let offered = if begun.is_empty() { names } else { begun };
    reject(`expected a whole number or one of ${offered.join(", ")}, but found "${word}".`);
}

/// Turns a list such as `["jets", 5, "tanks", 2]` into a map.
fn paired(items) {
    let counts = #{};
    for index in range(0, items.len(), 2) {
        let name = items[index];
        if type_of(name) != "string" { reject(`expected a name before ${name}.`); }
        if type_of(items.get(index + 1)) != "i64" { reject(`expected a number after ${name}.`); }
        if name in counts { reject(`${name} is named twice.`); }
        counts[name] = items[index + 1];
    }
    counts
}

/// The same for percentages, which must add up to 100. Those of 0 are left out.
fn percentages(items) {
    let shares = paired(items);
    let total = shares.values().sum();
    if total != 100 { refuse(`The percentages add up to ${total}, and must make 100.`); }
    shares.filter(|name, share| share > 0)
}

/// Text for others to read, trimmed. It is refused if empty, too long, or able to command a terminal.
private fn checked(text, what, longest) {
    text.trim();
    if text == "" { refuse(`The ${what} is empty.`); }
    if text.len() > longest {
        refuse(`The ${what} has ${grouped(text.len())} characters, and may have ${grouped(longest)}.`);
    }
    for letter in text {
        let is_control = letter < ' ' || (letter >= '\x7f' && letter <= '\u009f');
        if is_control { refuse(`The ${what} holds a control character.`); }
    }
    text
}

/// A checked name.
fn short_text(text, what) {
    checked(text, what, TALK.longest_name)
}

/// A checked title or address.
fn line_of_text(text, what) {
    checked(text, what, TALK.longest_line)
}

/// A checked message or post.
fn long_text(text, what) {
    checked(text, what, TALK.longest_text)
}

/// A checked name that others will know someone by. Among strangers it may hide no characters.
fn public_name(game, text) {
    if game.hosted { checked_name(text, TALK.longest_name) } else { short_text(text, "name") }
}

/// The same, unlike that of any country but the one with this serial.
fn country_name(game, text, own_serial) {
    let name = public_name(game, text);
    // An AI takes its names from the theme, and would only try the same one again.
    if game.is_human(game.seat) { need_unlike(name, game.all("country").lacking("serial", own_serial)); }
    name
}

/// Refuses a name that could pass for that of one of a selection.
fn need_unlike(name, others) {
    let key = name_key(name);
    for other in others {
        if name_key(other.name) == key { refuse(`There is a ${other.kind} called ${other.name} already.`); }
    }
}

/// Limits how often a command that writes to others may be given.
fn rationed(declared) {
    declared.rate(WRITINGS, WRITING_SECONDS)
}
