// The forums, and their moderation.

import "commands/words" as words;
import "rules/accounts" as accounts;
import "rules/numbers" as numbers;

const FORUMS = theme().talk.forums;
const FIELDS = #{
    forum: "", // The forum that a thread is in; "" for a reply.
    title: "", // A thread's title.
    author: 0, // The seat that wrote it.
    sent: 0, // The heartbeat at which it was posted.
    text: "", // What it says.
    latest: 0, // The number of a thread's newest post.
    locked: false, // Whether a thread is closed to replies.
    pinned: false, // Whether a thread is listed before the others.
};

// A post in a forum. A thread is its first post, which contains the replies.
kind("post", FIELDS, #{ seen_by: "everyone", shows: FIELDS.keys() });

command("forum", "List the forums, or the threads of one").class("look").topic("talk")
    .arg("name", one_of(FORUMS).optional());
command("forum read", "Read a thread").class("look").topic("talk").arg("post", words::serial());
command("forum post", "Start a thread").topic("talk")
    .arg("forum", one_of(FORUMS))
    .arg("title", text())
    .arg("text", text())
    .example(`forum post recruiting "Farmers wanted" Write to country 3.`);
command("forum reply", "Add to a thread").topic("talk").arg("post", words::serial()).arg("text", text());

moderation("admin delete", "Delete a reply, or a whole thread").arg("post", words::serial());
moderation("admin lock", "Lock or unlock a thread").arg("post", words::serial());
moderation("admin pin", "Pin or unpin a thread").arg("post", words::serial());
moderation("admin move", "Move a thread").arg("post", words::serial()).arg("forum", one_of(FORUMS));
moderation("admin mute", "Stop a player's posts and messages, or allow them again").arg("player", text());

private fn moderation(name, summary) {
    command(name, summary).class("admin").topic("administration")
}

private fn post_numbered(game, post_number) {
    game.numbered("post", (), post_number) ?? refuse(`There is no post ${post_number}.`)
}

private fn thread_of(game, post_number) {
    let post = post_numbered(game, post_number);
    post.container ?? post
}

private fn threads_in(view, name) {
    view.all("post").having("forum", name)
}

/// The forums; or one's threads, the pinned first and then the most lately active.
fn forum(view, name) {
    if name == () {
        table("forums", ["forum", "threads"], FORUMS.map(|each| [each, threads_in(view, each).count()]));
        return;
    }
    let rows = [];
    for first in threads_in(view, name).sorted_by("latest").sorted_by("pinned").reversed() {
        let state = ["pinned", "locked"].filter(|mark| first[mark]).join(", ");
        let author = accounts::display_name(view, first.author);
        rows.push([first.number, first.title, author, first.contents.count(), state]);
    }
    table("threads", ["post", "title", "author", "replies", "state"], rows);
}

/// The whole thread that a post is in.
fn forum_read(view, post_number) {
    let first = thread_of(view, post_number);
    say(`${first.forum}: ${first.title}`, "bold");
    for post in [first] + first.contents.to_array() {
        let author = accounts::display_name(view, post.author);
        say(`Post ${post.number} by ${author}, ${numbers::moment(post.sent)}:`, "cyan");
        say(post.text);
    }
}

private fn write_post(game, text, fields) {
    accounts::need_voice(game);
    let post = game.create("post", fields + #{ author: game.seat, sent: game.round });
    post.text = words::long_text(text, "post");
    let first = post.container ?? post;
    first.latest = post.number;
    say(`That is post ${post.number}.`);
}

/// Starts a thread.
fn forum_post(game, name, title, text) {
    write_post(game, text, #{ forum: name, title: words::line_of_text(title, "title") });
}

/// Replies in the thread that a post is in.
fn forum_reply(game, post_number, text) {
    let first = thread_of(game, post_number);
    if first.locked { refuse("That thread is locked."); }
    write_post(game, text, #{ container: first });
}

/// Deletes a post; a thread's first takes the replies with it.
fn admin_delete(game, post_number) {
    post_numbered(game, post_number).destroy();
    say(`Deleted post ${post_number}.`);
}

private fn toggle(first, mark) {
    first[mark] = !first[mark];
    say(`Thread ${first.number} is ${if first[mark] { "now" } else { "no longer" }} ${mark}.`);
}

/// A locked thread takes no replies.
fn admin_lock(game, post_number) {
    toggle(thread_of(game, post_number), "locked");
}

/// A pinned thread stays at the top.
fn admin_pin(game, post_number) {
    toggle(thread_of(game, post_number), "pinned");
}

/// Moves a thread to another forum.
fn admin_move(game, post_number, name) {
    let first = thread_of(game, post_number);
    first.forum = name;
    say(`Thread ${first.number} is now in ${name}.`);
}

/// Mutes a player, or lifts that.
fn admin_mute(game, name) {
    let seat = accounts::seat_named(game, name);
    let account = game.store_of(seat);
    account.muted = account.get("muted") != true;
    say(`${accounts::display_name(game, seat)} is ${if account.muted { "now" } else { "no longer" }} muted.`);
}
