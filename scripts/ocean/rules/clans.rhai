// Clans: who belongs to them, and the figures behind their tables.

import "rules/accounts" as accounts;
import "rules/channels" as channels;
import "rules/countries" as countries;
import "rules/feuds" as feuds;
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
    leader: 0, // The serial of the country that leads it, or 0 while it awaits last season's members.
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

// Store game.me.old_clan: until the player founds a country in a new season, a map of the number of the
// `clan` that awaits them, and whether the player `leads` it.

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

/// The same, for a tag that a player typed.
fn addressed(game, code) {
    tagged(game, code) ?? refuse("No clan has that tag. `clans` lists them.")
}

/// A clan's countries.
fn members(game, clan) {
    game.all("country").having("clan", clan.number)
}

/// The best clans by "members", "average" or "total". Only those of some size are ranked by average.
fn ranked(view, measure) {
    let fewest = if measure == "average" { RULES.members_for_average } else { 0 };
    let sizeable = view.all("clan").above("members", fewest - 1);
    sizeable.reversed().sorted_by(measure).reversed().limit(RULES.top_clans)
}

/// The best members of a selection of clans, as they stood at the last refresh.
fn best_members(view, chosen) {
    let listed = view.all("country").having("listed_clan", chosen.column("number").to_array());
    listed.reversed().sorted_by("listed_networth").reversed().limit(RULES.top_members)
}

/// The clan of a country that must have one.
fn of_member(game, country) {
    with_number(game, country.clan) ?? refuse("You are in no clan. `clans` lists them.")
}

/// The clan that this player must lead.
fn led(game) {
    let country = countries::playing(game);
    let own = of_member(game, country);
    if own.leader != country.serial { refuse(`Only the leader, #${own.leader}, may do that.`); }
    own
}

/// Works out each clan's size and networth.
private fn tally(game) {
    let all = game.all("clan").above("leader", 0);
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
    feuds::heartbeat(game);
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
        disband(game, clan);
    } else if clan.leader == country.serial {
        clan.leader = eldest.serial;
        countries::notify(game, eldest, `You now lead ${clan.name}.`);
    }
    tally(game);
}

/// A clan without members lasts only while some of last season's may still come back.
private fn disband(game, clan) {
    feuds::disband(game, clan);
    for seat in 0..game.seats {
        if game.store_of(seat).get("old_clan")?.clan == clan.number {
            for name in ["leader", "members", "total", "average"] { clan[name] = 0; }
            return;
        }
    }
    channels::erase(game, channels::of_clan(clan.number));
    clan.destroy();
}

/// Puts a player's first country of a season in their old clan. The first back leads until the leader is.
fn welcome_back(game, country) {
    let account = game.store_of(country.owner);
    let place = account.get("old_clan");
    if place == () { return; }
    account.remove("old_clan");
    let clan = with_number(game, place.clan);
    if clan == () || !are_on(game) { return; }
    if place.leads || clan.leader == 0 { clan.leader = country.serial; }
    admit(game, clan, country);
    countries::notify(game, country, `You are back in ${clan.name} [${clan.code}].`);
}

/// Passes the lead from a country whose player has gone to the longest-serving person, if there is one.
fn step_down(game, country) {
    let clan = with_number(game, country.clan);
    if clan?.leader != country.serial { return; }
    let by_service = members(game, clan).sorted_by("joined").to_array();
    let heir = by_service.find(|member| accounts::is_held(game, member.owner));
    if heir == () { return; }
    clan.leader = heir.serial;
    countries::notify(game, heir, `You now lead ${clan.name}.`);
}
