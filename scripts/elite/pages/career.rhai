// The career: how it has gone, and the ranks.

import "lib/icons" as icons;
import "pages/parts" as parts;
import "rules/records" as records;
import "rules/standing" as standing;
import "rules/units" as units;

/// The page.
fn draw(view, detail) {
    let rank = standing::rank(view).name;
    [
        facts([["Rank", [icon(icons::TROPHY, parts::COLORS.accent), rank]]] + figures(view)),
        beside([stack(panels(view)), panel("Ranks", ranks(view, rank))]),
    ]
}

/// Seam: the `[name, parts]` pairs at the top.
fn figures(view) {
    [
        ["Worth", `${grouped(standing::score(view))} CR`],
        ["Jumps", grouped(view.me.jumps)],
        ["Systems visited", grouped(view.visited.sum())],
    ]
}

/// Seam: the panels beside the ranks.
fn panels(view) {
    let points = records::history(view);
    if points.len() < 2 { return [panel("Worth", styled("The plot starts with your first jump.", "dim"))]; }
    [panel("Worth", plot("Jumps", [#{ name: "CR", points: points, color: parts::COLORS.accent }]))]
}

/// Seam: what ranks go by, in a `summary`; the player's `progress`; and each of the `steps`, with its `name`,
/// the progress that it `needs`, and that as `shown`.
fn ladder(view) {
    let margin = standing::margin(view);
    let steps = standing::RANKS.map(|rank| #{
        name: rank.name, needs: rank.margin * units::TENTHS, shown: `${grouped(rank.margin)}%`,
    });
    let summary = "Rank follows your margin: the cash that you have gained, over all that you have spent. "
        + `Yours is ${parts::figure(margin)}%.`;
    #{ summary: summary, progress: margin, steps: steps }
}

private fn ranks(view, held) {
    let ladder = ladder(view);
    let progress = max(ladder.progress, 0);
    let reached = icon(icons::CHECK, parts::COLORS.farming);
    let rows = ladder.steps.sorted_by(|step| -step.needs).map(|step| [
        if step.name == held { styled(step.name, "bold " + parts::COLORS.accent) } else { step.name },
        step.shown,
        if progress >= step.needs { reached } else { gauge(progress, step.needs) },
    ]);
    [styled(ladder.summary, "dim"), listing(["Rank", "From", ""], rows)]
}
