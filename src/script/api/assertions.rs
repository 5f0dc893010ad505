//! Saying what must hold.

use rhai::Dynamic;

use super::inspect::show;
use crate::kernel::ensure;
use crate::script::registry::{Api, Call, When};
use crate::script::{Fallible, data};

pub fn register(api: &mut Api) {
    api.section(
        "Assertions",
        When::Playing,
        "An assertion that fails is a fault like any other, reported with its file and line. They serve in rules as \
         well as in the tests that `satrap test` runs.",
        r#"assert(game.seats > 1, "it takes two");
assert_eq([1, 2].map(|n| n * 2), [2, 4]);"#,
    );
    api.add("assert(condition: bool)", "Is a fault unless the condition is true.", |holds: bool| -> Fallible<()> {
        ensure!(holds, "the assertion failed.");
        Ok(())
    });
    api.also("assert(condition: bool, message: string)", |holds: bool, message: &str| -> Fallible<()> {
        ensure!(holds, "the assertion failed: {message}");
        Ok(())
    });
    api.add(
        "assert_eq(found: any, expected: any)",
        "Is a fault, which shows both values, unless they are equal. A constant equals a copy of itself.",
        |call: Call, found: Dynamic, expected: Dynamic| -> Fallible<()> {
            let is_equal = are_equal(&call, &found, &expected);
            ensure!(is_equal, "expected {}, but found {}.", show(&call, &expected), show(&call, &found));
            Ok(())
        },
    );
}

fn are_equal(call: &Call, left: &Dynamic, right: &Dynamic) -> bool {
    let is_same_data = data::to_value(left).is_ok_and(|left| data::to_value(right).is_ok_and(|right| left == right));
    is_same_data || call.call_native_fn("==", (left.clone(), right.clone())).unwrap_or(false)
}
