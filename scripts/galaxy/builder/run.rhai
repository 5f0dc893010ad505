// One run of the builder: build, preview, ask, write.

import "generator" as generator;
import "generator/layout" as layout;
import "generator/fairness" as fairness;
import "builder/options" as options;
import "builder/settings" as settings;
import "builder/preview" as preview;
import "builder/export" as exporter;

/// What a world file takes for each thing, leaving out the digits of a body's serial number and place.
const BYTES = #{ fixed: 4_500, sector: 6, star: 4, planet: 23 };
const LEFTOVERS_NAMED = 3;

on("setup", build);
on("launch", launch);
on("opening", |view| {
    let galaxy = view.common.galaxy;
    say(`A world of ${galaxy.width} x ${galaxy.height} sectors, with ${galaxy.slots} player slots.`, "bold");
});

private fn build(game) {
    let chosen = options::chosen(game.options);
    say(`Checked the settings. RandomSeed is ${game.seed}.`);
    let report = generator::build(game, chosen);
    chosen.max_tries = game.hidden.settings.max_tries;
    if game.options.verbose { explain(chosen, report); }
    say(`Dealt the sectors, and found fair homes in layout ${report.discarded.len() + 1}.`);
    say(`Placed ${game.hidden.next_serial} stars and planets.`);
    game.hidden.accounts = [];
}

private fn explain(chosen, report) {
    say(`MaxTries is ${chosen.max_tries}.`);
    let quotas = layout::quotas(chosen);
    let rows = settings::NUMBERS.filter(|row| row.key in quotas);
    table("quotas", ["variable", "percent", "sectors"], rows.map(|row| [
        row.variable,
        chosen[row.key],
        quotas[row.key],
    ]));
    for (test, index) in report.discarded {
        say(`Discarded layout ${index + 1}: ${fairness::advice(test, chosen)}.`);
    }
    say(`Placing the homes took ${report.attempts} attempts.`);
}

private fn launch(game, files) {
    let csv_file = game.options["export"];
    if game.options.explore {
        if csv_file != () { exporter::write(game, csv_file); }
        describe_files(game, files);
        say(`Nothing is saved until you type "save". Try "map", or "help".`);
        return "play";
    }
    show(preview::sector_map(game));
    preview::legend();
    preview::totals(game);
    preview::homes(game);
    describe_files(game, files);
    if !is_wanted(game.options) {
        say("Nothing was written.");
        return "quit";
    }
    if csv_file != () { exporter::write(game, csv_file); }
    say(`To reshape this world: satrap galaxy --load ${files.save}`);
    say(`To play on it: satrap universe --world ${files.save}`);
    "save"
}

private fn describe_files(game, files) {
    say(`${files.save} needs about ${kilobytes(game)} kB of disk space.`);
    if files.save_exists { say(`It will replace the ${files.save} that is there now.`, "yellow"); }
    if files.watched.is_empty() { return; }
    let names = files.watched.extract(0, LEFTOVERS_NAMED).join(", ");
    let unnamed = files.watched.len() - LEFTOVERS_NAMED;
    if unnamed > 0 { names += ` and ${unnamed} more`; }
    say(`Left over from an older world, and of no use to this one: ${names}.`, "yellow");
}

private fn kilobytes(game) {
    let digits = `${game.hidden.next_serial / 2}${game.rows * game.columns / 2}`.len();
    let bytes = BYTES.fixed + BYTES.sector * game.sectors.rows * game.sectors.columns;
    bytes += (BYTES.star + digits) * game.star_counts.sum();
    bytes += (BYTES.planet + digits) * game.planet_counts.sum();
    bytes / 1_000 + 1
}

private fn is_wanted(given) {
    if given.yes { return true; }
    if given.do_not_ask != () { return given.do_not_ask == "1"; }
    ask(theme().question, custom(read_answer, |_view| ["yes", "no"]).or_else(false))
}

/// As in ImpCre, only the first letter counts.
private fn read_answer(view, answer) {
    switch answer.to_lower().sub_string(0, 1) {
        "y" => true,
        "n" => false,
        _ => reject("Please answer yes or no."),
    }
}
