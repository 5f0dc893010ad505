// The damage that attacks, missiles and spies do, as the theme's lists of harms describe it.

import "rules/land" as land;
import "rules/numbers" as numbers;

/// How much of `held` is taken by a harm with a `share` and a `least`.
fn toll(harm, held, factor) {
    min(held, numbers::down(max(held * harm.share, harm.least) * factor))
}

/// Does each harm, times a factor. Returns a map of what was lost.
fn inflict(game, target, harms, factor) {
    let losses = #{};
    for harm in harms {
        if harm.chance < 1 && !numbers::happens(game, harm.chance) { continue; }
        for name in harm.of {
            let held = if name == "buildings" { target.land - target.free } else { target[name] };
            let lost = toll(harm, held, factor);
            switch name {
                "land" => land::lose(target, lost),
                "buildings" => land::raze(target, lost),
                _ => target.pay(name, lost),
            }
            losses[name] = lost;
        }
    }
    losses
}
