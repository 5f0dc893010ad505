// The pages for the odds, the record and the movie.

import "display/chart" as chart;
import "display/odds" as odds;
import "display/record" as record;
import "lib/icons" as icons;
import "lib/maths" as maths;
import "lib/strings" as strings;
import "pages/atlas" as atlas;
import "pages/column" as column;
import "pages/looks" as looks;
import "records/history" as history;
import "rules/cities" as cities;
import "rules/combat" as combat;
import "rules/types" as types;
import "rules/victory" as victory;

/// Starts the address of a frame that leads on to the next.
const RUNNING = "play-";
const FRAME_MILLISECONDS = 200;
// In percent: the odds from which an attack is shown as good, and below which as bad.
const GOOD_ODDS = 60;
const BAD_ODDS = 40;
const RECORD_HEADINGS = ["Side", "Cities", "Most", "Stormed", "Pieces", "Built", "Kills", "Lost", "Spoils"];

private fn named(type) {
    [looks::emblem(type.name), strings::capitalised(type.title)]
}

/// Each type's chance against each other, and what the types can do.
fn odds_page(view, detail) {
    let figures = types::LISTED.map(|type| [
        named(type), type.speed, type.hits, type.damage,
        cities::cost(type.name), cities::first_cost(type.name),
    ]);
    [
        odds::grounds(view).map(|ground| odds_panel(view, ground)),
        `An army takes a city ${combat::ASSAULT_CHANCE} times in a hundred, and is spent either way.`,
        panel("The pieces", listing(["Piece", "Moves", "Hits", "Damage", "Rounds", "The first"], figures)),
    ]
}

private fn odds_panel(view, ground) {
    let rows = types::LISTED.map(|attacker| {
        let chances = types::LISTED.map(|defender| odds::typical(view, attacker, defender, ground.square));
        [named(attacker)] + chances.map(chance)
    });
    let where = if ground.name == () { "" } else { `, on ${ground.name}` };
    let headings = ["Attacker"] + types::LISTED.map(|type| strings::capitalised(type.title));
    panel(`Percent chance of beating each defender${where}`, listing(headings, rows))
}

private fn chance(fraction) {
    let percent = odds::whole_percent(fraction);
    styled(percent, if percent >= GOOD_ODDS { "bold green" } else if percent < BAD_ODDS { "red" } else { "" })
}

/// The plots and the table: of the viewer's side, and of all once the war is over.
fn record_page(view, detail) {
    let sides = history::sides(view);
    let rows = sides.map(|side| {
        let row = record::row(view, side);
        [[icon(icons::FLAG, looks::side(view.seat, side.seat)), row[0]]] + row.extract(1)
    });
    [
        heading(record::outcome(view) ?? "The war so far"),
        listing(RECORD_HEADINGS, rows),
        beside([panel("Cities", plot_of(view, sides, 1)), panel("Pieces", plot_of(view, sides, 2))]),
        if view.over {
            toolbar(link("Watch the movie", "movie", #{ as_button: true, primary: true, icon: icons::PLAY }))
        } else {
            toolbar([
                styled("Your rivals' figures and the movie open when the war is over.", "dim"),
                if !victory::has_fallen(view, view.seat) { button("Resign", "resign", #{ danger: true }) },
            ])
        },
    ]
}

private fn plot_of(view, sides, figure) {
    plot("Round", sides.map(|side| #{
        name: record::name(view, side.seat),
        color: looks::side(view.seat, side.seat),
        points: side.counts.map(|counts| [counts[0], counts[figure]]),
    }))
}

/// One frame of the movie, whose number the address may end in. After `play-`, it leads on to the next.
fn movie_page(game, detail) {
    let rounds = if game.over { history::filmed_rounds(game) } else { [] };
    if rounds.is_empty() { return ["No movie was kept of this game."]; }
    let last = rounds.len() - 1;
    let is_running = detail.starts_with(RUNNING);
    let named = column::number_in(if is_running { detail.sub_string(RUNNING.len()) } else { detail });
    let frame = maths::clamp(named ?? last, 0, last);
    let world = record::world_in(game, rounds[frame]);
    let step = |to| link(to[0], `movie/${maths::clamp(to[1], 0, last)}`, #{ as_button: true });
    let holdings = history::sides(game).map(|side| [
        [icon(icons::FLAG, looks::side(game.seat, side.seat)), record::name(game, side.seat)],
        game.notebook(side.seat)[`frame ${rounds[frame]}`].cities.len(),
    ]);
    let map = atlas::with_forces(atlas::terrain(world.ground), game, chart::scene(world));
    spread(map, panel(`Round ${rounds[frame]}`, [
        gauge(frame, max(1, last)),
        toolbar([["First", 0], ["Back", frame - 1], ["On", frame + 1], ["Last", last]].map(step)),
        toolbar(projector(frame, last, is_running)),
        listing(["Side", "Cities"], holdings),
    ]))
}

private fn projector(frame, last, is_running) {
    let next = `movie/${RUNNING}${if frame < last { frame + 1 } else { 0 }}`;
    if !is_running || frame == last { return link("Play", next, #{ icon: icons::PLAY, primary: true }); }
    [link("Pause", `movie/${frame}`, #{ primary: true }), link("", next, #{ after: FRAME_MILLISECONDS })]
}
