//! The rows or the columns of a board: a line of places, whose ends may join.

use std::ops::Range;

#[derive(Debug, Clone, Copy)]
pub struct Axis {
    pub length: usize,
    pub wraps: bool,
}

impl Axis {
    /// The place that an index stands for, unless it lies past an end.
    pub fn place(self, index: i64) -> Option<usize> {
        let length = self.length as i64;
        if (0..length).contains(&index) {
            return Some(index as usize);
        }
        self.wraps.then(|| index.rem_euclid(length) as usize)
    }

    /// The shorter way from one place to another, negative if it leads backwards.
    pub fn offset(self, from: usize, to: usize) -> i64 {
        let (direct, length) = (to as i64 - from as i64, self.length as i64);
        if self.wraps && 2 * direct.abs() > length { direct - direct.signum() * length } else { direct }
    }

    /// The places from `first` to `last`, each once and in rising order. Only a join fills both ranges.
    pub fn span(self, first: i64, last: i64) -> [Range<usize>; 2] {
        let length = self.length as i64;
        if !self.wraps || last - first >= length {
            let (first, last) = if self.wraps { (0, length) } else { (first, last) };
            return [first.clamp(0, length) as usize..(last + 1).clamp(0, length) as usize, 0..0];
        }
        let start = first.rem_euclid(length);
        let end = start + last - first + 1;
        [0..(end - length).max(0) as usize, start as usize..end.min(length) as usize]
    }
}
