//! Selling to an order book.

use serde_json::{Value, json};

use crate::{assert_fault, value_of};

const BIDS: &str = r#"for price in [5, 9, 7, 9] { game.create("bid", #{ price: price, amount: 10 }); }"#;

/// The number, amount and cost of each fill, and the amounts that are still wanted.
fn sell(amount: i64, bottom_price: i64) -> Value {
    let body = format!(
        r#"{BIDS} let fills = game.all("bid").fill_sale(#{{ amount: {amount}, bottom_price: {bottom_price} }});
        [fills.map(|fill| [fill.offer.number, fill.amount, fill.cost]), game.all("bid").column("amount").to_array()]"#
    );
    value_of("1, 1", &body)
}

#[test]
fn a_sale_goes_to_the_dearest_bids_and_then_the_oldest() {
    assert_eq!(sell(25, 1), json!([[[2, 10, 90], [4, 10, 90], [3, 5, 35]], [10, 0, 5, 0]]));
    assert_eq!(sell(i64::MAX, 9), json!([[[2, 10, 90], [4, 10, 90]], [10, 0, 10, 0]]));
    assert_eq!(sell(5, 10), json!([[], [10, 10, 10, 10]]));
}

#[test]
fn impossible_sales_are_explained() {
    for (price, sale, message) in [
        (1, "amount: -1, bottom_price: 1", "cannot be negative"),
        (1, "amount: 1", "a sale needs `bottom_price`"),
        (0, "amount: 1, bottom_price: 1", "price must be 1 or more"),
        (i64::MAX, "amount: 2, bottom_price: 1", "too large"),
    ] {
        let body = format!(
            r#"game.create("bid", #{{ price: {price}, amount: 2 }}); game.all("bid").fill_sale(#{{ {sale} }})"#
        );
        assert_fault("1, 1", &body, message);
    }
}
