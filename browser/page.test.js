// The page in a real Chromium, from the PATH or $CHROMIUM. $SCREENSHOTS names a folder for pictures.

import assert from "node:assert/strict";
import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";

import { chromium } from "playwright-core";

let server, browser, address;

before(async () => {
  server = spawn("target/debug/sprague", ["serve", "--port", "0"]);
  [address] = `${await once(server.stdout, "data")}`.match(/http\S+/);
  const executablePath = process.env.CHROMIUM ?? `${execSync("command -v chromium")}`.trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
});

after(async () => {
  server.kill();
  await browser.close();
});

function withPage(name, options, steps) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1200, height: 820 }, ...options });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(15000);
    await page.goto(address);
    const shows = (id, text) => page.locator(`#${id}`).filter({ hasText: text }).waitFor();
    const shoot = (file) => process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${file}.png`, fullPage: true });
    await shows("value", /^\*2$/);
    await steps(page, shows, shoot);
    assert.deepEqual(errors, []);
    await page.close();
  });
}

async function drag(page, from, to) {
  const box = await page.locator("#picture").boundingBox();
  const move = ([x, y]) => page.mouse.move(box.x + (x * box.width) / 640, box.y + (y * box.height) / 400);
  await move(from);
  await page.mouse.down();
  await move(to);
  await page.mouse.up();
}

withPage("a picture is drawn, solved, linked and played to its end", {}, async (page, shows, shoot) => {
  await shoot("start");
  await page.click("#clear");
  for (const [pen, from, to] of [["blue", [300, 360], [300, 280]], ["red", [300, 280], [340, 200]], ["blue", [340, 200], [300, 120]]]) {
    await page.click(`[data-pen=${pen}]`);
    await drag(page, from, to);
  }
  await shows("value", /^3\/4$/);
  await drag(page, [100, 100], [150, 150]);
  await shows("error", "no path to the ground");
  assert.equal(await page.locator("[data-edge]").count(), 4);
  await page.click("#undo");
  await page.locator("#error").waitFor({ state: "hidden" });
  await page.reload();
  await shows("value", /^3\/4$/);

  await page.click("#play");
  await page.click('#scene .legal[data-move="2-3:blue"]');
  await page.locator(".falling").waitFor({ state: "attached" });
  await shows("status", "The computer played 1-2:red");
  await page.locator("#legal button").waitFor();
  await shoot("play");
  await page.click("#legal button");
  await shows("status", "You win!");
});

withPage("the keyboard draws, and the drawing downloads", {}, async (page, shows) => {
  await page.click("#clear");
  await page.focus("#picture");
  for (const key of ["r", "Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await shows("value", /^-1$/);
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#save-svg")]);
  assert.match(await readFile(await saved.path(), "utf8"), /data-move="g1-1:red"/);
});

withPage("coins are placed by touch and dragged, on a phone", { viewport: { width: 380, height: 740 }, hasTouch: true }, async (page, shows, shoot) => {
  await page.tap("[data-mode=strip]");
  await page.tap('[data-cell="1"]');
  await shows("value", /^\*3$/);
  await page.dragAndDrop('[data-cell="7"]', '[data-cell="9"]');
  await shows("value", /^\*5$/);
  await shoot("phone");
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= 380"));
});

withPage("names stay text, and a slow answer never replaces a newer one", {}, async (page, shows, shoot) => {
  await page.fill("#text", 'hackenbush 0-"<img src=x>"');
  await shows("winning", "<img src=x>");
  assert.equal(await page.locator("img").count(), 0);
  await page.fill("#text", "officers 100000000000");
  await page.selectOption("#gallery", { label: "A sum of three games" });
  await shows("value", /^\*7$/);
  await page.waitForTimeout(2500);
  assert.equal(await page.textContent("#error"), "");
  await shoot("sum");
});

withPage("a link of version 1 opens", {}, async (page, shows) => {
  const link = '{"version":1,"mode":"picture","edges":[[[90,360],[90,300],"red"]],"coins":[2],"text":"nim 6","misere":false}';
  await page.goto(`${address}#${encodeURIComponent(link)}`);
  await shows("value", /^-1$/);
  await page.click("[data-mode=text]");
  await shows("value", /^\*6$/);
});

/** Clicks the middle of a move's mark, as a person would, whatever lies on top of it. */
async function clickMove(page, move) {
  const mark = page.locator(`#scene .legal[data-move="${move}"]`);
  await mark.waitFor({ state: "attached" });
  const { x, y, width, height } = await mark.evaluate((shape) => shape.getBoundingClientRect().toJSON());
  await page.mouse.click(x + width / 2, y + height / 2);
}

withPage("each board and graph game is offered, drawn and played by a click", {}, async (page, shows, shoot) => {
  await page.selectOption("#opponent", "friend");
  for (const [game, move, after] of [
    ["domineering", "b1-b2", "domineering .#.|.#.|..#"],
    ["cram", "a3-b3", "cram ...|...|###"],
    ["clobber", "b2-a2", "clobber XO.|X.O"],
    ["toads-and-frogs", "b1-c1", "toads-and-frogs T.T.FF"],
    ["col", "c:blue", "col lone=d left=a right=b,d a-b"],
    ["snort", "c:blue", "snort lone=d left=a,b,d a-b"],
    ["node-kayles", "b", "node-kayles d-e"],
    ["childish-hackenbush", "0-1:blue", "childish-hackenbush 1-2:red 2-0:blue 2-3:red"],
  ]) {
    await page.selectOption("#gallery", { label: game });
    await page.click("#play");
    await clickMove(page, move);
    await shows("status", `played ${move}.`);
    assert.equal(await page.inputValue("#text"), after);
    await shoot(game);
  }
});

withPage("a sum with a board is linked, saved and played against the computer", {}, async (page, shows, shoot) => {
  const sum = "domineering #.|#. + subtraction left=1 right=2 3";
  await page.fill("#text", sum);
  await shows("value", /^\d/);
  const value = await page.textContent("#value");
  await page.reload();
  await shows("value", value);
  assert.equal(await page.inputValue("#text"), sum);

  const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#save-text")]);
  const report = execFileSync("target/debug/sprague", ["solve", "--json", await saved.path()]);
  assert.equal(JSON.parse(report).position, sum);

  await page.click("#play");
  await clickMove(page, "3-2@1");
  await shows("status", "The computer played 2-0@1");
  await shoot("board-sum");
  await clickMove(page, "b1-b2@0");
  await shows("status", "You win!");
});

withPage("a ragged board is refused with its place", {}, async (page, shows) => {
  await page.fill("#text", "clobber\nXO.\nOX");
  await shows("error", "row 2 has 2 cells");
});
