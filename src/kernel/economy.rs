//! Ledgers: whole-number holdings that never go negative and never wrap.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn balances_stay_in_range() {
        assert_eq!(debit(5, 5), Ok(0));
        assert_eq!(credit(5, 2), Ok(7));
        for refused in [debit(5, 6), debit(5, -1), credit(5, -1), credit(i64::MAX, 1)] {
            assert!(refused.is_err());
        }
    }
}
