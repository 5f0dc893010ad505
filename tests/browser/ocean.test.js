import { after, before, test } from "node:test";
import { PHONE, Site } from "./site.js";

let site;

before(async () => (site = await Site.open()));
after(() => site.close());

async function found(player, name) {
  await player.fill("country new", { name, government: "republic" });
  await player.see(`You have founded ${name}`, "#log");
  return player;
}

function start(device) {
  return site.start("ocean", { theme: "evening", "option.rivals": "8", "option.clock": "manual" }, device);
}

test("a country explores and builds, and is told beside the form what it cannot", async () => {
  const player = await found(await start(), "Far Harbour");
  await player.press("Explore");
  await player.see("Your land went from 250", "#log");
  await player.open("Buildings");
  await player.form("build homes").locator("input").fill("21");
  await player.fill("build homes");
  await player.see("Built 21 homes", "#log");
  await player.form("build farms").locator("input").fill("9k");
  await player.fill("build farms");
  await player.see("That takes 9,000 free land", `form[data-command="build farms"] .refusal`);
});

test("mail reaches a friend's phone at once, where every page fits", async () => {
  const host = await found(await start(), "Far Harbour");
  const friend = await found(await site.invite(host, "bob", PHONE), "Near Reef");
  await host.type("mail send 10 <b>Ahoy</b>");
  await friend.see("Mail: 1 new", "#toasts");
  await friend.open("Mail");
  await friend.press("Read");
  await friend.see("<b>Ahoy</b>", "body");
  await friend.tour();
  await host.tour();
});
