// A sentence about each planet, grown from the theme's grammar by the original's four-byte generator.

import "lib/strings" as strings;

const GRAMMAR = theme().descriptions;
const BUILT_IN_SLOTS = ["name", "adjective", "word"];
const ALTERNATIVES = 5;
/// A draw is a byte, so this many values choose each alternative, and one more the last.
const SHARE = 51;
const LONGEST_WORD = 4;
/// A grammar may refer to itself. Slots this deep are left empty, so that every sentence ends.
const MAX_DEPTH = 10;

on("check_theme", |theme| {
    check_phrase("descriptions.pattern", GRAMMAR.pattern);
    for slot in GRAMMAR.slots.keys() {
        let path = `descriptions.slots.${slot}`;
        let phrases = GRAMMAR.slots[slot];
        if phrases.len() != ALTERNATIVES { theme_fault(path, `list ${ALTERNATIVES} phrases.`); }
        for phrase in phrases { check_phrase(path, phrase); }
    }
});

/// The description of a system, which is the same every time.
fn describe(system) {
    cached(compose, [system.name, system.description_seed])
}

private fn compose(name, seed) {
    let writer = #{
        name: name,
        a: seed & 0xFF,
        b: (seed >> 8) & 0xFF,
        c: (seed >> 16) & 0xFF,
        d: seed >> 24,
    };
    writer.expand(GRAMMAR.pattern, 0)
}

/// Fills a phrase's slots, left to right and depth first.
private fn expand(phrase, depth) {
    let pieces = phrase.split("{");
    let written = pieces.shift();
    for piece in pieces {
        let slot_and_rest = piece.split("}");
        written += this.fill_slot(slot_and_rest[0], depth);
        written += slot_and_rest[1];
    }
    written
}

private fn fill_slot(slot, depth) {
    switch slot {
        "name" => this.name,
        "adjective" => adjective(this.name),
        "word" => this.invent_word(),
        _ => {
            if depth == MAX_DEPTH { return ""; }
            let choice = min(this.draw() / SHARE, ALTERNATIVES - 1);
            this.expand(GRAMMAR.slots[slot][choice], depth + 1)
        }
    }
}

private fn adjective(name) {
    if name.ends_with("e") || name.ends_with("i") { name.pop(); }
    name + GRAMMAR.adjective_ending
}

private fn invent_word() {
    let word = "";
    for fragment in 0..=this.draw() % LONGEST_WORD {
        word += GRAMMAR.word_fragments[this.draw() % 64 / 2];
    }
    strings::capitalised(word.to_lower())
}

/// Two Fibonacci-like sequences of bytes, the first carrying into the second.
private fn draw() {
    let doubled = (2 * this.a) & 0xFF;
    let total = doubled + this.c + (this.a >> 7);
    let result = (this.b + this.d + (total >> 8)) & 0xFF;
    this.a = total & 0xFF;
    this.c = doubled;
    this.d = this.b;
    this.b = result;
    result
}

private fn check_phrase(path, phrase) {
    for piece in phrase.split("{").extract(1) {
        let slot_and_rest = piece.split("}");
        let slot = slot_and_rest[0];
        if slot_and_rest.len() != 2 {
            theme_fault(path, `the braces in "${phrase}" do not pair up.`);
        } else if slot !in GRAMMAR.slots && slot !in BUILT_IN_SLOTS {
            theme_fault(path, `there is no slot "${slot}".${did_you_mean(slot, GRAMMAR.slots.keys())}`);
        }
    }
}
