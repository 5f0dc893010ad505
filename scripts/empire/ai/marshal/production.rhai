// What the marshal builds.
//
// Work on foot comes first, since it needs no ship: a war on the city's own continent, and then the cities
// that are left to take there. Then come the first ship and the scouts. ai/marshal/supply decides the rest.

import "ai/marshal/endgame" as endgame;
import "ai/marshal/fronts" as fronts;
import "ai/marshal/guards" as guards;
import "ai/marshal/intel" as intel;
import "ai/marshal/logistics" as logistics;
import "ai/marshal/quotas" as quotas;
import "ai/marshal/settlement" as settlement;
import "ai/marshal/supply" as supply;
import "ai/survey" as survey;
import "ai/workshops" as workshops;
import "rules/cities" as cities;

/// A city builds nothing but armies while the front is within this many steps.
const WAR_REACH = 38;
/// It drops other work when the front is within this many, or within `WAR_REACH` if the realm is small.
const RECALL_REACH = 16;
const SMALL_REALM = 3;
/// Work that is due within this many rounds is finished come what may.
const NEARLY_DONE = 10;

/// A realm that fights on land has a ship for every so many cities, built this many steps from the front.
const CITIES_PER_FLANKER = 8;
const REAR = 12;
/// One that is finishing a war needs a ship for every so many.
const CITIES_PER_LAST_SHIP = 6;

/// A lone city starts its first ship once it has this many armies.
const OPENING_ARMIES = 6;
/// A small realm gives up a ship that is more than this many rounds away, if it needs armies after all.
const BARELY_BEGUN = 20;
/// A realm up to this size cannot afford a ship on a lake, and looks for that every so many rounds.
const FRUGAL_REALM = 10;
const SOUNDING_ROUNDS = 5;
/// A realm of this size has a fighter before all else, unless the rival may be next door.
const SCOUTED_REALM = 4;
/// In order of urgency.
const SHIPS = ["battleship", "carrier", "destroyer", "transport"];

/// Gives new work to each city that has just been taken or has just finished something.
fn plan(view, world) {
    let progress = endgame::progress(view, world);
    if progress >= endgame::SURELY { return call_up_all(view, world); }
    if world.is_at_war { recall_to_arms(view, world); }
    if world.cities.count() <= SMALL_REALM { rethink_opening(view, world); }
    if world.cities.count() <= FRUGAL_REALM { close_lake_yards(view, world); }
    let free = free_cities(view, world);
    if !free.is_empty() && quotas::has_armies_to_spare(view, world) {
        let outposts = quotas::outposts(world);
        prepare_for_war(view, world, free.drain(|city| outposts[city.place] == 0));
    }
    if free.is_empty() { return; }
    let realm = take_stock(view, world, progress);
    for city in free {
        realm.tally(city, -1);
        let steps = steps_to_need(world, city);
        let product = if steps <= WAR_REACH {
            realm.choose_at_front(view, city, steps)
        } else if guards::is_undermanned(view, world, city) {
            "army"
        } else {
            realm.choose(view, city)
        };
        workshops::assign(view, city, product);
        realm.tally(city, 1);
    }
}

private fn free_cities(view, world) {
    if world.cities.count() <= FRUGAL_REALM { return workshops::free(view); }
    if view.round % 2 == 0 { workshops::lately_free(view) } else { [] }
}

private fn call_up_all(view, world) {
    for city in workshops::free(view) + world.cities.above("rounds_left", BARELY_BEGUN).to_array() {
        workshops::assign(view, city, "army");
    }
}

private fn recall_to_arms(view, world) {
    let reach = if world.cities.count() <= SMALL_REALM { WAR_REACH } else { RECALL_REACH };
    for city in world.cities.lacking("product", "army").above("rounds_left", NEARLY_DONE) {
        if steps_to_need(world, city) <= reach { workshops::assign(view, city, "army"); }
    }
}

/// How far a city's armies would walk to a front that is short of them.
private fn steps_to_need(world, city) {
    let is_served = world.is_at_war && !fronts::is_short(world.fronts, city.place);
    if is_served { far() } else { intel::steps_to_front(world.to_front, city.place) }
}

/// Goes back to armies if a lone city has lost them all, or if the continent proves to be large.
private fn rethink_opening(view, world) {
    for yard in world.cities.having("product", "transport").above("rounds_left", BARELY_BEGUN) {
        let is_defenceless = world.cities.count() == 1 && survey::own(view, "army").is_empty();
        if is_defenceless || settlement::is_wide(settlement::assess(view, world), yard) {
            workshops::assign(view, yard, "army");
        }
    }
}

/// Gives up the ships whose waters have turned out to lead nowhere.
private fn close_lake_yards(view, world) {
    let yards = world.cities.having("product", "transport");
    if yards.is_empty() || view.round % SOUNDING_ROUNDS != 0 { return; }
    for yard in yards.on(logistics::high_seas(view, world.cities).not()) {
        workshops::assign(view, yard, "army");
    }
}

/// More armies would only pile up, so cities turn to what takes longest to build.
private fn prepare_for_war(view, world, free) {
    for city in free {
        workshops::assign(view, city, if cities::is_port(view, city) { "battleship" } else { "satellite" });
    }
}

/// All that the choices of one turn have in common.
private fn take_stock(view, world, progress) {
    let wanted = quotas::wanted(view, world);
    let counts = quotas::counted(world, wanted.keys());
    counts.hangar = world.cities.having("product", "fighter").count();
    counts.dock = world.cities.having("product", survey::WARSHIPS).count();
    wanted.scout = quotas::scouts(view, world.unknown, world.cities.count());
    let lands = settlement::assess(view, world);
    let supply = supply::assess(view, world, lands.continents);
    #{
        is_at_war: world.is_at_war,
        is_finishing: progress >= endgame::NEARLY,
        cities: world.cities,
        wanted: wanted,
        counts: counts,
        lands: lands,
        supply: supply,
        unknown_nearby: if supply.is_air_war { logistics::unknown_nearby(world) },
        high_seas: (),
    }
}

/// Adds a city's product to the counts of `this` realm, or with -1 takes it out.
private fn tally(city, change) {
    let product = city.product;
    if product in this.counts { this.counts[product] += change; }
    if product == "fighter" { this.counts.hangar += change; }
    if product in survey::WARSHIPS { this.counts.dock += change; }
    let continent = this.lands.continents[city.place];
    if product == "army" { this.lands.barracks[continent] += change; }
    if product == "transport" { this.supply.yards[continent] += change; }
}

/// A war on land trades army for army, and can stand still for ever. So a port in the rear of `this` realm
/// builds a ship, to win it overseas.
private fn choose_at_front(view, city, steps) {
    let is_due = (this.counts.transport + 1) * CITIES_PER_FLANKER <= this.cities.count();
    let can_spare = steps > REAR || logistics::is_glutted(view, city);
    if is_due && can_spare && this.is_port(view, city) { "transport" } else { "army" }
}

/// What a city of `this` realm should build. The counts leave out what it has been building.
private fn choose(view, city) {
    let size = this.cities.count();
    let has_ship = this.counts.transport > 0;
    if size == 1 && survey::own(view, "army").count() < OPENING_ARMIES { return "army"; }
    if size >= SCOUTED_REALM && this.counts.fighter == 0 && !this.lands.is_wary { return "fighter"; }
    if settlement::needs_armies(this.lands, city, has_ship) { return "army"; }
    if !has_ship && this.is_port(view, city) { return "transport"; }
    // If an inland city makes the armies, a port is free to build that ship.
    if size == 1 || (!has_ship && !this.lands.is_wary) { return "army"; }
    if this.counts.fighter < this.wanted.scout { return "fighter"; }
    if this.is_finishing && this.is_equipped() { "army" } else { this.choose_for_overseas(view, city) }
}

/// Whether `this` realm has the ships, and in an air war the fighters, to take the last cities that it needs.
private fn is_equipped() {
    let has_cover = !this.supply.is_air_war || 2 * this.counts.fighter >= this.wanted.fighter;
    has_cover && this.counts.transport * CITIES_PER_LAST_SHIP >= this.cities.count()
}

private fn choose_for_overseas(view, city) {
    let is_port = this.is_port(view, city);
    let wants_transport = is_port && supply::calls_for_transport(this, city);
    if wants_transport && supply::is_choked(this, city) { return "transport"; }
    if supply::calls_for_fighter(this, city, is_port) { return "fighter"; }
    if wants_transport { return "transport"; }
    if !is_port { return supply::inland_product(this, city); }
    this.warship_wanted(view, city) ?? "army"
}

/// The warship that would be of more use to `this` realm than another army from this port, or ().
private fn warship_wanted(view, city) {
    let has_dock = 100 * this.counts.dock < quotas::DOCKS * this.cities.count();
    if !this.is_at_war || !has_dock { return; }
    // Under the rival's fighters, a transport cannot afford to wait for its cargo.
    if this.supply.is_air_war && logistics::lacks_cargo(view, city, this.unknown_nearby, true) { return; }
    for type in SHIPS {
        if type in survey::WARSHIPS && this.counts[type] < this.wanted[type] { return type; }
    }
}

/// Few turns need to know the seas, so `this` realm works them out when it is first asked.
private fn is_port(view, city) {
    if !cities::is_port(view, city) { return false; }
    if this.high_seas == () { this.high_seas = logistics::high_seas(view, this.cities); }
    this.high_seas[city.place] > 0
}
