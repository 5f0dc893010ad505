// What outlasts a game in a shared world, and what goes when a player does.

import "rules/accounts" as accounts;
import "rules/channels" as channels;
import "rules/clans" as clans;
import "rules/countries" as countries;
import "rules/ranking" as ranking;
import "rules/records" as records;

/// The common store's entries that last, and the first words of the keys of others that do.
const LASTING_KEYS = ["forums", "former_authors", "former", "official"];
const POST_FIELDS = ["forum", "title", "author", "sent", "text", "latest", "locked", "pinned"];

on("departure", see_off);
on("newcomer", take_over);
on("fame", fame);
on("keepsakes", pack);
on("new_season", unpack);
on("country_founded", clans::welcome_back);

/// A season can end between heartbeats, so the turns played since the last one count.
private fn fame(game) {
    let entry = |country| [country.owner, country.name, ranking::live_networth(game, country)];
    ranking::standings(game).to_array().map(entry)
}

/// All that is personal goes. The countries stand, for whoever takes the seat over on purpose.
private fn see_off(game) {
    clear_out(game, accounts::display_name(game, game.seat));
    game.common[`vacant ${game.seat}`] = true;
    for country in game.owned("country", game.seat) { clans::step_down(game, country); }
}

/// Under earlier rules an account could go without `see_off`, and its name is then lost.
private fn take_over(game) {
    clear_out(game, game.common.get(`display ${game.seat}`) ?? "A player");
    game.common.remove(`vacant ${game.seat}`);
}

private fn clear_out(game, name) {
    accounts::disown_writing(game, game.seat, name);
    for message in game.owned("message", game.seat) { message.destroy(); }
    for key in ["muted", "email", "old_clan"] { game.me.remove(key); }
    game.common.remove(`display ${game.seat}`);
    records::forget(game, game.seat);
}

private fn pack(game) {
    let common = #{ season: accounts::season(game) + 1 };
    for key in game.common.keys() {
        if key.split(" ")[0] in LASTING_KEYS { common[key] = game.common[key]; }
    }
    let posts = game.all("post").to_array().map(pack_post);
    let last_posts = game.common.get("last_posts") ?? [];
    let newest = posts.get(-1)?[0] ?? 0;
    common.last_posts = last_posts + [max(newest, last_posts.get(-1) ?? 0)];
    let people = [];
    for seat in 0..game.seats {
        if accounts::is_held(game, seat) { people.push(pack_person(game, seat)); }
    }
    #{ common: common, posts: posts, people: people, clans: pack_clans(game, people) }
}

/// Its number, its thread's, and its fields.
private fn pack_post(post) {
    let packed = [post.number, post.container?.number];
    for name in POST_FIELDS { packed.push(post[name]); }
    packed
}

private fn pack_person(game, seat) {
    let place = game.store_of(seat).get("old_clan");
    for country in game.owned("country", seat).lacking("clan", countries::NONE) {
        let leads = clans::with_number(game, country.clan).leader == country.serial;
        if place == () || leads { place = #{ clan: country.clan, leads: leads }; }
    }
    #{ seat: seat, muted: accounts::is_muted(game, seat), place: place }
}

/// The clans that people belong to. Those that an AI leads are left for the AIs to found again.
private fn pack_clans(game, people) {
    let peopled = people.map(|person| person.place?.clan);
    let packed = [];
    for clan in game.all("clan").having("number", peopled) {
        let leader = countries::with_serial(game, clan.leader);
        if leader != () && !game.is_human(leader.owner) { continue; }
        packed.push(#{
            was: clan.number,
            fields: #{ name: clan.name, code: clan.code, website: clan.website, password: clan.password },
            notes: channels::notes(game, channels::of_clan(clan.number)),
        });
    }
    packed
}

private fn unpack(game, kept) {
    for key in kept.common.keys() { game.common[key] = kept.common[key]; }
    unpack_posts(game, kept.posts, kept.common.last_posts[-1]);
    let renumbered = unpack_clans(game, kept.clans);
    for person in kept.people {
        if game.name_of(person.seat) == () { continue; }
        let account = game.store_of(person.seat);
        let clan_number = renumbered.get(`${person.place?.clan}`);
        if person.muted { account.muted = true; }
        if clan_number != () { account.old_clan = #{ clan: clan_number, leads: person.place.leads }; }
    }
}

/// Posts keep their numbers, since people cite them. So each deleted one is made, and deleted again.
private fn unpack_posts(game, posts, last) {
    let gaps = [];
    let made = 0;
    for packed in posts {
        for gap in made + 1..packed[0] { gaps.push(game.create("post", #{})); }
        let fields = #{};
        if packed[1] != () { fields.container = game.numbered("post", (), packed[1]); }
        for (name, index) in POST_FIELDS { fields[name] = packed[index + 2]; }
        made = game.create("post", fields).number;
    }
    for gap in made..last { gaps.push(game.create("post", #{})); }
    for gap in gaps { gap.destroy(); }
}

/// Returns each clan's new number, by its old one.
private fn unpack_clans(game, packed_clans) {
    let renumbered = #{};
    for packed in packed_clans {
        let clan = game.create("clan", packed.fields);
        for note in packed.notes { channels::append(game, channels::of_clan(clan.number), note); }
        renumbered[`${packed.was}`] = clan.number;
    }
    renumbered
}
