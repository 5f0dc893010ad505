// A server with a home of its own, and real Chromium to visit it with.
//
// SATRAP names the binary, if not the one that `cargo test` builds. CHROMIUM names the browser, if it is not on the PATH.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const TARGET = process.env.CARGO_TARGET_DIR ?? new URL("../../target", import.meta.url).pathname;
export const BINARY = resolve(process.env.SATRAP ?? join(TARGET, "debug/satrap"));
const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
const DESK = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** Only there so that a failure ends. Nothing is timed. */
const PATIENCE_MS = 60_000;

export class Site {
  home = mkdtempSync(join(tmpdir(), "satrap-"));
  environment = { ...process.env, HOME: this.home, XDG_DATA_HOME: join(this.home, "data") };
  /** Whatever a page has thrown, or its content policy has refused. */
  errors = [];
  port = 0;

  static async open(...flags) {
    const site = new Site();
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    site.browser = await chromium.launch({ executablePath, args: FLAGS });
    await site.serve(...flags);
    return site;
  }

  /** After a kill, it comes back on the same port. */
  async serve(...flags) {
    const settings = { cwd: this.home, env: this.environment, stdio: ["ignore", "pipe", "ignore"] };
    this.server = spawn(BINARY, ["serve", ...flags, "--listen", `127.0.0.1:${this.port}`], settings);
    this.urls = [];
    for await (const line of createInterface(this.server.stdout)) {
      this.urls.push(line.split(" ").at(-1));
      if (line.includes("lobby")) break;
    }
    this.port = new URL(this.urls.at(-1)).port;
  }

  async kill() {
    this.server.kill("SIGKILL");
    await once(this.server, "exit");
  }

  /** Runs the binary in the site's home. */
  run(words, input = "") {
    return execFileSync(BINARY, words, { cwd: this.home, env: this.environment, input, encoding: "utf8" });
  }

  async close() {
    await this.browser.close();
    await this.kill();
    rmSync(this.home, { recursive: true });
    assert.deepEqual(this.errors, []);
  }

  /** A browser with no cookies. */
  async visit(url, device = DESK) {
    const page = await (await this.browser.newContext(device)).newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (message) => message.text().includes("Content Security Policy") && this.errors.push(message.text()));
    await page.goto(url);
    return new Player(page);
  }

  /** Starts a game from the lobby, as the owner. `fields` are those of its form. */
  async start(game, fields = {}, device = DESK) {
    const player = await this.visit(this.urls.at(-1), device);
    const { page } = player;
    await page.click(`a[href="/new/${game}"]`);
    await page.click("summary");
    for (const [name, value] of Object.entries({ seed: "1", ...fields })) {
      const field = `[name="${name}"]`;
      if (name === "theme" || name === "mod") await page.check(`${field}[value="${value}"]`);
      else if (await page.locator(`select${field}`).count()) await page.selectOption(field, value);
      else await page.fill(field, value);
    }
    await page.getByRole("button", { name: "Start" }).click();
    await page.waitForSelector("#navigation a");
    return player;
  }

  /** A friend follows the link of a player's game, and registers. */
  async invite(host, name, device = DESK) {
    const friend = await this.visit(host.link, device);
    await friend.fill("register", { login: name, password: "long-enough" });
    await friend.page.waitForSelector("#navigation a");
    return friend;
  }
}

export class Player {
  constructor(page) {
    this.page = page;
  }

  get link() {
    return this.page.url().split("#")[0];
  }

  /** Waits until a region holds some text. */
  see(text, region = "#page") {
    return this.page.locator(region).filter({ hasText: text }).first().waitFor();
  }

  /** Waits until the status bar has a value. */
  status(name, value) {
    return this.see(new RegExp(`^${name}${value}(?![\\d,])`), ".chips > div");
  }

  /** Waits until every order has been answered. */
  settle() {
    return this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  }

  async open(title) {
    await this.page.locator("#navigation a", { hasText: new RegExp(`^${title}\\d*$`) }).click();
    await this.see(title, "#navigation [aria-current]");
  }

  /** By keyboard, since a second click in the same place within moments counts as a double one. */
  async press(name) {
    await this.page.locator("#main").getByRole("button", { name, exact: typeof name === "string" }).first().press("Enter");
    await this.settle();
  }

  form(line) {
    return this.page.locator(`form[data-command="${line}"]`).first();
  }

  async fill(line, fields = {}) {
    for (const [name, value] of Object.entries(fields)) {
      const field = this.form(line).locator(`[name="${name}"]`);
      await ((await field.evaluate(({ localName }) => localName)) === "select" ? field.selectOption(value) : field.fill(value));
    }
    await this.form(line).getByRole("button").press("Enter");
    await this.settle();
  }

  /** Types a command, and waits for its end. */
  async type(line) {
    await this.page.fill("#line", line);
    await this.page.press("#line", "Enter");
    await this.see(line, "#log .fresh .command");
    await this.page.locator("#progress").waitFor({ state: "hidden" });
  }

  /** Clicks a square of the map, given as its row and column. */
  async clickSquare(row, column) {
    const position = await this.page.locator("#page satrap-map").evaluate(({ board, viewport }, [row, column]) => {
      const [x, y] = board.middleOf(board.square(row, column));
      return { x: viewport.width / 2 + (x - viewport.x) * viewport.scale, y: viewport.height / 2 + (y - viewport.y) * viewport.scale };
    }, [row, column]);
    await this.page.locator("#page satrap-map .sheet").click({ position });
  }

  /** Opens every page, and checks that none has a fault or is wider than the screen. */
  async tour() {
    for (const title of await this.page.locator("#navigation a > span").allTextContents()) {
      await this.open(title);
      assert.deepEqual(await this.page.locator("#main .refusal").allTextContents(), [], title);
      const spill = await this.page.evaluate(() => Math.max(...[document.body, main].map((box) => box.scrollWidth - box.clientWidth)));
      assert.ok(spill <= 1, `${title} is ${spill} pixels too wide`);
    }
  }
}
