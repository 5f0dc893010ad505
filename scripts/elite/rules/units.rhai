// Money, fuel and distance are whole tenths, so that no sum is ever off by a rounding.

const TENTHS = 10;

/// Tenths as the credits or light years that a player sees.
fn shown(tenths) {
    tenths / 10.0
}
