//! Writing files in the layouts of VMS Empire 1.16.

#![allow(dead_code, reason = "the fuzzers use only part of this")]

pub const SIZE: usize = 863_467;
pub const SQUARES: usize = 6_000;
pub const MAP: usize = 11;
pub const COMPUTER_VIEW: usize = 144_011;
pub const HUMAN_VIEW: usize = 240_011;
pub const CITIES: usize = 336_011;
pub const PIECES: usize = 343_291;
pub const RECORD: usize = 104;
pub const ROUND: usize = 863_443;
pub const RESIGNED: usize = 863_452;
pub const OUTCOME: usize = 863_454;
pub const SCORES: usize = 863_459;

pub const HUMAN: i64 = 1;
pub const COMPUTER: i64 = 2;
/// The letters of the types, in the order of their numbers.
const TYPES: &str = "AFPDSTCBZ";
const CITY_COUNT: usize = 70;
const SLOTS: usize = 5_000;
/// Land lies west of this column, and sea from it on.
const COAST: usize = 50;

pub struct Piece {
    pub owner: i64,
    pub letter: char,
    pub square: i64,
    pub order: i64,
    pub hits: i64,
    pub aboard: i64,
    pub range: i64,
}

/// A piece with one hit and no order.
pub fn piece(owner: i64, letter: char, square: i64) -> Piece {
    Piece { owner, letter, square, order: -1, hits: 1, aboard: 0, range: 20 }
}

fn type_number(letter: char) -> i64 {
    TYPES.find(letter).unwrap() as i64
}

/// Cities stand in seven rows of ten, from 0504; the tenth of each row is a port.
pub fn city_square(index: usize) -> usize {
    (5 + index / 10 * 8) * 100 + 4 + index % 10 * 5
}

pub fn true_map() -> Vec<u8> {
    let mut map: Vec<u8> = (0..SQUARES).map(|square| if square % 100 < COAST { b'+' } else { b'.' }).collect();
    (0..CITY_COUNT).for_each(|index| map[city_square(index)] = b'*');
    map
}

/// A movie in which a human army walks east along row 1, a square in each frame.
pub fn movie(frames: usize) -> Vec<u8> {
    let frame = |index: usize| {
        let mut map = true_map();
        (map[city_square(0)], map[city_square(69)], map[101 + index % 40]) = (b'O', b'X', b'A');
        map
    };
    (0..frames).flat_map(frame).collect()
}

#[derive(Clone)]
pub struct Save {
    pub bytes: Vec<u8>,
    pub pieces: usize,
}

impl Save {
    /// Round 40, with every city neutral, no pieces, and nothing seen.
    pub fn empty() -> Self {
        let mut save = Self { bytes: vec![0; SIZE], pieces: 0 };
        save.bytes[..10].copy_from_slice(b"EMPSAVE 1\n");
        for (square, glyph) in true_map().into_iter().enumerate() {
            let is_inside = (1..59).contains(&(square / 100)) && (1..99).contains(&(square % 100));
            save.put(MAP + square * 24, 1, glyph.into()).put(MAP + square * 24 + 1, 1, is_inside.into());
            save.saw(HUMAN_VIEW, square, ' ', 0).saw(COMPUTER_VIEW, square, ' ', 0);
        }
        for index in 0..CITY_COUNT {
            let start = CITIES + index * RECORD;
            save.put(start, 8, city_square(index) as i64).put(start + 96, 1, -1);
            for letter in TYPES.chars() {
                save.rally(index, letter, -1);
            }
        }
        save.put(ROUND, 8, 40);
        save
    }

    /// A war with something of everything. The human's pieces are numbered in the order given here.
    pub fn war() -> Self {
        let mut save = Self::empty();
        save.city(0, HUMAN, 'A', 2).city(9, HUMAN, 'T', -6).city(69, COMPUTER, 'A', 4).rally(0, 'A', -8);
        save.add(Piece { order: 1_020, ..piece(HUMAN, 'A', 1_010) })
            .add(Piece { order: -3, ..piece(HUMAN, 'A', 2_060) })
            .add(Piece { order: -4, aboard: 1, ..piece(HUMAN, 'T', 2_060) })
            .add(Piece { order: -14, hits: 3, aboard: 1, ..piece(HUMAN, 'C', 3_070) })
            .add(Piece { range: 32, ..piece(HUMAN, 'F', 3_070) })
            .add(Piece { order: -5, range: 7, ..piece(HUMAN, 'F', 606) })
            .add(Piece { order: -19, range: 25, ..piece(HUMAN, 'Z', 4_080) })
            .add(Piece { order: 1, aboard: 1, ..piece(COMPUTER, 'T', 5_060) })
            .add(Piece { order: 0, ..piece(COMPUTER, 'A', 5_060) })
            .add(Piece { hits: 10, ..piece(COMPUTER, 'B', 5_349) });
        save.saw(HUMAN_VIEW, 4_570, 'd', 31).saw(HUMAN_VIEW, 5_349, '*', 12).saw(COMPUTER_VIEW, 504, 'O', 9);
        save.put(SCORES, 4, 15).put(SCORES + 4, 4, 20);
        save
    }

    pub fn put(&mut self, offset: usize, width: usize, number: i64) -> &mut Self {
        self.bytes[offset..offset + width].copy_from_slice(&number.to_le_bytes()[..width]);
        self
    }

    pub fn saw(&mut self, view: usize, square: usize, glyph: char, round: i64) -> &mut Self {
        self.put(view + square * 16, 1, glyph as i64).put(view + square * 16 + 8, 8, round)
    }

    pub fn city(&mut self, index: usize, owner: i64, product: char, work: i64) -> &mut Self {
        let start = CITIES + index * RECORD;
        self.put(start + 8, 1, owner).put(start + 88, 8, work).put(start + 96, 1, type_number(product))
    }

    pub fn rally(&mut self, index: usize, letter: char, order: i64) -> &mut Self {
        self.put(CITIES + index * RECORD + 16 + 8 * type_number(letter) as usize, 8, order)
    }

    /// The offset of the slot of the piece that was added at this index. Slots fill from the last.
    pub fn slot(index: usize) -> usize {
        PIECES + (SLOTS - 1 - index) * RECORD
    }

    pub fn add(&mut self, piece: Piece) -> &mut Self {
        let start = Self::slot(self.pieces);
        self.pieces += 1;
        self.put(start + 48, 4, piece.owner).put(start + 52, 4, type_number(piece.letter));
        self.put(start + 56, 8, piece.square).put(start + 64, 8, piece.order).put(start + 72, 2, piece.hits);
        self.put(start + 76, 4, 1).put(start + 96, 2, piece.aboard).put(start + 98, 2, piece.range)
    }
}
