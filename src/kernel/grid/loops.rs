//! The inner loops of grids. Each is written so that it can work on several cells at a time, and is compiled a second
//! time for processors with AVX2, where that is twice as fast. The results are the same everywhere.

use multiversion::multiversion;

use crate::kernel::board::{Board, Square};

/// Up to this radius, adding shifted rows beats a running total, which must go cell by cell.
const NARROW_RADIUS: usize = 2;

#[multiversion(targets("x86_64+avx2"))]
pub fn map<F: Fn(i64) -> i64>(cells: &[i64], change: F) -> Vec<i64> {
    let mut changed = cells.to_vec();
    for cell in &mut changed {
        *cell = change(*cell);
    }
    changed
}

/// Combines numbers that all fit in 32 bits, which lets the compiler drop the tests for overflow. `None` if some do
/// not, or if `combine` fails.
#[multiversion(targets("x86_64+avx2"))]
pub fn combine_small<I: Iterator<Item = i64>, F: Fn(i64, i64) -> Option<i64>>(
    cells: &[i64],
    others: I,
    combine: F,
) -> Option<Vec<i64>> {
    let narrowed = |number: i64| i64::from(number as i32);
    let excess = |number: i64| number.wrapping_sub(i32::MIN.into()) as u64 >> 32;
    let mut misfits = 0;
    let mut combined = Vec::with_capacity(cells.len());
    combined.extend(cells.iter().zip(others).map(|(&own, other)| {
        let cell = combine(narrowed(own), narrowed(other));
        misfits |= excess(own) | excess(other) | u64::from(cell.is_none());
        cell.unwrap_or(0)
    }));
    (misfits == 0).then_some(combined)
}

/// The lowest and the highest cell.
#[multiversion(targets("x86_64+avx2"))]
pub fn bounds(cells: &[i64]) -> (i64, i64) {
    let (mut lowest, mut highest) = (i64::MAX, i64::MIN);
    for &cell in cells {
        (lowest, highest) = (lowest.min(cell), highest.max(cell));
    }
    (lowest, highest)
}

/// The upper and lower halves of the cells are summed apart, so that neither total can overflow.
#[multiversion(targets("x86_64+avx2"))]
pub fn sum(cells: &[i64]) -> i128 {
    let (mut upper, mut lower) = (0, 0);
    for &cell in cells {
        upper += cell >> 32;
        lower += i64::from(cell as u32);
    }
    (i128::from(upper) << 32) + i128::from(lower)
}

/// Most masks are nearly empty, so runs of zeros are passed over whole.
#[multiversion(targets("x86_64+avx2"))]
pub fn nonzero(cells: &[i64]) -> Vec<Square> {
    const RUN: usize = 16;
    let mut squares = Vec::new();
    for (index, run) in cells.chunks(RUN).enumerate() {
        if run.iter().fold(0, |bits, cell| bits | cell) != 0 {
            squares.extend((index * RUN..).zip(run).filter(|&(_, &cell)| cell != 0).map(|(square, _)| square));
        }
    }
    squares
}

/// For a plain board. The caller has made sure that no sum can overflow.
#[multiversion(targets("x86_64+avx2"))]
pub fn box_sum(cells: &[i64], board: Board, radius: usize) -> Vec<i64> {
    let Board { rows, columns, .. } = board;
    let (down, across) = (radius.min(rows), radius.min(columns));
    let row = |index: usize| &cells[index * columns..][..columns];
    let mut sums = Vec::with_capacity(cells.len());
    // Each column's sum over the rows in range, padded at both ends so that the edges need no test.
    let mut band = vec![0; columns + 2 * across];
    for entering in 0..rows + down {
        if entering < rows {
            band[across..].iter_mut().zip(row(entering)).for_each(|(sum, cell)| *sum += cell);
        }
        if let Some(leaving) = entering.checked_sub(2 * down + 1) {
            band[across..].iter_mut().zip(row(leaving)).for_each(|(sum, cell)| *sum -= cell);
        }
        if entering >= down {
            push_window_sums(&mut sums, &band, across);
        }
    }
    sums
}

/// Adds to `sums` the sum of each whole window of a band.
#[inline(always)]
fn push_window_sums(sums: &mut Vec<i64>, band: &[i64], radius: usize) {
    let start = sums.len();
    sums.extend_from_slice(&band[2 * radius..]);
    if radius <= NARROW_RADIUS {
        for shift in 0..2 * radius {
            sums[start..].iter_mut().zip(&band[shift..]).for_each(|(sum, cell)| *sum += cell);
        }
        return;
    }
    let mut earlier: i64 = band[..2 * radius].iter().sum();
    for (sum, leaving) in sums[start..].iter_mut().zip(band) {
        let entering = *sum;
        *sum += earlier;
        earlier += entering - leaving;
    }
}
