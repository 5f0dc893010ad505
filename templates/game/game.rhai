// A race to build a tower: quarry stone, then lay it. A starting point for a game of your own.
//
// From the folder above this one:
//   satrap ./my_game         play it; after an edit, type `reload`
//   satrap check my_game     look for faults
//   satrap test my_game      run the transcripts in tests/

// This comes first, because it names the theme that the rest of the file reads.
game(#{
    name: "my_game",
    title: "A race to build a tower",
    seats: [2, 4],
    players: ["human", "default"],
    default_theme: "stone",
    default_ai: "mason",
});

// What every theme must hold. The numbers themselves are in themes/stone.rhai.
theme_shape(#{ material: text(), goal: int(1, 100), floor_cost: int(1, 100), best_haul: int(1, 100) });
const THEME = theme();

// Everyone sees how high a tower is.
kind("tower", #{ floors: 0 }, #{ seen_by: "everyone", shows: ["floors"] });

mode("main", #{ prompt: "tower" });

on("setup", |game| {
    for seat in 0..game.seats {
        game.create("tower", #{ owner: seat });
        let yard = game.store_of(seat);
        yard.stock = 0;
    }
});
on("opening", |view| say(`Be the first with ${THEME.goal} floors. Type "quarry", or "help".`));
on("status", |view| [["round", view.round], [THEME.material, view.me.stock]]);
on("score", |game, seat| tower_of(game, seat).floors);

// Each command calls the function of the same name.
command("quarry", "Spend a turn gathering material").short("q");
command("build", "Spend a turn adding floors").short("b").arg("floors", int(1, 100).or_else(1));
command("towers", "Show every tower").class("look");

ai("mason", "Saves up, then builds all it can", play);
ai("random", "Gives one random command a turn", |view| view.act_at_random());
ai("idle", "Does nothing", |view| ());

/// A seat's tower. It works on the game and on a view alike.
fn tower_of(game, seat) {
    game.owned("tower", seat).first()
}

/// Refuses a second job in one turn, which an AI could otherwise ask for.
fn spend_turn(game) {
    if game.over { refuse("The race is over."); }
    if game.me.get("worked_in") == game.round { refuse("You have worked this turn already."); }
    game.me.worked_in = game.round;
    game.end_turn();
}

/// Gathers a random amount.
fn quarry(game) {
    spend_turn(game);
    let haul = game.dice.between(1, THEME.best_haul);
    game.me.earn("stock", haul);
    say(`You gather ${haul} ${THEME.material}.`);
}

/// Adds floors. A refusal takes back the whole command, the spent turn included.
fn build(game, floors) {
    spend_turn(game);
    let cost = floors * THEME.floor_cost;
    if cost > game.me.stock {
        refuse(`That takes ${cost} ${THEME.material}, and you have ${game.me.stock}.`);
    }
    game.me.pay("stock", cost);
    let tower = tower_of(game, game.seat);
    tower.floors += floors;
    say(`Your tower is now ${tower.floors} high.`);
    if tower.floors >= THEME.goal { win(game); }
}

/// Ends the game, and tells everyone.
fn win(game) {
    for seat in 0..game.seats {
        game.tell(seat, `Player ${game.seat + 1} has finished a tower, and wins.`, "bold");
    }
    game.finish(game.seat);
}

/// A look command gets a view, so it cannot change the game or see what is hidden.
fn towers(view) {
    let rows = view.all("tower").to_array().map(|tower| [tower.owner + 1, tower.floors]);
    table("towers", ["player", "floors"], rows);
}

/// The AI plays with the same commands as a person.
fn play(view) {
    let affordable = view.me.stock / THEME.floor_cost;
    let missing = THEME.goal - tower_of(view, view.seat).floors;
    if missing > 0 && affordable >= missing.min(3) {
        view.act("build", affordable.min(missing));
    } else {
        view.act("quarry");
    }
}
