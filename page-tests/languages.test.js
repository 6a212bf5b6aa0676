// The page and the coach speak the player's language.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { MONDAY } from "./games.js";
import { play } from "./player.js";

const catalogue = (language) => JSON.parse(readFileSync(`crates/coach/messages/${language}/page.json`, "utf8"));

test("each language has every message, with the same blanks", () => {
  const blanks = (language) => Object.entries(catalogue(language)).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  for (const language of ["fr", "es", "pt"]) assert.deepEqual(blanks(language), blanks("en"));
});

test("the page asks for the messages that the catalogue has, and no others", () => {
  const files = readdirSync("crates/hotter/page", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".js"));
  const code = files.map((name) => readFileSync(`crates/hotter/page/${name}`, "utf8")).join("\n");
  const keys = Object.keys(catalogue("en")).map((key) => key.replace(/\.(one|other)$/, ""));
  const isUsed = (key) => code.includes(`"${key}"`) || code.includes(`t(\`${key.split(".")[0]}.\${`);
  assert.deepEqual(keys.filter((key) => !isUsed(key)), []);
  const asked = [...code.matchAll(/\bt\((?:[^"`()]* \? )?"([\w.]+)"(?: : "([\w.]+)")?/g)].flatMap((match) => match.slice(1));
  assert.deepEqual(asked.filter((key) => key && !keys.includes(key)), []);
});

for (const [locale, language, game] of [["en-US", "en", "semantle"], ["fr-FR", "fr", "cemantix"], ["es-MX", "es", "contexto"], ["pt-BR", "pt", "contexto"]]) {
  play(
    `a browser in ${locale} gets the page, an example and its hints in that language`,
    async (player) => {
      assert.equal(await player.text("#start"), catalogue(language)["home.help"]);
      await player.click(`#example-${game}`);
      await player.click("#hint");
      await player.click("#reveal");
      assert.equal(await player.page.locator("#guess").getAttribute("lang"), language);
      assert.ok(!(await player.has("#notes")));

      const hint = await player.text(".hints");
      const other = language === "en" ? "fr" : "en";
      await player.choose("speak", other);
      await player.page.locator(`html[lang="${other}"]`).waitFor();
      await player.settle();
      assert.notEqual(await player.text(".hints"), hint);
      await player.reload();
      assert.equal(await player.text("#reveal"), catalogue(other)["coach.hide"]);
    },
    { locale },
  );
}

play("the language of a game's words can be chosen, and is kept", async (player) => {
  await player.paste("animal 585\nradio 120", "contexto");
  await player.press("Change");
  await player.choose("language", "pt");
  await player.reload();
  await player.press("Show the answer");
  assert.equal(await player.page.locator("#guess").getAttribute("lang"), "pt");
});

play("a chance is written one way, by the page and in the hints", async (player) => {
  const written = await player.page.evaluate(async () => {
    const { chance } = await import(new URL("ui/words.js", document.querySelector("script").src).href);
    return [0.0004, 0.0005, 0.0994, 0.0996, 0.994, 0.995].map(chance);
  });
  assert.deepEqual(written, ["<0.1%", "0.1%", "9.9%", "10%", "99%", ">99%"]);

  await player.paste(MONDAY);
  for (let rung = 0; rung < 5; rung++) await player.click("#hint");
  await player.press("Show the answer");
  for (const language of ["en", "fr"]) {
    await player.choose("speak", language);
    await player.page.locator(`html[lang="${language}"]`).waitFor();
    await player.settle();
    const [[likeliest], [hint]] = [await player.texts("#candidates .value"), await player.texts(".hints li:last-child")];
    assert.ok(hint.includes(likeliest), `${hint} lacks ${likeliest}`);
  }
});
