// Clans and their tables, and the quadrants that replace them in a location game.

import "commands/words" as words;
import "lib/lists" as lists;
import "lib/strings" as strings;
import "rules/chronicle" as chronicle;
import "rules/clans" as clans;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/quadrants" as quadrants;

const RULES = theme().clans;
const TAG_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

topic("alliances", "Allies cannot attack one another. To recruit, pass on your clan's tag and password.");

clan_command("clan", "Show your clan").class("look");
clan_command("clan create", "Found a clan")
    .arg("name", text())
    .arg("tag", text())
    .arg("website", text())
    .arg("password", secret())
    .example(`clan create "Salt Union" SALT salt.example PASSWORD`);
clan_command("clan join", "Join a clan").arg("tag", text()).arg("password", secret());
clan_command("clan leave", "Leave your clan");
clan_command("clan remove", "Put a member out of the clan that you lead").arg("country", words::country());
clan_command("clan pardon", "Let a removed country join again").arg("country", words::country());
clan_command("clan password", "Change the password of the clan that you lead").arg("password", secret());
clan_command("clan top", "List the best members of one clan, or of all").class("look")
    .arg("tag", text().optional());
clan_command("clans", "Rank the clans").class("look")
    .arg("by", one_of(["members", "average", "total"]).or_else("total"))
    .runs(rank_clans);
command("quadrants", "Show the parts of the globe").class("look").topic("alliances")
    .when(quadrants::are_on)
    .runs(show_quadrants);

private fn clan_command(name, summary) {
    command(name, summary).topic("alliances").when(clans::are_on)
}

private fn checked_tag(game, typed) {
    let code = typed.to_upper();
    let fits = code.len() >= RULES.shortest_tag && code.len() <= RULES.longest_tag;
    if !fits || !strings::is_made_of(code, TAG_CHARACTERS) {
        refuse(`A tag is ${RULES.shortest_tag} to ${RULES.longest_tag} letters, digits, - or _.`);
    }
    if clans::tagged(game, code) != () { refuse(`The tag ${code} is taken.`); }
    code
}

/// The clan's details and present members.
fn clan(view) {
    let own = clans::of_member(view, countries::current(view));
    let leader = countries::label(countries::with_serial(view, own.leader));
    details("clan", [["name", own.name], ["tag", own.code], ["website", own.website], ["leader", leader]]);
    let members = clans::members(view, own).sorted_by("rank").to_array();
    let rows = members.map(|member| [member.rank, countries::label(member), member.land, member.networth]);
    table("members", ["rank", "country", "land", "networth"], rows);
}

/// Founds a clan, with this country as its leader.
fn clan_create(game, name, typed_tag, website, password) {
    let country = countries::playing(game);
    clans::need_free(game, country);
    let name = words::public_name(game, name);
    if game.hosted && game.is_human(game.seat) { words::need_unlike(name, game.all("clan")); }
    let founded = game.create("clan", #{
        name: name, code: checked_tag(game, typed_tag),
        website: words::line_of_text(website, "website"), password: password, leader: country.serial,
    });
    clans::admit(game, founded, country);
    chronicle::record(game, "founding", `The clan ${founded.name} [${founded.code}] has been founded.`);
    say(`You lead ${founded.name} [${founded.code}].`);
}

/// Joins a clan. A refusal repeats neither word, in case the two were swapped.
fn clan_join(game, code, password) {
    let country = countries::playing(game);
    clans::need_free(game, country);
    let wanted = clans::tagged(game, code);
    if wanted == () || wanted.password != password { refuse("No clan has that tag and password."); }
    if country.serial in wanted.removed {
        refuse("You were removed from that clan, and need its leader's pardon.");
    }
    if wanted.leader == 0 { refuse("That clan takes nobody until one of its members is back."); }
    clans::admit(game, wanted, country);
    let leader = countries::with_serial(game, wanted.leader);
    countries::notify(game, leader, `${countries::label(country)} has joined.`);
    say(`You have joined ${wanted.name} [${wanted.code}].`);
}

/// Leaves the clan.
fn clan_leave(game) {
    let country = countries::playing(game);
    say(`You have left ${clans::of_member(game, country).name}.`);
    clans::release(game, country);
}

/// Removes a member, who then needs a pardon to return.
fn clan_remove(game, serial) {
    let own = clans::led(game);
    let member = countries::addressed(game, serial);
    if member.clan != own.number { refuse(`${countries::label(member)} is not in your clan.`); }
    if serial == own.leader { refuse("To go yourself, use `clan leave`."); }
    own.removed += [serial];
    clans::release(game, member);
    countries::notify(game, member, `You have been removed from ${own.name}.`);
    say(`${countries::label(member)} is out of the clan.`);
}

/// Lifts a removal.
fn clan_pardon(game, serial) {
    let own = clans::led(game);
    if serial !in own.removed { refuse(`Country #${serial} has not been removed from your clan.`); }
    own.removed = lists::without(own.removed, serial);
    say(`Country #${serial} may join again.`);
}

/// Changes the password. Present members stay.
fn clan_password(game, password) {
    let own = clans::led(game);
    own.password = password;
    say("The clan's password is changed.");
}

/// The best members, as they stood at the last refresh.
fn clan_top(view, code) {
    let shown = view.all("clan");
    if code != () { shown = shown.having("number", clans::addressed(view, code).number); }
    let rows = [];
    for (member, index) in clans::best_members(view, shown) {
        let their_tag = clans::with_number(view, member.listed_clan).code;
        rows.push([index + 1, countries::label(member), their_tag, member.listed_networth]);
    }
    table("top", ["place", "country", "tag", "networth"], rows);
    let next = numbers::next_due(view.round, clans::TOP_PERIOD);
    say(`Refreshed on ${numbers::moment(next - clans::TOP_PERIOD)}; next on ${numbers::moment(next)}.`);
}

private fn rank_clans(view, measure) {
    let rows = [];
    for listed in clans::ranked(view, measure) {
        let link = `clan top ${listed.code}`;
        rows.push([listed.name, listed.code, listed.members, listed.average, listed.total, link]);
    }
    table("clans", ["name", "tag", "members", "average", "total", "see"], rows);
    let fewest = RULES.members_for_average;
    if measure == "average" { say(`Only clans of ${fewest} or more are ranked by average.`); }
    say(`Networth as of ${numbers::moment(view.round)}.`);
}

private fn show_quadrants(view) {
    let rows = [];
    for part in 1..=quadrants::RULES.names.len() {
        let note = quadrants::note_on(view, part, countries::held(view)?.quadrant);
        let size = quadrants::members(view, part).count();
        rows.push([quadrants::name_of(part), size, quadrants::total(view, part), note]);
    }
    table("quadrants", ["part", "countries", "networth", "note"], rows);
    let next = numbers::next_due(view.round, quadrants::ROTATION_PERIOD);
    say(`The next rotation is on ${numbers::moment(next)}.`);
}
