// The star map: a window of sectors with every body in it. Its address picks a subsector, as "34,57", or the
// middle of a square of the overview, as "block12".

import "lib/icons" as icons;
import "lib/maths" as maths;
import "lib/strings" as strings;
import "pages/overview" as overview;
import "pages/sector" as sector;
import "pages/signs" as signs;
import "world" as world;

/// The galaxy is cut into equal windows of at most this many sectors each way.
const MOST_SECTORS = 10;
const BLOCK = "block";
const LONGEST_NUMBER = 6;
const HAZARD_RADIUS = 4.6;
const HAZARD_SIZE = 14;
const HOME_SIZE = 10;
const CURSOR_SIZE = 9;
const BORDER_COLOR = "#ffffff18";
const STEPS = [["← West", 0, -1], ["↑ North", -1, 0], ["↓ South", 1, 0], ["→ East", 0, 1]];

/// The page.
fn draw(game, detail) {
    let picked = read_address(game, detail) ?? world::homes(game)[0].place;
    let window = window_around(game, picked);
    let hazards = hazards_in(game, window);
    let map = diagram(#{
        // Bodies stand on whole numbers, which a click is rounded to.
        area: [window.left - 0.5, window.top - 0.5, window.columns, window.rows],
        lines: sector_lines(window) + outline(game, picked),
        rings: hazards.map(|hazard| #{ at: hazard.at, radius: HAZARD_RADIUS, color: hazard.color }),
        spots: hazards + bodies_in(game, window) + [cursor(game, picked)],
        on_click: #{ link: "map/{y},{x}" },
    });
    spread(map, [wayfinder(game, window), sector::panels(game, picked), inset(game, window, picked)])
}

private fn read_address(game, detail) {
    if detail.starts_with(BLOCK) {
        let square = strings::whole_number(detail.sub_string(BLOCK.len()), LONGEST_NUMBER);
        return if square != () { overview::middle_of(game, square) };
    }
    let numbers = detail.split(",").map(|part| strings::whole_number(part, LONGEST_NUMBER));
    if numbers.len() == 2 && () !in numbers { game.square(numbers[0], numbers[1]) }
}

/// Its `top`, `left`, `rows` and `columns`, in subsectors.
private fn window_around(game, square) {
    let down = stretch(game.sectors.rows, game.row(square));
    let across = stretch(game.sectors.columns, game.column(square));
    #{ top: down[0], rows: down[1], left: across[0], columns: across[1] }
}

/// The start and the length of the window that holds a position, along a side of so many sectors.
private fn stretch(sectors, position) {
    let windows = maths::divide_up(sectors, MOST_SECTORS);
    let index = ((position / world::SIDE + 1) * windows - 1) / sectors;
    let first = index * sectors / windows;
    [first * world::SIDE, ((index + 1) * sectors / windows - first) * world::SIDE]
}

private fn bodies_in(game, window) {
    let middle = game.square(window.top + window.rows / 2, window.left + window.columns / 2);
    let radius = max(window.rows, window.columns) / 2;
    let spots = [];
    for kind in ["star", "planet"] {
        for body in game.near(kind, middle, radius) {
            let row = game.row(body.place);
            let column = game.column(body.place);
            if row - window.top in 0..window.rows && column - window.left in 0..window.columns {
                spots.push(body_spot(game, body, row, column));
            }
        }
    }
    spots
}

private fn body_spot(game, body, row, column) {
    let spot = #{ at: [column, row], color: signs::body_color(body), link: `map/${row},${column}` };
    if body.kind == "star" {
        return spot + #{ shape: "glow", size: body.size / 3.0, hint: `Star ${body.serial}` };
    }
    if body.home == world::NO_RACE {
        return spot + #{ size: 1.2 + body.size / 2.5, hint: `Planet ${body.serial}, class ${body.class}` };
    }
    let race = game.common.galaxy.races[body.home];
    spot + #{ shape: "glow", icon: icons::FLAG, size: HOME_SIZE, label: race.planet, note: race.name }
}

private fn hazards_in(game, window) {
    let side = world::SIDE;
    let columns = window.columns / side;
    let terrain = game.sectors.crop(window.top / side, window.left / side, window.rows / side, columns);
    terrain.above(world::NORMAL).squares().map(|square| {
        let sign = signs::hazard(terrain[square]);
        let row = window.top + square / columns * side + side / 2;
        let column = window.left + square % columns * side + side / 2;
        #{
            at: [column - 0.5, row - 0.5], size: HAZARD_SIZE, icon: sign.icon, color: sign.color,
            hint: sign.name, link: `map/${row},${column}`,
        }
    })
}

private fn sector_lines(window) {
    let lines = [];
    for row in range(0, window.rows + 1, world::SIDE) {
        lines.push(edge(window.top + row, window.left, 0, window.columns, BORDER_COLOR));
    }
    for column in range(0, window.columns + 1, world::SIDE) {
        lines.push(edge(window.top, window.left + column, window.rows, 0, BORDER_COLOR));
    }
    lines
}

/// The four sides of the sector that holds a square.
private fn outline(game, square) {
    let corner = world::corner_of(game, world::sector_of(game, square));
    let top = game.row(corner);
    let left = game.column(corner);
    let side = world::SIDE;
    [
        edge(top, left, 0, side, signs::ACCENT),
        edge(top, left, side, 0, signs::ACCENT),
        edge(top + side, left, 0, side, signs::ACCENT),
        edge(top, left + side, side, 0, signs::ACCENT),
    ]
}

/// A line that starts at the top left corner of a subsector.
private fn edge(row, column, down, across, color) {
    #{ from: [column - 0.5, row - 0.5], to: [column + across - 0.5, row + down - 0.5], color: color }
}

private fn cursor(game, square) {
    #{ at: [game.column(square), game.row(square)], shape: "ring", size: CURSOR_SIZE, color: "bright_white" }
}

private fn wayfinder(game, window) {
    let steps = STEPS.map(|step| step_link(game, window, step)).filter(|step| type_of(step) != "()");
    panel("", [overview::home_links(game), if !steps.is_empty() { toolbar(steps) }])
}

/// The overview, unless the window holds the whole galaxy.
private fn inset(game, window, picked) {
    if window.rows == game.rows && window.columns == game.columns { return; }
    let sign = #{ shape: "disc", edge: "bright_white", fill: "#ffffff80", name: "The star map is here" };
    overview::chart(game).mark(overview::square_of(game, world::sector_of(game, picked)), sign)
}

private fn step_link(game, window, step) {
    let row = window.top + window.rows / 2 + step[1] * window.rows;
    let column = window.left + window.columns / 2 + step[2] * window.columns;
    let square = game.square(row, column);
    if square != () { link(step[0], signs::address(game, square), #{ hint: "The next window" }) }
}
