// What the mod marks on the market and the charts.

import "commands/reports" as reports;
import "lib/icons" as icons;
import "pages/chart" as chart;
import "pages/parts" as parts;
import "rules/contracts" as contracts;
import "rules/dealing" as dealing;
import "rules/demand" as demand;
import "rules/lanes" as lanes;
import "rules/pirates" as pirates;
import "rules/police" as police;
import "rules/shortages" as shortages;
import "rules/tuning" as tuning;

const COLORS = parts::COLORS;
/// Each sign's icon, colour and meaning, and how many pixels from its star it is drawn.
const SIGNS = #{
    goal: #{ icon: icons::FLAG, color: "bright_magenta", meaning: "Contract", offset: [12, -16] },
    offer: #{ icon: icons::MAIL, color: COLORS.text, meaning: "Offer", offset: [0, -20] },
    shortage: #{ icon: icons::GRAPH, color: "bright_yellow", meaning: "Shortage", offset: [-14, -14] },
    rival: #{ icon: parts::COBRA, color: COLORS.danger, meaning: "Rival", offset: [-20, 2] },
};
const SIGN_SIZE = 8;

wrap("pages/market::good_label", label);
wrap("pages/market::expected_prices", |original, view, system| {
    let levels = demand::levels(view, system, view.me.day + 1);
    original.call(view, system).map(|price, row| price * demand::factor(levels[row]) / demand::PAR)
});
wrap("pages/system::figures", |original, view, system| original.call(view, system) + dangers(view, system));
wrap("pages/chart::markers", |original, view, address| original.call(view, address) + markers(view, address));
wrap("pages/chart::signs", |original, view| {
    original.call(view) + SIGNS.values().map(|sign| [sign.icon, sign.color, sign.meaning])
});

private fn label(original, view, good) {
    let percent = demand::percent(dealing::local_levels(view)[good.row]);
    original.call(view, good) + [
        if police::is_contraband(good) { styled("illegal", COLORS.danger) },
        if abs(percent) >= reports::NOTABLE { styled(reports::signed(percent), COLORS.accent) },
    ]
}

private fn dangers(view, system) {
    let moves = reports::moved_prices(view, system);
    [
        ["Pirates", odds(pirates::chance(view, system, view.me.day + 1))],
        ["Searches", odds(police::chance(view, system))],
        if !moves.is_empty() { ["Prices", styled(moves.join(", "), "dim")] },
    ]
}

private fn odds(chance) {
    [`${chance}%`, gauge(chance, tuning::PERCENT)]
}

private fn markers(view, address) {
    let signs = view.me.contracts.map(|job| [SIGNS.goal, job.to, `Day ${job.due}: ${contracts::load(job)}`]);
    signs += view.me.board.map(|job| [SIGNS.offer, job.to, `On offer: ${contracts::errand(job)}`]);
    signs += view.common.rivals.map(|rival| [SIGNS.rival, rival.at, rival.name]);
    for shortage in shortages::current(view) {
        signs.push([SIGNS.shortage, shortage.system.id, `${shortage.good.name} +${shortage.percent}%`]);
    }
    signs.filter(|sign| lanes::by_id(sign[1]).galaxy == view.me.galaxy)
        .map(|sign| spot(address, sign[0], lanes::by_id(sign[1]), sign[2]))
}

private fn spot(address, sign, system, hint) {
    #{
        at: chart::place(system), offset: sign.offset, size: SIGN_SIZE, icon: sign.icon, color: sign.color,
        hint: hint, link: `${address}/${system.number}`,
    }
}
