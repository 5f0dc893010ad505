// Beacons: riders explore a world of hexagons, and race to light its beacons. A starting point for a game
// with a map, fog, costly ground and an AI.
//
// From the folder above this one:
//   satrap ./my_game         play it; after an edit, type `reload`
//   satrap check my_game     look for faults
//   satrap test my_game      run the transcripts in tests/

game(#{
    name: "my_game",
    title: "A race to light the beacons",
    seats: [2, 2],
    players: ["human", "default"],
    default_ai: "ranger",
});

import "rules/land" as land;
import "rules/riders" as riders;
import "rules/score" as score;
import "ranger" as ranger;
import "reports" as reports;

mode("main", #{ prompt: "beacons" });

on("setup", |game| {
    land::shape(game);
    for seat in 0..game.seats { riders::muster(game, seat); }
    land::raise_beacons(game, game.banners.not());
    for rider in game.all("rider") { riders::look_around(game, rider); }
});
on("turn_start", riders::rest);
on("turn_end", riders::ride_on);
on("round_end", score::tally);
on("score", score::points);
on("opening", reports::welcome);
on("status", reports::status);

command("ride", "Send a rider to a square, by the easiest way that you know")
    .short("r")
    .arg("rider", entity("rider"))
    .arg("square", square())
    .details("A long ride goes on at the end of each turn. To halt a rider, send it to where it stands.")
    .example("ride 1 4,12");
command("end", "End your turn").short("e").arg("turns", int(1, 20).or_else(1));
command("map", "Show the world as you know it").short("m").class("look").runs(reports::chart);
command("riders", "List your riders").class("look").runs(reports::roster);

ai("ranger", "Rides for the nearest beacon, or else explores", ranger::play);
ai("random", "Gives one random command a turn", |view| view.act_at_random());
ai("idle", "Does nothing", |view| ());

/// Gives a rider its goal, and starts it on the way.
fn ride(game, rider, square) {
    if game.over { refuse("The race is over."); }
    if land::is_water(game.view, square) { refuse("Horses do not swim."); }
    rider.goal = square;
    riders::advance(game, rider);
    say(`Rider ${rider.number} is at ${game.label(rider.place)}, with ${rider.moves} left to spend.`);
}

/// Lets the rival play, once or several times.
fn end(game, turns) {
    if game.over { refuse("The race is over."); }
    game.end_turn(turns);
}
