// Small sums.

/// A whole number of 0 or more, divided and rounded up: how many batches of `size` make `amount`.
fn divide_up(amount, size) {
    (amount + size - 1) / size
}

/// A value, kept from `low` to `high`. If those cross, it is `high`.
fn clamp(value, low, high) {
    value.max(low).min(high)
}

/// A grid of one row that holds 0, 1, 2 and so on, in `count` cells.
fn counting(count) {
    grid(1, count, 1).sums_before()
}
