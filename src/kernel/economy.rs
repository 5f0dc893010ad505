//! Ledgers: whole-number holdings that never go negative and never wrap. And an order book to trade them on.

use std::cmp::Reverse;

use super::{Result, Violation, ensure};

/// The balance after receiving `amount`.
pub fn credit(balance: i64, amount: i64) -> Result<i64> {
    ensure!(amount >= 0, "cannot earn a negative amount ({amount})");
    balance.checked_add(amount).ok_or_else(|| Violation(format!("{balance} plus {amount} is too large to hold")))
}

/// The balance after paying `amount`.
pub fn debit(balance: i64, amount: i64) -> Result<i64> {
    ensure!(amount >= 0, "cannot pay a negative amount ({amount})");
    ensure!(amount <= balance, "cannot pay {amount} out of {balance}");
    Ok(balance - amount)
}

/// How often a balance can change by `rate` without being overdrawn.
pub fn times_covered(balance: i64, rate: i64) -> i64 {
    if rate < 0 { -(balance.max(0) / rate) } else { i64::MAX }
}

/// The balance after changing by `rate` so many times.
pub fn after_times(balance: i64, rate: i64, times: i64) -> Result<i64> {
    let after = rate.checked_mul(times).and_then(|change| balance.checked_add(change));
    after.ok_or_else(|| Violation(format!("{balance} plus {times} times {rate} is too large to hold")))
}

/// Goods for sale or wanted, at a price for each.
#[derive(Debug, Clone, Copy)]
pub struct Offer {
    pub price: i64,
    pub amount: i64,
}

/// What a buyer wants, and the most that they will pay for one and for all.
#[derive(Debug, Clone, Copy)]
pub struct Order {
    pub amount: i64,
    pub top_price: i64,
    pub budget: i64,
}

/// What a seller has, and the least that they will take for one.
#[derive(Debug, Clone, Copy)]
pub struct Sale {
    pub amount: i64,
    pub bottom_price: i64,
}

/// The part of an order or a sale that one offer meets.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fill {
    /// The offer's index in the book.
    pub offer: usize,
    pub amount: i64,
    pub cost: i64,
}

/// Meets as much of an order as a book can: the cheapest offers first, and at one price the earlier.
pub fn fill(book: &[Offer], mut order: Order) -> Result<Vec<Fill>> {
    ensure!(order.amount >= 0 && order.budget >= 0, "an order's amount and budget cannot be negative");
    check_prices(book)?;
    let mut queue: Vec<usize> = (0..book.len()).filter(|&offer| book[offer].price <= order.top_price).collect();
    queue.sort_by_key(|&offer| book[offer].price);
    let take = |offer: usize| {
        let Offer { price, amount } = book[offer];
        let amount = amount.min(order.amount).min(order.budget / price);
        (amount > 0).then(|| {
            order.amount -= amount;
            order.budget -= amount * price;
            Fill { offer, amount, cost: amount * price }
        })
    };
    Ok(queue.into_iter().filter_map(take).collect())
}

/// Sells as much as a book of bids will take: to the dearest first, and at one price to the earlier.
pub fn sell(book: &[Offer], mut sale: Sale) -> Result<Vec<Fill>> {
    ensure!(sale.amount >= 0, "a sale's amount cannot be negative");
    check_prices(book)?;
    let mut queue: Vec<usize> = (0..book.len()).filter(|&offer| book[offer].price >= sale.bottom_price).collect();
    queue.sort_by_key(|&offer| Reverse(book[offer].price));
    let give = |offer: usize| {
        let amount = book[offer].amount.min(sale.amount);
        (amount > 0).then(|| {
            sale.amount -= amount;
            Ok(Fill { offer, amount, cost: after_times(0, book[offer].price, amount)? })
        })
    };
    queue.into_iter().filter_map(give).collect()
}

fn check_prices(book: &[Offer]) -> Result<()> {
    ensure!(book.iter().all(|offer| offer.price > 0), "an offer's price must be 1 or more");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fills(amount: i64, top_price: i64, budget: i64) -> Vec<(usize, i64, i64)> {
        let book = [(9, 10), (5, 10), (7, 10), (5, 10)].map(|(price, amount)| Offer { price, amount });
        let fills = fill(&book, Order { amount, top_price, budget }).unwrap();
        fills.iter().map(|fill| (fill.offer, fill.amount, fill.cost)).collect()
    }

    #[test]
    fn orders_fill_cheapest_first_then_oldest_within_every_limit() {
        assert_eq!(fills(25, 9, 1_000), [(1, 10, 50), (3, 10, 50), (2, 5, 35)]);
        assert_eq!(fills(i64::MAX, 6, i64::MAX), [(1, 10, 50), (3, 10, 50)]);
        assert_eq!(fills(40, 9, 64), [(1, 10, 50), (3, 2, 10)]);
        assert_eq!(fills(40, 4, 1_000), []);
        assert!(fill(&[Offer { price: 0, amount: 1 }], Order { amount: 1, top_price: 1, budget: 1 }).is_err());
    }

    #[test]
    fn a_rate_applies_as_often_as_it_is_covered() {
        assert_eq!([times_covered(9, -4), times_covered(-9, -4), times_covered(9, i64::MIN)], [2, 0, 0]);
        assert_eq!(times_covered(-9, 0), i64::MAX);
        assert_eq!(after_times(9, -4, 2), Ok(1));
        assert!(after_times(1, i64::MAX, 1).is_err() && after_times(0, 2, i64::MAX).is_err());
    }

    #[test]
    fn balances_stay_in_range() {
        assert_eq!(debit(5, 5), Ok(0));
        assert_eq!(credit(5, 2), Ok(7));
        for refused in [debit(5, 6), debit(5, -1), credit(5, -1), credit(i64::MAX, 1)] {
            assert!(refused.is_err());
        }
    }
}
