// Finding forums, threads and posts, a page at a time. commands/forums declares what a post is.

import "lib/maths" as maths;
import "rules/accounts" as accounts;

const THEME_FORUMS = theme().talk.forums;
/// The threads on a page of a forum, and the replies on a page of a thread.
const PAGE = 25;

// Store game.common.forums: the names of the forums that administrators have added, if any.
// Store game.common.OFFICIAL: under "official NUMBER", true if an administrator wrote that post.
// Store game.common.last_posts: for each past season, the highest number that a post had at its end.

/// The name of every forum.
fn forums(view) {
    THEME_FORUMS + (view.common.get("forums") ?? [])
}

/// The post with this number.
fn post_numbered(view, post_number) {
    view.numbered("post", (), post_number) ?? refuse(`There is no post ${post_number}.`)
}

/// The first post of the thread that a post is in.
fn thread_of(view, post_number) {
    let post = post_numbered(view, post_number);
    post.container ?? post
}

/// The first post of every thread.
fn all(view) {
    view.all("post").lacking("forum", "")
}

/// How many pages so many threads or replies take.
fn pages_for(items) {
    max(1, maths::divide_up(items, PAGE))
}

private fn cut(view, post_numbers, page_number) {
    let from = (page_number - 1) * PAGE;
    let length = min(PAGE, post_numbers.columns - from);
    if length <= 0 { return []; }
    post_numbers.crop(0, from, 1, length).to_array().map(|each| view.numbered("post", (), each))
}

/// A page of a forum: its `threads`, the pinned first and then the most lately active, and how many `pages`.
fn forum_page(view, name, page_number) {
    let ranked = view.all("post").having("forum", name).sorted_by("latest").sorted_by("pinned").reversed();
    let post_numbers = ranked.column("number");
    #{ threads: cut(view, post_numbers, page_number), pages: pages_for(post_numbers.columns) }
}

/// The page that a post is on: the thread's `first` post, the page's `posts` and its number `page`, how many
/// `pages` there are, and the numbers of the posts that lead to the `previous`, `next` and `last` ones.
fn thread_page(view, post_number) {
    let first = thread_of(view, post_number);
    let replies = first.contents.column("number");
    let page_number = replies.below(post_number).sum() / PAGE + 1;
    let pages = pages_for(replies.columns);
    let opening = if page_number == 1 { [first] } else { [] };
    #{
        first: first, page: page_number, pages: pages,
        posts: opening + cut(view, replies, page_number),
        previous: if page_number > 1 { replies[(page_number - 2) * PAGE] },
        next: if page_number < pages { replies[page_number * PAGE] },
        last: if page_number < pages { replies[(pages - 1) * PAGE] },
    }
}

/// Whether an administrator wrote a post.
fn is_official(view, post) {
    view.common.get(`official ${post.number}`) != ()
}

/// When a post was written.
fn date_of(view, post) {
    let earlier = (view.common.get("last_posts") ?? []).filter(|last| last < post.number);
    accounts::dated(view, earlier.len() + 1, post.sent)
}
