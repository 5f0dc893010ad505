// Race design: eight factors whose weighted changes must cancel out.

import "theme/items" as items;
import "theme/shape" as shape;

const LIMITS = items::RULES.race;
const WEIGHTS = items::THEME.weights;
/// The factors that the scheme's rules read.
const IN_USE = shape::FACTORS.filter(|name| items::USES_MONEY || name != "engineering");

/// Why these factors are not a legal race that spends `spent` on other things; `()` if they are.
fn fault(factors, spent) {
    let balance = spent;
    for name in shape::FACTORS {
        let value = factors[name];
        if name !in IN_USE && value != 100 { return `${name} plays no part in this scheme.`; }
        if value < LIMITS.lowest || value > LIMITS.highest {
            return `${name} must be from ${LIMITS.lowest}% to ${LIMITS.highest}%.`;
        }
        balance += (value - 100) * WEIGHTS[name];
    }
    if balance != 0 { `the weighted changes must sum to 0, but come to ${balance}%.` }
}
