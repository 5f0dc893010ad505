// Messages between countries.

import "commands/words" as words;
import "lib/strings" as strings;
import "rules/accounts" as accounts;
import "rules/countries" as countries;
import "rules/fair_play" as fair_play;
import "rules/numbers" as numbers;
import "rules/records" as records;

const MOST_FROM_ONE = theme().talk.messages_from_one;
/// How much of each message the mailbox shows.
const PREVIEW = theme().talk.longest_name;
/// How many of their own messages a player can look back on.
const SENT_KEPT = 20;

const MESSAGE_ATTRIBUTES = #{
    sender: "", // Who it is from, as the reader sees it.
    author: 0, // The seat that wrote it.
    receiver: "", // Who it is to, as the reader sees it.
    sent: 0, // The heartbeat at which it was sent.
    text: "", // What it says.
    is_read: false, // Whether it has been opened.
    is_reported: false, // Whether the administrators have been sent a copy.
};
// A letter, which belongs to the account that it was sent to.
kind("message", MESSAGE_ATTRIBUTES);

const REPORT_ATTRIBUTES = #{
    sender: "", // Who the message was from.
    author: 0, // The seat that wrote it.
    receiver: "", // Who it was to.
    sent: 0, // The heartbeat at which it was sent.
    text: "", // What it says.
};
// The administrators' copy of a message that was reported.
kind("report", REPORT_ATTRIBUTES, #{ seen_by: "nobody" });

// Store game.notebook(seat).sent: the latest messages sent, each a map of `receiver`, `sent` and `text`.

topic("talk", "Messages go to a country's number. The forums are open to every player.");
topic("administration", "At one keyboard everyone may moderate; in a shared world, administrators may.");

command("mail", "List your messages").class("look").topic("talk");
words::rationed(command("mail send", "Write to a country")).topic("talk")
    .arg("country", words::country())
    .arg("text", text());
words::rationed(command("mail reply", "Answer a message")).topic("talk").yields().runs(answer)
    .arg("message", entity("message"))
    .arg("text", text());
command("mail sent", "Read the latest messages that you sent").class("look").topic("talk").yields()
    .runs(show_sent);
command("mail read", "Read a message").topic("talk").arg("message", entity("message"));
command("mail delete", "Delete a message").topic("talk").arg("message", entity("message"));
command("mail report", "Send the administrators a copy").topic("talk").arg("message", entity("message"));
command("admin reports", "Read the reported messages").class("admin").topic("administration");

/// The mailbox, oldest first.
fn mail(view) {
    let rows = [];
    for message in view.owned("message", view.seat) {
        let state = if message.is_read { "" } else { "new" };
        let sent = numbers::moment(message.sent);
        rows.push([message.number, message.sender, sent, strings::excerpt(message.text, PREVIEW), state]);
    }
    table("mail", ["message", "from", "sent", "text", "state"], rows);
}

/// Whether a seat's mailbox takes another message from this player. No one sender can fill it.
fn has_room(game, seat) {
    game.owned("message", seat).having("author", game.seat).count() < MOST_FROM_ONE
}

/// Puts this player's message in the mailboxes of some seats, and keeps a copy.
fn deliver(game, seats, receiver, typed) {
    accounts::need_voice(game);
    let sender = countries::label(countries::current(game));
    let copy = #{ receiver: receiver, sent: game.round, text: words::long_text(typed, "message") };
    for seat in seats {
        let message = game.create("message", copy + #{ owner: seat, sender: sender, author: game.seat });
        game.tell(seat, `New message from ${sender}: ``mail read ${message.number}``.`, "bold");
        records::count_missed(game, seat, "messages", 1);
    }
    let book = game.notebook(game.seat);
    book.sent = (outbox(game) + [copy]).extract(-SENT_KEPT);
    say(`Sent to ${receiver}.`);
}

/// Sends a message.
fn mail_send(game, serial, text) {
    let target = countries::addressed(game, serial);
    let receiver = countries::label(target);
    if game.is_human(target.owner) && !accounts::is_held(game, target.owner) {
        refuse(`Nobody plays ${receiver} any more.`);
    }
    if !has_room(game, target.owner) {
        refuse(`${receiver} still holds ${MOST_FROM_ONE} messages from you.`);
    }
    deliver(game, [target.owner], receiver, text);
}

/// An answer goes to the account that wrote, even if it now plays another country.
private fn answer(game, message, text) {
    if message.author < 0 { refuse("The player who wrote that has gone."); }
    let theirs = game.owned("country", message.author).to_array();
    let target = theirs.find(|country| message.sender.ends_with(`#${country.serial}`)) ?? theirs.get(0);
    if target == () { refuse("The player who wrote that has no country now."); }
    message.is_read = true;
    mail_send(game, target.serial, text);
}

/// The messages that this player sent lately, the oldest first.
fn outbox(view) {
    view.notebook(view.seat).get("sent") ?? []
}

private fn show_sent(view) {
    if outbox(view).is_empty() { say("You have sent nothing."); }
    for copy in outbox(view) {
        say(`To ${copy.receiver}, ${numbers::moment(copy.sent)}:`, "bold");
        say(copy.text);
    }
}

private fn heading(message) {
    `From ${message.sender} to ${message.receiver}, ${numbers::moment(message.sent)}`
}

/// Shows a message, and marks it as read.
fn mail_read(game, message) {
    message.is_read = true;
    say(`${heading(message)}:`, "bold");
    say(message.text);
}

/// Deletes a message. A report of it stays.
fn mail_delete(game, message) {
    say(`Deleted message ${message.number}.`);
    message.destroy();
}

/// Copies a message to the administrators.
fn mail_report(game, message) {
    if message.is_reported { refuse("You have reported that message already."); }
    message.is_reported = true;
    let report = game.create("report", #{});
    for name in ["sender", "author", "receiver", "sent", "text"] { report[name] = message[name]; }
    fair_play::count_cases(game);
    say("The administrators have a copy.");
}

/// Every report, with the player who wrote the message.
fn admin_reports(game) {
    let reports = game.all("report");
    if reports.is_empty() { say("Nothing has been reported."); }
    for report in reports {
        let author = accounts::display_name(game, report.author);
        say(`Report ${report.number}. ${heading(report)}, by ${author}:`, "bold");
        say(report.text);
    }
}
