// Artillery for Empire: a land piece that cannot take cities, but shells what it can see from a distance.
//
//     satrap empire --mod artillery

mod(#{ name: "artillery", version: "1.0.0", game: "empire", summary: "A gun that shells from a distance" });

import "commands/modes" as modes;
import "rules/board" as board;
import "rules/news" as news;
import "rules/pieces" as pieces;
import "rules/types" as types;

const RANGE = 2;
const HIT_CHANCE = 50;

command("shell", `Fire a gun at an enemy up to ${RANGE} squares away`).topic("playing")
    .arg("gun", entity("piece"))
    .arg("square", square())
    .details("It takes the gun's turn. Half of all shells do one hit of damage, and nothing fires back.")
    .example("shell 12 4209");

private fn shell(game, gun, square) {
    if gun.type != "artillery" { refuse("Only a gun can fire shells."); }
    if gun.moves == 0 { refuse("That gun has had its turn."); }
    if game.distance(gun.place, square) > RANGE { refuse(`A gun reaches ${RANGE} squares.`); }
    // Asking the view, and not the game, keeps a refusal from telling what is under the fog.
    let view = game.view;
    let mark = view.marks[square];
    if view.seen[square] <= game.round || mark == board::EMPTY || board::owner_of(mark) == game.seat {
        refuse(`You have no enemy in sight at ${game.label(square)}.`);
    }
    gun.moves = 0;
    if game.dice.chance(HIT_CHANCE) {
        hit(game, gun, pieces::on_top(game, square));
    } else {
        say("The shell misses.");
    }
    game.reveal(game.seat, square, 0);
    modes::next_piece(game);
}

private fn hit(game, gun, target) {
    let title = types::title(target.type);
    if target.hits > 1 {
        pieces::set_hits(game, target, target.hits - 1);
        news::about(game, target, "was shelled", news::BAD);
        say(`The shell damages the ${title}.`, news::GOOD);
    } else {
        pieces::lose(game, target, "was destroyed by a shell", "shell", gun);
        say(`The shell destroys the ${title}.`, news::GOOD);
    }
}
