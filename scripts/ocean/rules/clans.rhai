// Clans: who belongs to them, and the figures behind their tables.

import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/wars" as wars;

const RULES = theme().clans;
const REJOIN_WAIT = numbers::heartbeats(RULES.rejoin_hours);
const TOP_PERIOD = numbers::heartbeats(RULES.top_hours);

const CLAN_ATTRIBUTES = #{
    name: "", // Its full name.
    code: "", // Its tag, in capitals.
    website: "", // The address that it gives.
    password: "", // A digest of the word that admits members.
    leader: 0, // The serial of the country that leads it.
    removed: [], // The serials of the countries that have been thrown out.
    admitted: 0, // How many countries have ever joined.
    members: 0, // How many belong to it now.
    total: 0, // The sum of their networths.
    average: 0, // Their mean networth.
};
// An alliance of countries. A country's `clan` is the clan's `number`.
kind("clan", CLAN_ATTRIBUTES, #{
    seen_by: "everyone",
    shows: ["name", "code", "website", "leader", "members", "total", "average"],
});

/// Whether this game has clans.
fn are_on(view) {
    view.options.clans == "on" && !view.options.quadrants
}

/// The clan with this number, or `()`.
fn with_number(game, clan_number) {
    game.numbered("clan", (), clan_number)
}

/// The clan with this tag, in any case, or `()`.
fn tagged(game, code) {
    game.all("clan").having("code", code.to_upper()).first()
}

/// A clan's countries.
fn members(game, clan) {
    game.all("country").having("clan", clan.number)
}

/// Works out each clan's size and networth.
private fn tally(game) {
    let all = game.all("clan");
    if all.is_empty() { return; }
    let everyone = game.all("country");
    let labels = everyone.column("clan");
    let clan_numbers = all.column("number");
    let sizes = clan_numbers.lookup(labels.above(countries::NONE).sum_by(labels));
    let totals = clan_numbers.lookup(everyone.column("networth").sum_by(labels));
    all.set("members", sizes);
    all.set("total", totals);
    all.set("average", totals / sizes);
}

/// Refreshes the tables of clans, and the lists of their best members when those are due.
fn heartbeat(game, everyone) {
    tally(game);
    if game.round % TOP_PERIOD == 0 {
        everyone.set("listed_clan", everyone.column("clan"));
        everyone.set("listed_networth", everyone.column("networth"));
    }
}

/// Refuses a country that may not enter any clan now.
fn need_free(game, country) {
    if country.clan != countries::NONE { refuse("You are in a clan already. `clan leave` leaves it."); }
    if game.round < country.may_join_at {
        refuse(`You left a clan lately, and must wait until ${numbers::moment(country.may_join_at)}.`);
    }
}

/// Makes a country a member.
fn admit(game, clan, country) {
    clan.admitted += 1;
    country.clan = clan.number;
    country.joined = clan.admitted;
    wars::reconcile(game, country);
    tally(game);
}

/// Takes a country out of its clan. The longest-serving member succeeds a leader; an empty clan ends.
fn release(game, country) {
    let clan = with_number(game, country.clan);
    country.clan = countries::NONE;
    country.may_join_at = game.round + REJOIN_WAIT;
    let eldest = members(game, clan).sorted_by("joined").first();
    if eldest == () {
        clan.destroy();
    } else if clan.leader == country.serial {
        clan.leader = eldest.serial;
        countries::notify(game, eldest, `You now lead ${clan.name}.`);
    }
    tally(game);
}
