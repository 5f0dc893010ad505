// The player's own clan: its members, board, aid and wars. It sees all only to read the board, and how much
// aid a member may still be given.

import "lib/icons" as icons;
import "pages/kit" as kit;
import "rules/accounts" as accounts;
import "rules/channels" as channels;
import "rules/clans" as clans;
import "rules/countries" as countries;
import "rules/fair_play" as fair_play;
import "rules/feuds" as feuds;
import "rules/numbers" as numbers;

const MOST_LISTED = theme().clans.top_members;
/// What the AIs give, and the form offers, for a clan that has none.
const NO_WEBSITE = "none";
const SECTIONS = ["members", "board", "aid", "wars", "settings"];

/// The page. Its address may end in one of the `SECTIONS`.
fn draw(game, detail) {
    let country = countries::current(game);
    let clan = clans::with_number(game, country.clan);
    if clan == () { return unattached(game, country); }
    let section = if detail in SECTIONS { detail } else { SECTIONS[0] };
    let leads = clan.leader == country.serial;
    [
        panel(`${clan.name} [${clan.code}]`, figures(game, clan)),
        toolbar(SECTIONS.map(|name| kit::tab(kit::title(name), `clan/${name}`, name == section))),
        switch section {
            "members" => members(game, clan, leads),
            "board" => [
                beside([
                    panel("Write on the board", kit::writing_form("Post", "clan post", "Your note")),
                    panel("Write to every mailbox", kit::writing_form("Send", "clan mail", "Your message")),
                ]),
                kit::aside(channels::WHO_READS),
                notes(game, channels::of_clan(clan.number)),
            ],
            "aid" => aid(game, clan, country),
            "wars" => wars(game, clan, leads),
            _ => settings(clan, leads),
        },
    ]
}

/// A clan's public figures.
fn figures(view, clan) {
    let leader = countries::with_serial(view, clan.leader);
    facts([
        ["Members", clan.members], ["Total networth", clan.total], ["Average", clan.average],
        if leader != () { ["Leader", kit::country_link(leader)] },
        if clan.website != NO_WEBSITE { ["Website", kit::aside(clan.website)] },
    ])
}

/// The notes in a channel, the newest first.
fn notes(game, channel) {
    let written = channels::notes(game, channel);
    written.reverse();
    if written.is_empty() { return kit::aside("Nothing has been written yet."); }
    written.map(|note| {
        let whence = `${note.country}, ${accounts::dated(game, note.season, note.sent)}`;
        panel("", [toolbar([styled(note.author, "bold"), kit::aside(whence)]), note.text])
    })
}

private fn unattached(game, country) {
    let fields = #{ website: #{ value: NO_WEBSITE } };
    let wait = `You left a clan lately, and can enter one from ${numbers::moment(country.may_join_at)}.`;
    [
        toolbar(["Allies cannot attack one another, and can send aid.", link("See the clans", "clans")]),
        if game.round < country.may_join_at { kit::notice(icons::CLOCK, kit::WARY, wait) },
        beside([
            panel("Join a clan", form("Join", "clan join", #{ primary: true })),
            panel("Found a clan", form("Found", "clan create", #{ fields: fields })),
        ]),
    ]
}

private fn ranked(game, clan) {
    clans::members(game, clan).sorted_by("rank").limit(MOST_LISTED).to_array()
}

private fn members(game, clan, leads) {
    let rows = ranked(game, clan).map(|member| [
        member.rank, kit::country_link(member), accounts::player_of(game, member), member.land,
        member.networth,
        if leads && member.serial != clan.leader {
            button("Remove", `clan remove ${member.serial}`, #{
                confirm: `Put ${member.name} out of the clan?`,
            })
        },
    ]);
    panel("", listing(["Rank", "Country", "Player", "Land", "Networth", ""], rows))
}

private fn aid(game, clan, country) {
    let allies = ranked(game, clan).filter(|member| member.owner != country.owner);
    if allies.is_empty() { return kit::aside("There is nobody else in your clan."); }
    let choices = allies.map(|member| [member.serial, countries::label(member)]);
    let rules = theme().gifts;
    let rows = allies.map(|member| [kit::country_link(member), fair_play::room(game, member)]);
    beside([
        panel("Send aid", [
            form("Send", "clan aid", #{ primary: true, fields: #{ country: #{ choices: choices } } }),
            kit::aside(`Turns used: ${rules.aid_turns}. Goods count at their base prices.`),
        ]),
        panel(`Room for gifts, within ${rules.hours} hours`, listing(["Country", "Worth in cash"], rows)),
    ])
}

private fn wars(game, clan, leads) {
    let rows = feuds::involving(game, clan.number).map(|feud| {
        let enemy = feuds::enemy_of(game, feud, clan.number);
        let text = if feud.suing == enemy.number { "Accept peace" } else { "Offer peace" };
        let peace = if feud.suing == clan.number {
            kit::aside("peace offered")
        } else if leads {
            button(text, `clan peace ${enemy.code}`)
        };
        [
            link(enemy.name, `members/${enemy.code}`), numbers::moment(feud.starts),
            numbers::moment(feud.ends), peace,
        ]
    });
    panel("", [
        kit::listing_or(["Enemy", "From", "Until", ""], rows, "Your clan is at peace."),
        if leads {
            form("Declare war", "clan war", #{
                danger: true, fields: #{ tag: #{ label: "The enemy's tag" } },
            })
        },
    ])
}

private fn settings(clan, leads) {
    let pardons = clan.removed.map(|serial| button(`Pardon #${serial}`, `clan pardon ${serial}`));
    let hours = theme().clans.rejoin_hours;
    let question = `You cannot enter a clan for ${hours} hours afterwards. Leave?`;
    beside([
        if leads {
            panel("Recruiting", [
                form("Change the password", "clan password"),
                toolbar(pardons),
            ])
        },
        panel("Leaving", button("Leave the clan", "clan leave", #{ danger: true, confirm: question })),
    ])
}
