// The AI makes no offers. It accepts peace from the strong, and breaks it with the weak.

import "theme/items" as items;
import "rules/state" as state;

const HAS_ALLIANCES = items::THEME.scheme != "001";

/// Answers the offers that stand.
fn answer(view, empire) {
    for seat in empire.suitors {
        let rival = state::empire(view, seat);
        if !rival.alive { continue; }
        if seat !in empire.offers {
            if rival.score >= empire.score { view.act("peace", rival.name); }
        } else if empire.score * 100 > rival.score * items::THEME.ai.odds {
            view.act("war", rival.name);
        } else if HAS_ALLIANCES && seat in empire.courted_by && fears_another(view, empire, rival) {
            view.act("ally", rival.name);
        }
    }
}

/// Whether a third empire leads them both, which is the only reason to share a victory.
private fn fears_another(view, empire, rival) {
    !view.all("empire").above("score", empire.score.max(rival.score)).is_empty()
}
