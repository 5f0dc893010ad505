// The time from a key going down in Empire until its map has been painted anew, with 1,000 pieces on it.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Site } from "./site.js";

const PRESSES = 300;
const CROWD = `
mod(#{ name: "crowd", version: "1.0.0", game: "empire" });
import "rules/board" as board;
import "rules/pieces" as pieces;
command("crowd", "").runs(|game| {
    for square in game.dice.shuffle(game.ground.equals(board::LAND).squares()).extract(0, 1000) {
        pieces::make(game, "army", 0, square);
    }
    game.reveal(0, 0, 1000);
});`;

/** Runs in the page. The frame is on the screen by the time that a task queued while it was drawn has run. */
function keepTimes() {
  let pressed = 0;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  addEventListener("keydown", () => (window.painted = new Promise((resolve) => {
    addEventListener("satrap-painted", () => setTimeout(() => resolve(performance.now() - pressed)), { once: true });
  })), true);
}

const site = await Site.open();
mkdirSync(join(site.home, "crowd"));
writeFileSync(join(site.home, "crowd/mod.rhai"), CROWD);
site.run(["mod", "install", "crowd"]);
await site.kill();
await site.serve();
const player = await site.start("empire", { mod: "crowd", seat2: "idle", "option.orders": "plain" });
await player.type("crowd");
await player.type("move");
await player.page.keyboard.press("Escape");
await player.page.waitForTimeout(1000);
await player.page.evaluate(keepTimes);

const times = [];
for (let press = 0; press < PRESSES; press++) {
  await player.page.keyboard.press("Space");
  times.push(await player.page.evaluate(() => painted));
  await player.page.waitForTimeout(50);
}
times.sort((one, other) => one - other);
const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(0);
console.log(`a key press with 1,000 pieces, until painted: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`);
await site.close();
