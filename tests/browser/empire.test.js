import { after, before, test } from "node:test";
import { PHONE, Site } from "./site.js";

let site;

before(async () => (site = await Site.open()));
after(() => site.close());

test("an army is sent by a click, and a city is retooled", async () => {
  const player = await site.start("empire", { "option.tutorial": "yes" });
  await player.press("Play on");
  await player.see("Army 1 at 0406");
  await player.clickSquare(5, 6);
  await player.see("send 1 0506", "#log .command");
  await player.press("Attack");
  await player.clickSquare(4, 6);
  await player.see("City 0406");
  await player.press(/^Transport/);
  await player.see("building its next transport", "#log");
});

test("two browsers take turns by the terminal's keys", async () => {
  const host = await site.start("empire", { "option.size": "small", seat2: "human" });
  const friend = await site.invite(host, "bob");
  await host.see("Your turn", ".turn");
  await host.open("Map");
  await host.page.keyboard.press("z");
  await host.see("zoom", "#log .command");
  await host.type("end");
  await friend.see("Your turn", ".turn");
  await friend.type("end");
  await host.status("Round", 1);
});

test("the movie plays on the map, and can be paused and rewound", async () => {
  const player = await site.start("empire", { "option.size": "small" });
  await player.type("end 40");
  await player.type("resign yes");
  await player.open("Movie");
  const follow = (name) => player.page.locator("#page").getByRole("link", { name, exact: true }).click();
  await follow("Play");
  await follow("Pause");
  await player.see("Play", "#page a.primary");
  await follow("First");
  await player.see("Round 0", "#page h2");
});

test("every page fits a phone", async () => {
  const player = await site.start("empire", { "option.size": "small" }, PHONE);
  await player.type("end 8");
  await player.tour();
});
