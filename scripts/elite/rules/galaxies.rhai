// The galaxies. Nothing about a system is stored: it is all read from a stream of 16-bit words, each the sum
// of the three before it, as in 1984.

import "lib/strings" as strings;
import "rules/names" as names;
import "rules/shape" as shape;

const NAMES = theme().galaxies;
const SEED_WORDS = theme().seed_words;
const FRAGMENTS = theme().name_fragments.map(|fragment| fragment.to_lower());

const WORDS_PER_SYSTEM = 4;
const LONG_NAME_BIT = 64;
/// Anarchies and feudal worlds have this bit set in their economy, which keeps them from being rich.
const POVERTY_BIT = 2;
const FEUDAL = 1;

/// A system. Galaxies count from 1, and systems from 0.
fn system(galaxy, number) {
    cached(read_system, [galaxy, number])
}

/// All the systems of a galaxy, by number.
fn systems(galaxy) {
    cached(read_galaxy, [galaxy])
}

/// The systems of a galaxy that a word can mean, or `()`.
fn named(galaxy, word) {
    cached(name_index, [galaxy]).get(to_lower(word))
}

private fn name_index(galaxy) {
    names::by_prefix(systems(galaxy))
}

private fn read_galaxy(galaxy) {
    let all = [];
    for number in 0..shape::SYSTEMS_PER_GALAXY { all.push(read_system(galaxy, number)); }
    all
}

/// The stretch of the stream that describes each system. Each overlaps the next.
private fn words_by_system(galaxy) {
    let stream = first_words(galaxy);
    let windows = [];
    for number in 0..shape::SYSTEMS_PER_GALAXY {
        for step in 0..WORDS_PER_SYSTEM {
            stream.push((stream[step] + stream[step + 1] + stream[step + 2]) & 0xFFFF);
        }
        windows.push(stream);
        stream = stream.extract(WORDS_PER_SYSTEM);
    }
    windows
}

private fn first_words(galaxy) {
    let words = SEED_WORDS.to_array();
    for earlier in 1..galaxy {
        words = words.map(|word| (twist(word >> 8) << 8) | twist(word & 0xFF));
    }
    words
}

/// Rotates a byte left by one bit.
private fn twist(byte) {
    ((byte << 1) & 0xFF) | (byte >> 7)
}

private fn read_system(galaxy, number) {
    let words = cached(words_by_system, [galaxy])[number];
    let x = words[1] >> 8;
    let y = words[0] >> 8;
    let government = (words[1] >> 3) & 7;
    let economy = if government <= FEUDAL { (y & 7) | POVERTY_BIT } else { y & 7 };
    let technology = (7 - economy) + x % 4 + (government + 1) / 2;
    let population = 4 * technology + economy + government + 1;
    #{
        id: (galaxy - 1) * shape::SYSTEMS_PER_GALAXY + number,
        galaxy: galaxy,
        number: number,
        name: read_name(words),
        x: x,
        y: y,
        government: government,
        economy: economy,
        tech_level: technology + 1,
        population: population / 8,
        productivity: 8 * population * (10 - economy) * (government + 4),
        radius: 256 * ((words[2] >> 8) % 16 + 11) + x,
        description_seed: (words[2] << 16) | words[1],
    }
}

private fn read_name(words) {
    let last = if (words[0] & LONG_NAME_BIT) == 0 { 4 } else { 5 };
    let name = "";
    for word in 2..=last {
        name += FRAGMENTS[(words[word] >> 8) & 31];
    }
    strings::capitalised(name)
}
