// A layout says what each sector is, and how many stars and planets it has.

import "world" as world;

const NOISE = 1_000_000_000;

/// Seam: how many sectors get hazards, stars and planets, by the name of the setting that gives their
/// percent. The generator, its test for impossible settings and the verbose report follow it.
fn quotas(settings) {
    let quotas = #{};
    for key in ["hazards", "star_sectors", "multi_star", "planet_sectors", "many_planets"] {
        quotas[key] = settings.width * settings.height * settings[key] / 100;
    }
    quotas
}

/// Deals the stars and planets. Hazards wait until a layout has proved fair.
fn deal_bodies(dice, settings) {
    let quota = quotas(settings);
    let settled = choose(dice, grid(settings.height, settings.width, 1), quota.planet_sectors);
    let starry = settled | choose(dice, settled.not(), quota.star_sectors - quota.planet_sectors);
    let multiple = choose(dice, starry, quota.multi_star);
    let crowded = choose(dice, settled, quota.many_planets);
    let stars = starry + multiple * noise(dice, starry, 1, settings.most_stars - 1);
    let few = (settled - crowded) * noise(dice, starry, 1, world::MANY_PLANETS - 1);
    let many = crowded * noise(dice, starry, world::MANY_PLANETS, settings.most_planets);
    #{ stars: stars, planets: (few + many + stars).min(world::CAPACITY) - stars }
}

/// The layer `sectors`, with the hazards dealt among the sectors that have no star.
fn deal_terrain(dice, stars, settings) {
    let hazards = choose(dice, stars.not(), quotas(settings).hazards);
    let black_holes = hazards & noise(dice, stars, 0, 99).below(settings.black_holes);
    let terrain = grid(stars.rows, stars.columns, world::EMPTY).put(stars, world::NORMAL);
    terrain.put(hazards, world::SUPERNOVA).put(black_holes, world::BLACK_HOLE)
}

/// A mask of exactly `count` random sectors out of those in `among`.
private fn choose(dice, among, count) {
    noise(dice, among, 1, NOISE).put(among.not(), NOISE + 1).lowest(count.max(0)) & among
}

private fn noise(dice, shape, low, high) {
    dice.grid(shape.rows, shape.columns, low, high)
}
