// The mailbox. Its addresses are mail/NUMBER, mail/page/N, mail/sent and mail/to/COUNTRY.

import "commands/mail" as mail;
import "lib/icons" as icons;
import "lib/maths" as maths;
import "lib/strings" as strings;
import "pages/kit" as kit;
import "rules/countries" as countries;
import "rules/numbers" as numbers;

const ON_A_PAGE = 25;
const PREVIEW = 60;

/// The page.
fn draw(view, detail) {
    let words = detail.split("/");
    let message = view.numbered("message", view.seat, kit::number_in(detail) ?? 0);
    [
        toolbar([
            kit::tab("Inbox", "mail", words[0] !in ["sent", "to"]),
            kit::tab("Sent", "mail/sent", words[0] == "sent"),
            kit::tab("Write", "mail/to", words[0] == "to"),
        ]),
        switch words[0] {
            "sent" => sent(view),
            "to" => compose(kit::country_in(view, words.get(1))),
            _ => if message != () { letter(message) } else { inbox(view, kit::number_in(words.get(1)) ?? 1) },
        },
    ]
}

/// Opening a new message is a command, since that marks it as read.
private fn opener(message) {
    let address = `mail/${message.number}`;
    if message.is_read { return kit::tab("Open", address, false); }
    button("Read", `mail read ${message.number}`, #{ primary: true, then: address })
}

private fn inbox(view, wanted_page) {
    let all = view.owned("message", view.seat).reversed().to_array();
    let pages = maths::divide_up(all.len(), ON_A_PAGE).max(1);
    let at = maths::clamp(wanted_page, 1, pages);
    let rows = all.extract((at - 1) * ON_A_PAGE, ON_A_PAGE).map(|message| [
        stack([styled(message.sender, "bold"), kit::aside(numbers::moment(message.sent))]),
        styled(strings::excerpt(message.text, PREVIEW), if message.is_read { "dim" } else { "bold" }),
        opener(message),
    ]);
    [
        panel("", kit::listing_or(["From", "Message", ""], rows, "You have no mail.")),
        kit::pager("mail/page", at, pages),
    ]
}

private fn letter(message) {
    let at = message.number;
    let report = #{ confirm: "Send the administrators a copy?", icon: icons::WARNING };
    if message.is_reported { report.disabled = "You have reported it."; }
    [
        panel(`From ${message.sender}`, [
            kit::aside(`To ${message.receiver}, ${numbers::moment(message.sent)}`),
            message.text,
            toolbar([
                if !message.is_read { button("Mark as read", `mail read ${at}`) },
                button("Delete", `mail delete ${at}`, #{ icon: icons::CROSS, then: "mail" }),
                button("Report", `mail report ${at}`, report),
            ]),
        ]),
        panel("Reply", kit::writing_form("Send", `mail reply ${at}`, "Your answer")),
    ]
}

private fn sent(view) {
    let copies = mail::outbox(view);
    copies.reverse();
    if copies.is_empty() { return kit::aside("You have sent nothing."); }
    copies.map(|copy| panel(`To ${copy.receiver}`, [kit::aside(numbers::moment(copy.sent)), copy.text]))
}

private fn compose(target) {
    let fields = #{ text: #{ label: "Your message", long: true } };
    let look = #{ primary: true, icon: icons::MAIL, then: "mail/sent" };
    if target != () {
        return panel(
            `To ${countries::label(target)}`,
            form("Send", `mail send ${target.serial}`, look + #{ fields: fields }),
        );
    }
    fields.country = #{ label: "To", hint: "A country's name or number" };
    panel("", form("Send", "mail send", look + #{ fields: fields }))
}
