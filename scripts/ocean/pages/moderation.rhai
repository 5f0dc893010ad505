// The administrators' desk: reported mail, large gifts, allies' notes, muted players, frozen countries and
// forums. It sees all, as their commands do. The address may hold the number of a clan or a quadrant.

import "commands/boards" as boards;
import "pages/kit" as kit;
import "rules/accounts" as accounts;
import "rules/channels" as channels;
import "rules/countries" as countries;
import "rules/fair_play" as fair_play;
import "rules/numbers" as numbers;
import "rules/threads" as threads;

const MOST_SHOWN = 25;

/// The page.
fn draw(game, detail) {
    [
        reports(game), gifts(game), notes(game, kit::number_in(detail)),
        beside([players(game), frozen(game), forums(game)]),
    ]
}

private fn mute_button(game, seat) {
    let text = if accounts::is_muted(game, seat) { "Unmute" } else { "Mute" };
    button(text, `admin mute ${quoted(accounts::display_name(game, seat))}`)
}

private fn reports(game) {
    let all = game.all("report");
    let rows = all.limit(MOST_SHOWN).to_array().map(|report| [
        stack([styled(accounts::display_name(game, report.author), "bold"), kit::aside(report.sender)]),
        stack([report.text, kit::aside(`To ${report.receiver}, ${numbers::moment(report.sent)}`)]),
        [
            if report.author >= 0 { mute_button(game, report.author) },
            button("Dismiss", `admin dismiss ${report.number}`),
        ],
    ]);
    panel("Reported mail", [
        kit::listing_or(["From", "Message", ""], rows, "Nothing has been reported."),
        if all.count() > MOST_SHOWN { kit::aside(`These are the oldest of ${grouped(all.count())}.`) },
    ])
}

private fn gifts(game) {
    let flags = fair_play::flags(game);
    flags.reverse();
    let rows = flags.map(|item| [
        numbers::moment(item.at), link(item.giver, `country/${item.serials[0]}`),
        link(item.receiver, `country/${item.serials[1]}`), item.worth, item.way,
    ]);
    panel("Large gifts", [
        kit::listing_or(["When", "From", "To", "Worth", "By"], rows, "Nobody has been flagged."),
        kit::aside("A country that keeps giving, by aid or at odd prices, may be a second account."),
        if !rows.is_empty() { button("Clear the list", "admin unflag") },
    ])
}

/// No board is open until one is chosen, since an administrator who plays should not read them by chance.
private fn notes(game, chosen) {
    let written = boards::all(game).filter(|board| !channels::kept(game, board.channel).is_empty());
    let opened = written.find(|board| board.number == chosen);
    let tabs = written.map(|each| kit::tab(each.name, `moderation/${each.number}`, each.number == chosen));
    panel("Allies' notes", [
        if tabs.is_empty() { kit::aside("Nothing has been written yet.") } else { toolbar(tabs) },
        if opened != () { note_table(game, opened) },
    ])
}

private fn note_table(game, board) {
    let numbers = channels::kept(game, board.channel);
    let warning = #{ confirm: "Erase this note for good?" };
    let rows = channels::notes(game, board.channel).map(|note, index| [
        stack([styled(note.author, "bold"), kit::aside(note.country)]),
        stack([note.text, kit::aside(accounts::dated(game, note.season, note.sent))]),
        button("Erase", `admin erase ${quoted(board.name)} ${numbers[index]}`, warning),
    ]);
    rows.reverse();
    listing(["From", "Note", ""], rows)
}

private fn players(game) {
    let muted = [];
    for seat in 0..game.seats {
        if !accounts::is_muted(game, seat) { continue; }
        muted.push(toolbar([accounts::display_name(game, seat), mute_button(game, seat)]));
    }
    let fields = #{ player: #{ hint: "Player or country" } };
    panel("Muted players", [muted, form("Mute", "admin mute", #{ inline: true, fields: fields })])
}

private fn frozen(game) {
    let living = game.all("country").having("serial", countries::frozen(game)).to_array();
    panel("Frozen countries", [
        living.map(|each| toolbar([kit::country_link(each), button("Thaw", `admin freeze ${each.serial}`)])),
        kit::aside("A country is frozen, renamed or removed on its own page."),
        link("Find one in the scores", "scores"),
    ])
}

private fn forums(game) {
    let added = threads::forums(game).filter(|name| name !in threads::THEME_FORUMS);
    panel("Added forums", [
        added.map(|name| toolbar([name, button("Remove", `admin unforum ${quoted(name)}`)])),
        form("Create", "admin forum", #{ inline: true, fields: #{ name: #{ hint: "Its name" } } }),
    ])
}
