// The forums. A forum's address has its place in the list, since a name may hold any marks.

import "lib/icons" as icons;
import "pages/kit" as kit;
import "rules/accounts" as accounts;
import "rules/threads" as threads;

private fn address_of(view, name) {
    `forums/${threads::forums(view).index_of(name) + 1}`
}

/// The list of forums, or a page of one.
fn draw(view, detail) {
    let words = detail.split("/");
    let place = kit::number_in(words[0]) ?? 0;
    let name = if place > 0 { threads::forums(view).get(place - 1) };
    if name == () { return index(view); }
    forum(view, name, max(1, kit::number_in(words.get(1)) ?? 1))
}

private fn index(view) {
    let firsts = threads::all(view);
    let rows = threads::forums(view).map(|name| {
        let own = firsts.having("forum", name);
        let latest = own.sorted_by("latest").reversed().first();
        [
            kit::notice(icons::TALK, kit::ACCENT, link(name, address_of(view, name))), own.count(),
            if latest != () { link(latest.title, `thread/${latest.number}`) },
        ]
    });
    panel("", listing(["Forum", "Threads", "Lately active"], rows))
}

/// An administrator's mark is an icon and a colour, which no name can imitate.
private fn byline(view, post) {
    [
        if threads::is_official(view, post) {
            [icon(icons::KEY, kit::WARY), styled("Administrator", kit::WARY)]
        },
        styled(accounts::display_name(view, post.author), "bold"),
    ]
}

private fn forum(view, name, wanted_page) {
    let found = threads::forum_page(view, name, wanted_page);
    let rows = found.threads.map(|first| [
        [
            link(first.title, `thread/${first.number}`),
            ["pinned", "locked"].filter(|mark| first[mark]).map(|mark| kit::aside(mark)),
        ],
        byline(view, first), first.contents.count(),
    ]);
    [
        link("All forums", "forums"),
        panel(name, kit::listing_or(["Thread", "By", "Replies"], rows, "There are no threads here.")),
        kit::pager(address_of(view, name), min(wanted_page, found.pages), found.pages),
        panel("Start a thread", kit::writing_form("Post", `forum post ${quoted(name)}`, "Your post")),
    ]
}

/// The page of a thread that has the post whose number the address holds.
fn draw_thread(view, detail) {
    let post = view.numbered("post", (), kit::number_in(detail) ?? 0);
    if post == () { return [kit::aside("There is no such post now."), link("See the forums", "forums")]; }
    let found = threads::thread_page(view, post.number);
    let first = found.first;
    [
        panel(first.title, [
            link(`Back to ${first.forum}`, address_of(view, first.forum)),
            if kit::is_in_charge(view) { thread_tools(first) },
        ]),
        pager(found),
        found.posts.map(|each| shown(view, each)),
        pager(found),
        if first.locked {
            kit::notice(icons::KEY, kit::WARY, "This thread is locked.")
        } else {
            panel("Reply", kit::writing_form("Post", `forum reply ${first.number}`, "Your reply"))
        },
    ]
}

private fn shown(view, post) {
    let first = post.container ?? post;
    let after = if post == first { address_of(view, first.forum) } else { `thread/${first.number}` };
    let question = if post == first { "Delete the whole thread?" } else { "Delete this reply?" };
    panel("", [
        toolbar([
            byline(view, post), kit::aside(`Post ${post.number}, ${threads::date_of(view, post)}`),
            if kit::is_in_charge(view) {
                button("Delete", `admin delete ${post.number}`, #{ confirm: question, then: after })
            },
        ]),
        post.text,
    ])
}

private fn pager(found) {
    if found.pages == 1 { return; }
    let way = |text, post_number| if post_number != () { kit::tab(text, `thread/${post_number}`, false) };
    toolbar([
        way.call("First", if found.page > 2 { found.first.number }), way.call("Previous", found.previous),
        kit::aside(`Page ${grouped(found.page)} of ${grouped(found.pages)}`),
        way.call("Next", found.next), way.call("Last", found.last),
    ])
}

private fn thread_tools(first) {
    toolbar([
        button("Pinned", `admin pin ${first.number}`, #{ chosen: first.pinned }),
        button("Locked", `admin lock ${first.number}`, #{ chosen: first.locked }),
        form("Move", `admin move ${first.number}`, #{
            inline: true, fields: #{ forum: #{ value: first.forum } },
        }),
    ])
}
