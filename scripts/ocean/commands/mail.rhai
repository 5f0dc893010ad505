// Messages between countries.

import "lib/strings" as strings;
import "commands/words" as words;
import "rules/accounts" as accounts;
import "rules/countries" as countries;
import "rules/numbers" as numbers;

const MOST_FROM_ONE = theme().talk.messages_from_one;
/// How much of each message the mailbox shows.
const PREVIEW = theme().talk.longest_name;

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

topic("talk", "Messages go to a country's number. The forums are open to every player.");
topic("administration", "At one keyboard everyone may moderate; in a shared world, administrators may.");

command("mail", "List your messages").class("look").topic("talk");
command("mail send", "Write to a country").topic("talk").arg("country", words::country()).arg("text", text());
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

/// Sends a message. No one sender can fill a mailbox.
fn mail_send(game, serial, text) {
    accounts::need_voice(game);
    let sender = countries::label(countries::current(game));
    let target = countries::addressed(game, serial);
    let receiver = countries::label(target);
    if game.owned("message", target.owner).having("author", game.seat).count() >= MOST_FROM_ONE {
        refuse(`${receiver} still holds ${MOST_FROM_ONE} messages from you.`);
    }
    let message = game.create("message", #{
        owner: target.owner, sender: sender, author: game.seat, receiver: receiver, sent: game.round,
        text: words::long_text(text, "message"),
    });
    game.tell(target.owner, `New message from ${sender}: ``mail read ${message.number}``.`, "bold");
    say(`Sent to ${receiver}.`);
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
    say("The administrators have a copy.");
}

/// Every report, with the player who wrote the message.
fn admin_reports(game) {
    let reports = game.all("report");
    if reports.is_empty() { say("Nothing has been reported."); }
    for report in reports {
        say(`${heading(report)}, by ${accounts::display_name(game, report.author)}:`, "bold");
        say(report.text);
    }
}
