// What every game's page does, tried on one that declares none.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Site } from "./site.js";

const GAME = ["--game", new URL("counter", import.meta.url).pathname];
let site;

before(async () => (site = await Site.open(...GAME)));
after(() => site.close());

test("two browsers and a terminal share a game", async () => {
  const host = await site.start("counter");
  const friend = await site.invite(host, "bob");
  await friend.fill("add", { amount: "3" });
  await host.status("Total", 3);
  site.run(["join", host.link], "register cat long-enough\nadd 4\nchat <b>Hello</b>\n");
  await friend.status("Total", 7);
  await host.see("<cat> <b>Hello</b>", "#toasts");

  const secondTab = await friend.page.context().newPage();
  await secondTab.goto(host.link);
  await secondTab.waitForSelector("#navigation a");
  await friend.open("Account");
  await friend.press("Log out");
  await secondTab.waitForSelector(".entrance");
});

test("a refusal stands beside its form, and a question opens a dialog", async () => {
  const host = await site.start("counter");
  await host.fill("add", { amount: "10" });
  await host.see("That is too many at once.", `form[data-command="add"] .refusal`);
  await host.fill("add", { amount: "2" });
  await host.see("add 2", "#log .command");
  assert.equal(await host.page.locator(".refusal").count(), 0);
  await host.form("zero").getByRole("button").press("Enter");
  await host.see("Really start again?", "dialog[open]");
  await host.page.reload();
  await host.see("Really start again?", "dialog[open]");
  await host.page.keyboard.press("y");
  await host.status("Total", 0);
});

test("a double click, Back, a reload and a killed server lose nothing and repeat nothing", async () => {
  const host = await site.start("counter");
  await host.form("add").getByRole("button").dblclick({ delay: 60 });
  await host.form("shout").locator("input").fill("Half a thought");
  await host.open("Players");
  await host.page.goBack();
  await host.page.reload();
  await host.status("Total", 1);
  assert.equal(await host.form("shout").locator("input").inputValue(), "Half a thought");

  await site.kill();
  await host.form("add").getByRole("button").press("Enter");
  await host.see("Reconnecting", "#trouble");
  await site.serve(...GAME);
  await host.status("Total", 2);
  await host.fill("add", { amount: "5" });
  await host.status("Total", 7);
});

test("the prompt completes, recalls, and hides passwords, by keyboard alone", async () => {
  const host = await site.start("counter");
  const { keyboard } = host.page;
  await keyboard.press("/");
  await keyboard.type("sho");
  await host.see("shout", "#completions");
  await keyboard.press("Tab");
  await host.see("WORDS", "#hint");
  await keyboard.type("<i>Hi</i>\n");
  await host.see("<i>Hi</i>", "#log .said");
  await keyboard.press("ArrowUp");
  assert.equal(await host.page.inputValue("#line"), "shout <i>Hi</i>");
  await host.page.fill("#line", "password hush-hush-now");
  await host.page.waitForSelector("#line.secret");
  await keyboard.press("Enter");
  await host.see("Your password is changed", "#log");
  assert.doesNotMatch(await host.page.evaluate(() => JSON.stringify(sessionStorage) + document.body.innerHTML), /hush/);
});

test("an invitation is a link, and the host can ban whoever used it", async () => {
  const host = await site.start("counter");
  await host.open("Host");
  await host.press("Make an invitation");
  const friend = await site.visit(await host.page.inputValue("#log satrap-link input"));
  await friend.fill("register", { login: "bob", password: "long-enough" });
  await friend.status("Total", 0);
  await host.page.click(`[data-command="world ban bob"]`);
  await host.page.getByRole("button", { name: "yes" }).click();
  await friend.see("You are banned", "#log");
  await friend.page.waitForSelector(".entrance");
});
