// Money, fuel and distance are whole tenths, so that no sum is ever off by a rounding.

const TENTHS = 10;
/// Dividing by this is `shown` without the call, for commands that are given by the hundred thousand.
const SCALE = 10.0;

/// Tenths as the credits or light years that a player sees.
fn shown(tenths) {
    tenths / SCALE
}
