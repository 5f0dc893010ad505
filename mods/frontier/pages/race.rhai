// The race against the rivals, on the career's page.

import "lib/icons" as icons;
import "pages/parts" as parts;
import "rules/purse" as purse;
import "rules/rivals" as rivals;
import "rules/units" as units;
import "rules/worth" as worth;

wrap("pages/career::figures", |original, view| {
    let me = view.me;
    let day = ["Day", [`${me.day} of ${view.options.days}`, gauge(me.day, view.options.days)]];
    let kept = original.call(view).filter(|figure| figure[0] !in ["Jumps", "Systems visited"]);
    kept + [day, ["Contracts met", me.delivered], ["Pirates beaten", me.kills]]
});
wrap("pages/career::panels", |original, view| [standings(view)] + original.call(view));
wrap("pages/career::ladder", |original, view| #{
    summary: "Rank follows your worth: cash, cargo, ship and equipment, less what you owe.",
    progress: worth::worth(view),
    steps: worth::ladder(view).map(|rank| #{
        name: rank.name, needs: rank.worth, shown: purse::credits(rank.worth),
    }),
});

private fn standings(view) {
    let traders = rivals::standings(view);
    let most = max(traders[0].worth, 1);
    let rows = traders.map(|trader| [
        stack([
            styled(trader.name, if trader.is_player { "bold " + parts::COLORS.accent } else { "bold" }),
            styled(trader.ship, "dim"),
        ]),
        parts::system_link(view, trader.system),
        gauge(max(trader.worth, 0), most),
        grouped(trader.worth / units::TENTHS),
    ]);
    panel("The race", [
        listing(["Trader", "At", "", "CR"], rows),
        if !view.over { button("Retire now", "retire", #{ icon: icons::FLAG, danger: true }) },
    ])
}
