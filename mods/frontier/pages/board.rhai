// Contracts and shortages: a page of their own, and a short form beside the market.

import "lib/icons" as icons;
import "pages/parts" as parts;
import "rules/contracts" as contracts;
import "rules/lanes" as lanes;
import "rules/purse" as purse;
import "rules/ship" as ship;
import "rules/shortages" as shortages;
import "rules/tuning" as tuning;

const TERMS = tuning::FIGURES.contracts;

wrap("pages/market::side_panels", |original, view, plans, plan| {
    if view.over { return []; }
    let panels = original.call(view, plans, plan);
    let jobs = view.me.contracts.sorted_by(|job| job.due) + view.me.board;
    if !jobs.is_empty() { panels.insert(1, panel("Contracts", short_list(view, jobs))); }
    panels
});
wrap("pages/market::next_jump", |original, view, plan| {
    if !view.over && view.me.encounter == () { original.call(view, plan) }
});

/// The page.
fn draw(view, detail) {
    let me = view.me;
    let offers = if me.board.is_empty() { styled("Nothing. Boards fill up again over some days.", "dim") };
    let held = if me.contracts.is_empty() { styled("You hold none.", "dim") };
    [
        facts([
            ["Day", [`${me.day} of ${view.options.days}`, gauge(me.day, view.options.days)]],
            ["Reputation", [`Fees +${me.reputation * TERMS.reputation_bonus}%`, reputation_gauge(view)]],
            ["Held", `${me.contracts.len()} of ${TERMS.most_held}`],
            ["Hold", parts::hold(view)],
        ]),
        beside([
            stack([
                panel(`On offer at ${ship::system(view).name}`, offers ?? job_table(view, me.board)),
                panel("Yours", held ?? job_table(view, me.contracts.sorted_by(|job| job.due))),
            ]),
            stack([panel("Shortages", shortage_table(view)), if !view.over { docks() }]),
        ]),
    ]
}

private fn reputation_gauge(view) {
    gauge(view.me.reputation, max(TERMS.best_reputation, 1))
}

private fn short_list(view, jobs) {
    listing(["Job", "Fee"], jobs.map(|job| {
        let goal = lanes::by_id(job.to);
        let what = toolbar([job_icon(job), contracts::load(job)]);
        [
            stack([what, toolbar([parts::system_link(view, goal), deadline(view, job, goal)])]),
            stack([purse::credits(job.fee), control(view, job, false)]),
        ]
    }))
}

private fn job_table(view, jobs) {
    listing(["Carry", "To", "Fee", ""], jobs.map(|job| {
        let goal = lanes::by_id(job.to);
        [
            [job_icon(job), contracts::load(job)],
            stack([parts::system_link(view, goal), deadline(view, job, goal)]),
            purse::credits(job.fee),
            control(view, job, true),
        ]
    }))
}

private fn job_icon(job) {
    if job.illegal { return icon(icons::WARNING, parts::COLORS.danger); }
    icon(if job.tonnes > 0 { icons::CRATE } else if job.cabins > 0 { icons::PEOPLE } else { icons::MAIL })
}

private fn deadline(view, job, goal) {
    let jumps = lanes::jumps(ship::system(view), goal);
    let days = job.due - view.me.day;
    if jumps > days { return styled("out of reach", parts::COLORS.danger); }
    let words = `${purse::counted(jumps, "jump")} in ${purse::counted(days, "day")}`;
    styled(words, if jumps == days { parts::COLORS.accent } else { "dim" })
}

private fn control(view, job, can_abandon) {
    if view.me.contracts.some(|held| held.number == job.number) {
        if !can_abandon { return styled("Yours", parts::COLORS.farming); }
        let question = `Abandon it, and pay ${purse::credits(contracts::penalty(job))}?`;
        return button("Abandon", `abandon ${job.number}`, #{ danger: true, confirm: question });
    }
    let obstacle = contracts::obstacle(view, job);
    if job.tonnes > view.me.hold_free { obstacle = obstacle ?? `Free ${job.tonnes}t of the hold first.`; }
    button("Accept", `accept ${job.number}`, if obstacle == () { #{} } else { #{ disabled: obstacle } })
}

private fn shortage_table(view) {
    let rows = shortages::current(view).map(|shortage| {
        let jumps = lanes::jumps(shortage.system, ship::system(view));
        [
            parts::system_link(view, shortage.system),
            shortage.good.name,
            styled(`+${shortage.percent}%`, "bold " + parts::COLORS.farming),
            if jumps < far() { jumps } else { styled("far", "dim") },
        ]
    });
    if rows.is_empty() { return styled("No market is short of anything.", "dim"); }
    listing(["System", "Wants", "Price", "Jumps"], rows)
}

private fn docks() {
    panel("The docks", [
        `A day's work pays ${purse::credits(tuning::FIGURES.wage)}, and brings a new market and a new board.`,
        button("Work for a day", "work", #{ icon: icons::CLOCK }),
    ])
}
