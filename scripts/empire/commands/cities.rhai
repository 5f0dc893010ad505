// Choosing a product with its cost in view, and what newly taken cities start with.

import "commands/choices" as choices;
import "display/describe" as describe;
import "rules/cities" as cities;
import "rules/habits" as habits;
import "rules/news" as news;
import "rules/orders" as orders;
import "rules/types" as types;

declare("produce", "Ask what a city should build, with the costs (B)").asks()
    .arg("city", square().optional());
declare("default", "Show what the cities that you take start with").class("look").runs(show_defaults);
declare("default product", "Set what the cities that you take build; `ask` to be asked")
    .arg("product", one_of(choices::TYPE_NAMES + ["satellite", "nothing", "ask"]))
    .example("default product army");
declare("default order", "Set an order for the cities that you take, and for yours that have none")
    .arg("type", one_of(choices::TYPE_NAMES))
    .arg("order", choices::ORDER)
    .arg("square", square().optional())
    .example("default order army attack");

private fn declare(name, summary) {
    command(name, summary).topic("playing").yields()
}

/// The square of the city that a command means if it names none. Unless that is the only one, or the cursor
/// can be seen on it, the player is asked. `usual` is taken if they do not say.
fn meant(game, usual) {
    let own = game.owned("city", game.seat);
    if own.count() == 1 { return own.first().place; }
    let city = cities::on(game.view, usual);
    if city == () || (game.mode != "command" && usual == game.me.cursor) { return usual; }
    let offer = `Enter for ${game.label(usual)}, now building ${types::title(city.product)}.`;
    ask(`Which city, by its square? ${offer}`, square().optional()) ?? usual
}

/// Sets a city to work at the player's word, and says so.
fn set_product(game, city, product) {
    cities::retool(game, city, product);
    if !game.is_human(game.seat) || habits::is_deputising(game) { return; }
    say(`City ${game.label(city.place)} is ${describe::production(game, city)}.`);
    cities::warn_if_landlocked(game, city);
}

private fn produce(game, square) {
    let own = game.owned("city", game.seat).to_array();
    let nearest = own.min_by(|city| game.distance(city.place, game.me.cursor)) ?? refuse("You have no city.");
    let city = cities::own(game, square ?? meant(game, nearest.place));
    set_product(game, city, ask(cities::question(game, city), cities::PRODUCT.or_else(city.product)));
}

private fn show_defaults(view) {
    let usual = habits::for_new_cities(view);
    let product = "asks what to build";
    if usual.product != () { product = `builds ${types::title(usual.product)}`; }
    let standing = describe::city_orders(view, usual);
    say(`A city that you take ${product}. Orders: ${if standing == "" { "none" } else { standing }}.`);
}

private fn default_product(game, product) {
    let usual = habits::for_new_cities(game);
    usual.product = if product != "ask" { product };
    game.me.new_cities = usual;
    show_defaults(game);
}

private fn default_order(game, type, name, square) {
    let given = choices::with_target(name, square);
    let usual = habits::for_new_cities(game);
    let before = usual.orders.get(type);
    usual.orders = orders::with_standing(usual.orders, type, given[0], given[1]);
    game.me.new_cities = usual;
    let followers = game.owned("city", game.seat).to_array();
    followers.retain(|city| city.orders.get(type) in [(), before]);
    for city in followers { orders::give_city(city, type, given[0], given[1]); }
    show_defaults(game);
    say(`That order also holds in ${news::counted(followers.len(), "city", "cities")} of yours.`);
}
