// How a career begins, and what a match scores it by.

import "rules/flight" as flight;
import "rules/generators" as generators;
import "rules/ship" as ship;
import "rules/standing" as standing;

on("setup", set_up);
on("score", |game, seat| standing::score(game));

private fn set_up(game) {
    ship::launch(game);
    generators::seed(game);
    flight::begin(game);
}
