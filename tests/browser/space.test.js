// Elite, the galaxy builder and Universe.

import { after, before, test } from "node:test";
import { PHONE, Site } from "./site.js";

let site;

before(async () => (site = await Site.open()));
after(() => site.close());

test("Elite: buying, a jump from the chart, and selling, on a phone", async () => {
  const player = await site.start("elite", { theme: "textelite" }, PHONE);
  await player.press("Max");
  await player.see("Bought 16t of Food for 57.6 CR.", "#log");
  await player.open("Local chart");
  await player.page.locator(`[data-link="chart/129"]`).first().press("Enter");
  await player.press("Jump to Zaonce");
  await player.press("Sell 16t");
  await player.see("Sold 16t of Food for 108.8 CR.", "#log");
  await player.tour();
});

test("Galaxy: a star is added on the map", async () => {
  const player = await site.start("galaxy", { theme: "dense" }, PHONE);
  await player.page.goto(`${player.link}#map/33,33`);
  await player.press("Add a star");
  await player.see("to sector 3,3.", "#log");
  await player.tour();
});

test("Universe: settling from the star map, research and a design", async () => {
  const player = await site.start("universe");
  await player.page.goto(`${player.link}#map`);
  await player.page.locator("#page a", { hasText: "Fleet 2: settler" }).click();
  await player.page.locator(".spot", { hasText: "Planet 148" }).press("Enter");
  await player.press("Settle here");
  await player.see("Fleet 2 will settle at 31 89.", "#log");
  await player.page.goto(`${player.link}#techs`);
  await player.press(/^Plasma/);
  await player.see("Researching: fusion, alloys, plasma.", "#log");
  await player.page.goto(`${player.link}#designs/new.reactor.ion_drive.laser.tank`);
  await player.page.fill(`#page input[name="name"]`, "picket");
  await player.press("Design it");
  await player.see("Each picket will take 26 ship points", "#log");
});

test("Universe: two browsers give their orders at the same time", async () => {
  const host = await site.start("universe", { seat2: "human" });
  const friend = await site.invite(host, "bob", PHONE);
  await friend.type("end");
  await friend.status("Turn", 1);
  await host.type("end");
  await friend.status("Turn", 2);
  await host.status("Turn", 2);
  await friend.tour();
});
