//! What a person reads from the `map` command.

use std::collections::HashMap;

use serde_json::Value;

pub type Square = (usize, usize);

/// The map as `map` shows it, with the ground that pieces have covered since.
#[derive(Default)]
pub struct Chart {
    glyphs: Vec<Vec<char>>,
    ground: HashMap<Square, char>,
    /// The number of each square's land.
    pub lands: HashMap<Square, usize>,
    /// By land and glyph.
    tallies: HashMap<(usize, char), usize>,
}

pub fn square(label: &str) -> Square {
    let (row, column) = label.split_at(label.len() / 2);
    (row.parse().unwrap(), column.parse().unwrap())
}

pub fn distance(from: Square, to: Square) -> usize {
    from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
}

pub fn typed((row, column): Square) -> String {
    format!("{row},{column}")
}

impl Chart {
    pub fn read(&mut self, lines: &Value) {
        self.glyphs = lines.as_array().unwrap().iter().map(|line| line.as_str().unwrap().chars().collect()).collect();
        for place in self.squares() {
            match self.glyph(place) {
                ' ' | 'F' | 'f' | 'Z' | 'z' => None,
                '+' | 'A' | 'a' | '*' | 'O' | 'X' => self.ground.insert(place, '+'),
                _ => self.ground.insert(place, '.'),
            };
        }
        self.lands.clear();
        self.tallies.clear();
        for (number, start) in self.squares().into_iter().enumerate() {
            let mut open = vec![start];
            while let Some(place) = open.pop() {
                if self.ground.get(&place) == Some(&'+') && !self.lands.contains_key(&place) {
                    self.lands.insert(place, number);
                    *self.tallies.entry((number, self.glyph(place))).or_default() += 1;
                    open.extend(self.around(place));
                }
            }
        }
    }

    pub fn glyph(&self, (row, column): Square) -> char {
        self.glyphs[row][column]
    }

    pub fn showing(&self, glyphs: &str) -> Vec<Square> {
        self.squares().into_iter().filter(|&place| glyphs.contains(self.glyph(place))).collect()
    }

    /// All but the outer ring.
    pub fn squares(&self) -> Vec<Square> {
        (1..self.glyphs.len() - 1).flat_map(|row| (1..self.glyphs[0].len() - 1).map(move |at| (row, at))).collect()
    }

    pub fn around(&self, (row, column): Square) -> Vec<Square> {
        let inside =
            |&(row, at): &Square| row > 0 && at > 0 && row + 1 < self.glyphs.len() && at + 1 < self.glyphs[0].len();
        (row - 1..=row + 1).flat_map(|row| (column - 1..=column + 1).map(move |at| (row, at))).filter(inside).collect()
    }

    pub fn beside(&self, place: Square, glyphs: &str) -> Option<Square> {
        self.around(place).into_iter().find(|&other| glyphs.contains(self.glyph(other)))
    }

    /// The steps over known sea to each square that a ship could reach or lie beside.
    pub fn voyages(&self, start: Square) -> HashMap<Square, usize> {
        let (mut steps, mut open) = (HashMap::from([(start, 0)]), std::collections::VecDeque::from([start]));
        while let Some(place) = open.pop_front() {
            for next in self.around(place) {
                if !steps.contains_key(&next) {
                    steps.insert(next, steps[&place] + 1);
                    open.extend((self.ground.get(&next) == Some(&'.')).then_some(next));
                }
            }
        }
        steps
    }

    /// How many foreign cities and armies a land has.
    pub fn prizes(&self, land: usize) -> usize {
        "*Xa".chars().filter_map(|glyph| self.tallies.get(&(land, glyph))).sum()
    }

    /// How often a glyph shows on the land that a square is part of.
    pub fn showing_on_land(&self, place: Square, glyph: char) -> usize {
        self.lands.get(&place).and_then(|&land| self.tallies.get(&(land, glyph))).copied().unwrap_or(0)
    }

    pub fn is_frontier(&self, place: Square) -> bool {
        self.glyph(place) == '+' && self.beside(place, " ").is_some()
    }

    /// Whether a city lies on more water than a lake has.
    pub fn is_port(&self, city: Square) -> bool {
        let reach = self.voyages(city);
        let open_ends = reach.keys().filter(|&&place| self.glyph(place) == ' ').count();
        self.beside(city, ".").is_some() && (open_ends > 8 || reach.len() > 300)
    }
}
