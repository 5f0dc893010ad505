// Small parts that Ocean's pages share.

import "lib/icons" as icons;
import "lib/strings" as strings;
import "pages/emblems" as emblems;
import "rules/countries" as countries;
import "rules/numbers" as numbers;

const ACCENT = theme().palette.accent;
const GOOD = "bright_green";
const BAD = "bright_red";
const WARY = "bright_yellow";
const LONGEST_NUMBER = 9;
/// The icon and colour of each subject of the world's news.
const SUBJECTS = #{
    war: [icons::SWORDS, BAD], peace: [icons::FLAG, GOOD], death: [icons::CROSS, BAD],
    founding: [icons::ANCHOR, ACCENT], ruling: [icons::SCALES, WARY],
};

/// Whether the player has a country.
fn has_country(view) {
    countries::held(view) != ()
}

/// Whether the player may give administrators' commands, as everyone at one keyboard may.
fn is_in_charge(view) {
    !view.hosted || view.is_administrator()
}

/// The number in a part of an address, or `()`.
fn number_in(word) {
    strings::whole_number(word, LONGEST_NUMBER)
}

/// The country that a part of an address names, or `()`.
fn country_in(view, word) {
    let serial = number_in(word);
    if serial != () { countries::with_serial(view, serial) }
}

/// A name from the theme, as a heading spells it.
fn title(name) {
    strings::capitalised(strings::spaced(name))
}

/// A name that leads a row.
fn lead(name) {
    styled(title(name), "bold")
}

/// The same with an icon, for a unit or a good.
fn good(name) {
    notice(emblems::of_good(name), ACCENT, lead(name))
}

/// Text of less weight.
fn aside(text) {
    styled(text, "dim")
}

/// A change, with its sign and its colour.
fn change(amount) {
    if amount == 0 { return 0; }
    if amount > 0 { styled(`+${grouped(amount)}`, GOOD) } else { styled(amount, BAD) }
}

/// A line that calls for attention.
fn notice(picture, color, parts) {
    toolbar([icon(picture, color), parts])
}

/// A link to a country's page.
fn country_link(country) {
    link(countries::label(country), `country/${country.serial}`)
}

/// One of a row of links, of which one is chosen.
fn tab(text, address, is_chosen) {
    link(text, address, #{ as_button: true, chosen: is_chosen })
}

/// A box for an amount, and its button.
fn amount_form(text, line, hint) {
    form(text, line, #{ inline: true, fields: #{ amount: #{ hint: hint } } })
}

/// A table, or a line that says why there is none.
fn listing_or(headings, rows, instead) {
    if rows.is_empty() { aside(instead) } else { listing(headings, rows) }
}

/// Links to the neighbours of one of so many pages, whose addresses are `prefix/N`.
fn pager(prefix, at, pages) {
    if pages == 1 { return; }
    toolbar([
        if at > 2 { tab("First", `${prefix}/1`, false) },
        if at > 1 { tab("Previous", `${prefix}/${at - 1}`, false) },
        aside(`Page ${grouped(at)} of ${grouped(pages)}`),
        if at < pages { tab("Next", `${prefix}/${at + 1}`, false) },
        if at < pages - 1 { tab("Last", `${prefix}/${pages}`, false) },
    ])
}

/// A heartbeat's day and time, which stay on one line.
private fn date(heartbeat) {
    let text = numbers::moment(heartbeat);
    text.replace(" ", "\u00a0");
    text
}

/// This is slow beside the rest of the home page, and the same for many drawings, so it is `cached`.
private fn worded(items) {
    items.map(|item| [date(item[0]), numbers::readable(item[1])])
}

/// The latest of a country's news, the newest first.
fn own_news(country, how_many) {
    let items = country.news.extract(-how_many);
    items.reverse();
    if items.is_empty() { return aside("Nothing has happened to you yet."); }
    listing(["When", "What"], cached(worded, [items]).map(|row| [aside(row[0]), row[1]]))
}

/// Items of the world's news.
fn world_news(items) {
    if items.is_empty() { return aside("The seas are calm."); }
    let rows = items.map(|item| {
        let mark = SUBJECTS[item[1]];
        [aside(cached(date, [item[0]])), notice(mark[0], mark[1], item[2])]
    });
    listing(["When", "What"], rows)
}

/// A form for prose.
fn writing_form(text, line, label) {
    form(text, line, #{ primary: true, fields: #{ text: #{ label: label, long: true } } })
}
