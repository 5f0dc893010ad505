// What a player is shown. All of it is drawn from a view, so none of it can give away a secret.

import "rules/land" as land;
import "rules/riders" as riders;
import "rules/score" as score;

const UNLIT_INK = #{ glyph: "*", color: "bold yellow" };
const OWN_INK = #{ glyph: "+", color: "bold bright_cyan" };
const RIVAL_INK = #{ glyph: "!", color: "bold red" };
const RIVAL_RIDER_INK = #{ glyph: "R", color: "bold red" };

/// The unknown, then lake, meadow, wood and hill.
const GROUND_INKS = [
    #{ glyph: "-", color: "grey" },
    #{ glyph: "~", color: "blue" },
    #{ glyph: ".", color: "green" },
    #{ glyph: "&", color: "green" },
    #{ glyph: "^", color: "yellow" },
];

/// Tells a newcomer the rules.
fn welcome(view) {
    say(`Ride onto a beacon to light it. Each of yours earns a point a round, and ${score::GOAL} win.`);
    say(`Riders have ${riders::MOVES} moves a turn. Hills are slow, but you see far from them.`);
    say(`The world joins east to west. Type "map", "ride 1 ROW,COLUMN" and "end", or "help".`);
}

/// The status bar.
fn status(view) {
    [["round", view.round], ["points", score::points(view, view.seat)], ["rival", rival_points(view)]]
}

private fn rival_points(view) {
    score::points(view, 1 - view.seat)
}

/// Draws the map, with what is out of sight dimmed.
fn chart(view) {
    let lit = if view.seat == 0 { [OWN_INK, RIVAL_INK] } else { [RIVAL_INK, OWN_INK] };
    let drawn = picture(view.ground, GROUND_INKS + [UNLIT_INK] + lit).dim(view.seen.below(view.round + 1));
    for square in riders::banners_in_sight(view).squares() { drawn = drawn.mark(square, RIVAL_RIDER_INK); }
    for rider in view.owned("rider", view.seat) {
        drawn = drawn.mark(rider.place, #{ glyph: `${rider.number}`, color: OWN_INK.color });
    }
    show(drawn.rulers());
    say(`Moves to enter: . meadow ${land::COSTS[land::MEADOW]}, & wood ${land::COSTS[land::WOOD]}, ` +
        `^ hill ${land::COSTS[land::HILL]}. ~ is a lake, R a rival.`);
    say("Beacons: * unlit, + yours, ! your rival's.");
}

/// Lists a seat's riders.
fn roster(view) {
    let rows = [];
    for rider in view.owned("rider", view.seat) {
        let goal = if rider.goal != () { view.label(rider.goal) };
        rows.push([rider.number, view.label(rider.place), rider.moves, goal]);
    }
    table("riders", ["rider", "square", "moves", "goal"], rows);
}
