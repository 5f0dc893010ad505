// The forums, and their moderation.

import "commands/words" as words;
import "rules/accounts" as accounts;
import "rules/threads" as threads;

// Mods may import this from here as well.
const FORUMS = threads::THEME_FORUMS;
const FIELDS = #{
    forum: "", // The forum that a thread is in; "" for a reply.
    title: "", // A thread's title.
    author: 0, // The seat that wrote it, or below 0 an account that has gone.
    sent: 0, // The heartbeat at which it was posted.
    text: "", // What it says.
    latest: 0, // The number of a thread's newest post.
    locked: false, // Whether a thread is closed to replies.
    pinned: false, // Whether a thread is listed before the others.
};

// A post in a forum. A thread is its first post, which contains the replies.
kind("post", FIELDS, #{ seen_by: "everyone", shows: FIELDS.keys() });

command("forum", "List the forums, or the threads of one").class("look").topic("talk")
    .arg("name", one_of(threads::forums).optional());
command("forum page", "List a forum's older threads").class("look").topic("talk").yields().runs(list_threads)
    .arg("forum", one_of(threads::forums))
    .arg("page", words::serial());
command("forum read", "Read a thread, from the page that a post is on").class("look").topic("talk")
    .arg("post", words::serial());
words::rationed(command("forum post", "Start a thread")).topic("talk")
    .arg("forum", one_of(threads::forums))
    .arg("title", text())
    .arg("text", text())
    .example(`forum post recruiting "Farmers wanted" Write to country 3.`);
words::rationed(command("forum reply", "Add to a thread")).topic("talk")
    .arg("post", words::serial())
    .arg("text", text());

moderation("admin delete", "Delete a reply, or a whole thread").arg("post", words::serial());
moderation("admin lock", "Lock or unlock a thread").arg("post", words::serial());
moderation("admin pin", "Pin or unpin a thread").arg("post", words::serial());
moderation("admin move", "Move a thread").arg("post", words::serial()).arg("forum", one_of(threads::forums));
moderation("admin mute", "Stop a player's posts and messages, or allow them again").arg("player", text())
    .details("Give the player's name, or the name or number of a country of theirs.");

private fn moderation(name, summary) {
    command(name, summary).class("admin").topic("administration")
}

/// The forums; or the first page of one's threads.
fn forum(view, name) {
    if name != () { return list_threads(view, name, 1); }
    let firsts = threads::all(view);
    let rows = threads::forums(view).map(|each| [each, firsts.having("forum", each).count()]);
    table("forums", ["forum", "threads"], rows);
}

private fn list_threads(view, name, page_number) {
    let found = threads::forum_page(view, name, page_number);
    if page_number > found.pages { refuse(`The last page of ${name} is ${found.pages}.`); }
    let rows = [];
    for first in found.threads {
        let marks = ["pinned", "locked"].filter(|mark| first[mark]);
        if threads::is_official(view, first) { marks.push("by an administrator"); }
        let author = accounts::display_name(view, first.author);
        rows.push([first.number, first.title, author, first.contents.count(), marks.join(", ")]);
    }
    table("threads", ["post", "title", "author", "replies", "state"], rows);
    if page_number < found.pages {
        let next = `forum page ${quoted(name)} ${page_number + 1}`;
        say(`Page ${page_number} of ${found.pages}; next: ``${next}``.`, "bold");
    }
}

/// The page of its thread that a post is on. An administrator's mark comes first, where no name can be.
fn forum_read(view, post_number) {
    let found = threads::thread_page(view, post_number);
    say(`${found.first.forum}: ${found.first.title}`, "bold");
    for post in found.posts {
        let byline = `${post.number} by ${accounts::display_name(view, post.author)}`;
        let date = threads::date_of(view, post);
        if threads::is_official(view, post) {
            say(`Administrator's post ${byline}, ${date}:`, "bold yellow");
        } else {
            say(`Post ${byline}, ${date}:`, "cyan");
        }
        say(post.text);
    }
    if found.pages == 1 { return; }
    let ways = ["previous", "next", "last"].filter(|way| found[way] != ());
    let hints = ways.map(|way| `${way}: ``forum read ${found[way]}```);
    say(`Page ${grouped(found.page)} of ${grouped(found.pages)}; ${hints.join(", ")}.`, "bold");
}

private fn write_post(game, text, fields) {
    accounts::need_voice(game);
    let post = game.create("post", fields + #{ author: game.seat, sent: game.round });
    post.text = words::long_text(text, "post");
    let first = post.container ?? post;
    first.latest = post.number;
    if game.is_administrator() { game.common[`official ${post.number}`] = true; }
    say(`That is post ${post.number}.`);
}

/// Starts a thread.
fn forum_post(game, name, title, text) {
    write_post(game, text, #{ forum: name, title: words::line_of_text(title, "title") });
}

/// Replies in the thread that a post is in.
fn forum_reply(game, post_number, text) {
    let first = threads::thread_of(game, post_number);
    if first.locked { refuse("That thread is locked."); }
    write_post(game, text, #{ container: first });
}

/// Deletes a post; a thread's first takes the replies with it.
fn admin_delete(game, post_number) {
    let post = threads::post_numbered(game, post_number);
    for gone in [post] + post.contents.to_array() { game.common.remove(`official ${gone.number}`); }
    post.destroy();
    say(`Deleted post ${post_number}.`);
}

private fn toggle(first, mark) {
    first[mark] = !first[mark];
    say(`Thread ${first.number} is ${now_or_no_longer(first[mark])} ${mark}.`);
}

private fn now_or_no_longer(holds) {
    if holds { "now" } else { "no longer" }
}

/// A locked thread takes no replies.
fn admin_lock(game, post_number) {
    toggle(threads::thread_of(game, post_number), "locked");
}

/// A pinned thread stays at the top.
fn admin_pin(game, post_number) {
    toggle(threads::thread_of(game, post_number), "pinned");
}

/// Moves a thread to another forum.
fn admin_move(game, post_number, name) {
    let first = threads::thread_of(game, post_number);
    first.forum = name;
    say(`Thread ${first.number} is now in ${name}.`);
}

/// The seat of a player, who may have no country; or else of a country. A number is always a country's.
private fn seat_meant(game, word) {
    let key = name_key(word);
    for seat in 0..game.seats {
        if name_key(accounts::display_name(game, seat)) == key { return seat; }
    }
    words::known_as(game, word)?.owner ?? refuse(`There is no player or country ${word}.`)
}

/// Mutes a player, or lifts that.
fn admin_mute(game, name) {
    let seat = seat_meant(game, name);
    let account = game.store_of(seat);
    account.muted = !accounts::is_muted(game, seat);
    say(`${accounts::display_name(game, seat)} is ${now_or_no_longer(account.muted)} muted.`);
}
