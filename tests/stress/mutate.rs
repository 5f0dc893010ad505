//! Random damage to text and to JSON, aimed at the edges that parsers get wrong.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const NUMBERS: [i64; 12] = [0, 1, -1, 2, 7, 255, 4_096, 65_536, 4_000_001, u32::MAX as i64, i64::MAX, i64::MIN];
const SCRAPS: [&str; 30] = [
    " ",
    "\t",
    "\r",
    "\n",
    "\"",
    "\"\"",
    "#",
    "--",
    "-",
    "+",
    ".",
    ",",
    "*",
    "\\",
    "%",
    "0",
    "1e309",
    "NaN",
    "1,000",
    "2.5",
    "99999999999999999999",
    "\0",
    "\x1b[2J",
    "\u{feff}",
    "\u{a0}",
    "“",
    "９",
    "İ",
    "e\u{301}",
    "👾",
];

pub struct Mutator(pub Xoshiro256PlusPlus);

impl Mutator {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        items.choose(&mut self.0).unwrap()
    }

    /// Makes a few changes to the bytes, which need not stay UTF-8.
    pub fn bytes(&mut self, original: &[u8]) -> Vec<u8> {
        let mut bytes = original.to_vec();
        for _ in 0..self.0.random_range(1..4) {
            let start = self.0.random_range(0..=bytes.len());
            let end = bytes.len().min(start + self.pick(&[0, 0, 1, 1, 2, 8, 200]));
            let replacement = match self.0.random_range(0..6) {
                0 => Vec::new(),
                1 => vec![self.0.random()],
                2 => bytes[start..end].repeat(*self.pick(&[2, 50])),
                3 => self.pick(&NUMBERS).to_string().into_bytes(),
                4 => original.choose(&mut self.0).map_or(Vec::new(), |&byte| vec![byte; end - start]),
                _ => self.pick(&SCRAPS).as_bytes().to_vec(),
            };
            bytes.splice(start..end, replacement);
        }
        bytes
    }

    /// A line with some words swapped for numbers or for words from `lines`, and perhaps mangled too.
    pub fn line(&mut self, lines: &[String]) -> Vec<u8> {
        let mut words: Vec<String> = self.pick(lines).split(' ').map(String::from).collect();
        for _ in 0..self.0.random_range(0..3) {
            let word = match self.0.random_bool(0.5) {
                true => self.pick(&NUMBERS).to_string(),
                false => self.pick(lines).split(' ').choose(&mut self.0).unwrap().to_owned(),
            };
            let place = self.0.random_range(1..=words.len());
            words.splice(place..words.len().min(place + 1), [word]);
        }
        let line = words.join(" ").into_bytes();
        if self.0.random_bool(0.4) { self.bytes(&line) } else { line }
    }

    /// Changes one thing somewhere inside the value, which stays valid JSON.
    pub fn json(&mut self, value: &mut Value) {
        let inner = match value {
            _ if self.0.random_bool(0.04) => None,
            Value::Array(items) => items.iter_mut().choose(&mut self.0),
            Value::Object(fields) => fields.values_mut().choose(&mut self.0),
            _ => None,
        };
        match inner {
            Some(inner) => self.json(inner),
            None => self.replace(value),
        }
    }

    fn replace(&mut self, value: &mut Value) {
        match (self.0.random_range(0..5), &mut *value) {
            (0 | 1, Value::Array(items)) => drop(items.pop()),
            (2, Value::Array(items)) => items.extend(items.clone()),
            (3, Value::Array(items)) => items.reverse(),
            (0..=2, Value::Object(fields)) => fields.retain(|_, _| self.0.random_bool(0.8)),
            (0 | 1, Value::Number(number)) => {
                *value = number.as_i64().unwrap_or(0).wrapping_add(*self.pick(&NUMBERS)).into()
            }
            (0..=3, _) => *value = (*self.pick(&NUMBERS)).into(),
            _ => {
                let others =
                    [json!(null), json!(true), json!(0.5), json!(""), json!([]), json!({}), json!({"from": i64::MAX})];
                *value = self.pick(&others).clone();
            }
        }
    }
}
