//! What a world must be like, judged from its files and not by the generator's own figures.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde_json::Value;

use crate::build;
use crate::common::{Folder, table};

type Sector = (i64, i64);

struct Row {
    number: Option<usize>,
    kind: String,
    place: (i64, i64),
    is_home: bool,
}

impl Row {
    fn sector(&self) -> Sector {
        (self.place.0 / 10, self.place.1 / 10)
    }
}

fn exported(variables: &str, flags: &str) -> Vec<Row> {
    let folder = Folder::new();
    build(&folder, variables, &format!("{flags} -y --export bodies.csv"), "").ok();
    let read = |line: &str| {
        let fields: Vec<&str> = line.split(',').collect();
        let place = (fields[2].parse().unwrap(), fields[3].parse().unwrap());
        Row { number: fields[0].parse().ok(), kind: fields[1].into(), place, is_home: !fields[4].is_empty() }
    };
    folder.read("bodies.csv").lines().skip(1).map(read).collect()
}

fn counts(rows: &[Row], kind: &str) -> BTreeMap<Sector, usize> {
    let mut counts = BTreeMap::new();
    rows.iter().filter(|row| row.kind == kind).for_each(|row| *counts.entry(row.sector()).or_default() += 1);
    counts
}

fn steps(from: Sector, to: Sector) -> i64 {
    (from.0 - to.0).abs().max((from.1 - to.1).abs())
}

#[track_caller]
fn assert_fair(rows: &[Row], [spacing, neighbours, unclaimed, reach, spread]: [i64; 5]) {
    let homes: Vec<Sector> = rows.iter().filter(|row| row.is_home).map(Row::sector).collect();
    let settled = counts(rows, "planet");
    assert_eq!(homes.len(), 7);
    for (index, &home) in homes.iter().enumerate() {
        let is_apart = |other: &Sector| (home.0 - other.0).pow(2) + (home.1 - other.1).pow(2) >= spacing.pow(2);
        assert!(homes[..index].iter().all(is_apart), "{homes:?}");
        assert!(settled.keys().filter(|&&sector| steps(home, sector) == 1).count() as i64 >= neighbours);
    }
    for (distance, least) in [(reach, unclaimed), (1, 0)] {
        let near = |&home: &Sector| {
            let planets = settled.iter().filter(|&(&sector, _)| steps(home, sector) <= distance);
            planets.map(|(sector, &count)| count as i64 - i64::from(homes.contains(sector))).sum::<i64>()
        };
        let near: BTreeSet<i64> = homes.iter().map(near).collect();
        let (worst, best) = (near.first().unwrap(), near.last().unwrap());
        assert!(*worst >= least && best - worst <= spread, "within {distance}: {near:?}");
    }
}

#[test]
fn defaults_give_a_fair_world_at_sizes_small_narrow_and_large() {
    for (seed, (width, height)) in [(10, 10), (11, 10), (10, 255), (255, 10), (33, 32), (80, 80)].iter().enumerate() {
        let rows = exported(&format!("HorizSize={width} VertSize={height} RandomSeed={}", seed + 1), "");
        assert_fair(&rows, [3, 3, 5, 15, 15]);
        assert_eq!(rows.iter().map(|row| row.sector().0).max(), Some(height - 1));
        assert_eq!(rows.iter().map(|row| row.sector().1).max(), Some(width - 1));
    }
}

#[test]
fn strict_settings_and_the_presets_are_met() {
    let strict = "HorizSize=40 VertSize=30 MinPlSpc=7 MinPlAdj=7 MinUnclaimed=50 MaxReach=2 MaxSpread=2";
    assert_fair(&exported(strict, "--seed 1"), [7, 7, 50, 2, 2]);
    assert_fair(&exported("", "--theme dense --seed 1"), [5, 6, 100, 4, 15]);
    assert_fair(&exported("", "--theme big --seed 1"), [5, 3, 10, 20, 15]);
}

#[test]
fn quotas_are_exact_and_sectors_keep_their_rules() {
    let settings = "HorizSize=37 VertSize=23 PctOth=12 PctBH=100 LowStarPct=80 HiStarPct=70 LowPlPct=66 HiPlPct=45";
    let mut rows = exported(settings, "--seed 4");
    let (stars, planets, holes) = (counts(&rows, "star"), counts(&rows, "planet"), counts(&rows, "black_hole"));
    let at_least = |counts: &BTreeMap<Sector, usize>, least| counts.values().filter(|&&count| count >= least).count();
    let found = [holes.len(), stars.len(), at_least(&stars, 2), planets.len(), at_least(&planets, 5)];
    assert_eq!(found, [12, 80, 70, 66, 45].map(|percent| 37 * 23 * percent / 100));
    assert!(counts(&rows, "supernova").is_empty() && holes.keys().all(|sector| !stars.contains_key(sector)));
    assert_eq!((stars.values().max(), planets.values().max()), (Some(&5), Some(&9)));
    assert_eq!(planets.iter().map(|(sector, count)| count + stars[sector]).max(), Some(12));

    rows.retain(|row| row.number.is_some());
    rows.sort_by_key(|row| row.number);
    assert!(rows.iter().enumerate().all(|(index, row)| row.number == Some(index)));
    assert!(rows.is_sorted_by_key(|row| (row.sector(), row.kind != "star")));
    assert_eq!(rows.iter().map(|row| row.place).collect::<BTreeSet<_>>().len(), rows.len());
}

/// The share in tenths of a percent, then minerals, gold, air and water.
fn class(letter: &str) -> (i64, [RangeInclusive<i64>; 4]) {
    match letter {
        "A" => (100, [0..=5, 0..=5, 0..=34, 0..=0]),
        "B" => (50, [0..=19, 0..=0, 30..=59, 100..=100]),
        "C" => (50, [0..=9, 0..=4, 100..=100, 0..=10]),
        "D" => (400, [35..=95, 20..=69, 25..=74, 21..=76]),
        "M" => (200, [50..=90, 20..=80, 36..=71, 36..=76]),
        "N" => (100, [80..=100, 20..=70, 6..=50, 0..=16]),
        "O" => (95, [20..=70, 80..=100, 8..=52, 0..=23]),
        "Q" => (5, [99..=124, 99..=124, 36..=52, 46..=62]),
        other => panic!("no class {other}"),
    }
}

fn check_planet(planet: &Value, stars: usize, planets: usize) {
    let amounts = ["minerals", "gold", "air", "water"].map(|name| planet[name].as_i64().unwrap());
    let by_stars =
        [[100; 4], [105, 102, 95, 90], [115, 110, 85, 70]][usize::from(stars >= 2) + usize::from(stars >= 5)];
    let by_crowd =
        [[100; 4], [90, 80, 100, 100], [70, 40, 100, 100]][usize::from(planets >= 5) + usize::from(planets >= 7)];
    match planet["class"].as_str().unwrap() {
        "H" => assert_eq!((amounts, &planet["size"]), ([75, 75, 75, 50], &2.into())),
        "A" if stars < 3 => assert_eq!(amounts, [0; 4]),
        letter => {
            for (index, mut range) in class(letter).1.into_iter().enumerate() {
                let gives_it = |drawn| drawn * by_stars[index] / 100 * by_crowd[index] / 100 == amounts[index];
                assert!(range.any(gives_it), "{planet} under {stars} stars, among {planets}");
            }
        }
    }
}

#[test]
fn planets_have_their_class_scaled_by_stars_and_crowding() {
    let looks: String = (0..32 * 16).map(|sector| format!("sector {} {}\n", sector / 32, sector % 32)).collect();
    let replies = Folder::new().replies("galaxy --theme dense --seed 3 --explore", looks);
    let (mut classes, mut sizes) = (BTreeMap::<String, i64>::new(), BTreeSet::new());
    for reply in replies[1..].iter().filter(|reply| reply["output"].as_array().unwrap().len() > 1) {
        let (stars, planets): (Vec<_>, Vec<_>) = table(reply, "bodies").iter().partition(|body| body["kind"] == "star");
        sizes
            .extend(table(reply, "bodies").iter().map(|body| (body["kind"] == "star", body["size"].as_i64().unwrap())));
        for planet in &planets {
            check_planet(planet, stars.len(), planets.len());
            *classes.entry(planet["class"].as_str().unwrap().into()).or_default() += 1;
        }
    }
    assert_eq!(sizes, (1..=9).map(|size| (size >= 6, size)).collect());
    assert_eq!((classes.remove("H"), classes.len()), (Some(7), 8));
    let total: i64 = classes.values().sum();
    for (letter, &count) in &classes {
        let expected = total * class(letter).0 / 1_000;
        assert!((count - expected).pow(2) <= 16 * expected, "{count} of class {letter}, not about {expected}");
    }
}
