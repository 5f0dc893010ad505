// Rival traders. Each makes a jump a day, moves the prices that the player will meet, and takes the contracts
// off the boards. They trade at mean prices, are paid for contracts at once, and meet neither pirates nor
// police.

import "ai/forecast" as forecast;
import "lib/lists" as lists;
import "rules/contracts" as contracts;
import "rules/demand" as demand;
import "rules/goods" as goods;
import "rules/lanes" as lanes;
import "rules/lots" as lots;
import "rules/police" as police;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/tuning" as tuning;
import "rules/worth" as worth;

const FIGURES = tuning::FIGURES;
const PERCENT = tuning::PERCENT;
const LAWFUL = goods::PLAIN.map(|good| if police::is_contraband(good) { 0.0 } else { 1.0 });
/// A rival's opinion of a jump is off by up to this many percent.
const WHIM = 35;
/// Beyond this distance from the player, a jump that closes in looks `HOMING` times as good.
const LEASH = 150;
const HOMING = 2.0;
/// Rivals start within this many jumps of the player.
const SCATTER = 2;
/// A rival buys a ship on having this many times its price.
const PRUDENCE = 2;
/// What each level makes of the rivals' fees, in percent.
const LEVELS = #{ gentle: 40, fair: 100, ruthless: 170 };

option("level", "How well the rivals do from contracts", one_of(LEVELS.keys()).or_else("fair"));

// Store game.common.rivals: for each, the theme's entry and also the id of the system that it is `at`, its
// `tier`, and the `cargo` that it sold there, as units by row.

/// Sets the rivals down near the player.
fn launch(game) {
    let here = ship::system(game);
    let places = lanes::within(here, SCATTER);
    game.common.rivals = FIGURES.rivals.map(|rival| {
        let home = game.dice("rivals").pick(places) ?? here;
        rival.to_map() + #{ at: home.id, tier: 0, cargo: [] }
    });
}

/// Gives each rival its day.
fn move_all(game) {
    let rivals = game.common.rivals;
    for index in 0..rivals.len() {
        rivals[index].buy_ship();
        rivals[index].make_trip(game);
    }
    game.common.rivals = rivals;
}

private fn buy_ship() {
    if this.tier >= min(this.best_tier, ship::MODELS.len() - 1) { return; }
    let price = ship::MODELS[this.tier + 1].price - trade_in(this);
    if this.cash < PRUDENCE * price { return; }
    this.cash -= price;
    this.tier += 1;
}

private fn make_trip(game) {
    let here = lanes::by_id(this.at);
    let hop = choose_hop(game, here);
    if hop == () { return; }
    let from = lots::expected_market(game, here, game.me.day);
    let to = lots::expected_market(game, hop.system, game.me.day);
    from.stock = (grid(from.stock) - from.levels).max(0).to_array();
    if !this.smuggler { to.kept = LAWFUL; }
    let hold = ship::MODELS[this.tier].hold;
    let cargo = forecast::best_load(lots::deals(from, to, hold), this.cash, hold);
    demand::shift(game, here, grid(cargo.amounts));
    demand::shift(game, hop.system, grid(cargo.amounts) * -1);
    let fees = this.fees * hold * LEVELS[game.options.level] / PERCENT;
    if contracts::offers_due(game, hop.system, 1) > 0 { this.cash += fees; }
    contracts::pick_over(game, hop.system);
    this.cash = max(this.cash + cargo.profit.to_int() - ship::fuel_cost(hop.fuel), FIGURES.wage);
    this.at = hop.system.id;
    this.cargo = cargo.amounts;
}

private fn choose_hop(game, here) {
    let dice = game.dice("rivals");
    let profits = lots::typical_profits()[here.economy];
    let player = ship::system(game);
    let gap = if player.galaxy == here.galaxy { space::distance(here, player) } else { 0 };
    space::hops(here).to_array().max_by(|hop| {
        let appeal = (profits[hop.system.economy] + 1.0) * lots::freshness(game, hop.system, game.me.day);
        if gap > LEASH && space::distance(hop.system, player) < gap { appeal *= HOMING; }
        appeal * dice.between(PERCENT - WHIM, PERCENT + WHIM)
    })
}

private fn trade_in(rival) {
    ship::MODELS[rival.tier].price * FIGURES.resale / PERCENT
}

/// Every trader's `name`, `ship`, `system` and `worth`, and whether it `is_player`; the richest first.
fn standings(view) {
    let traders = view.common.rivals.map(|rival| #{
        name: rival.name,
        ship: ship::MODELS[rival.tier].name,
        system: lanes::by_id(rival.at),
        worth: rival.cash + trade_in(rival),
        is_player: false,
    });
    traders.push(#{
        name: "You",
        ship: ship::model(view).name,
        system: ship::system(view),
        worth: worth::worth(view),
        is_player: true,
    });
    traders.sorted_by(|trader| -trader.worth)
}

/// The player's place among them, from 1.
fn place(view) {
    standings(view).index_of(|trader| trader.is_player) + 1
}

/// Tells the player of each rival who has just come to this system.
fn report_company(game) {
    let here = ship::system(game);
    for rival in game.common.rivals.filter(|rival| rival.at == here.id) {
        let sold = goods::listed(game).filter(|good| (rival.cargo.get(good.row) ?? 0) > 0);
        let trade = if sold.is_empty() { "" } else { `, and has sold ${lists::names(sold).join(", ")}` };
        say(`${rival.name} got here first${trade}.`, "yellow");
    }
}
