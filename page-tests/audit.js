// What every screen must meet: axe's rules, and room for a thumb and for large text.

import assert from "node:assert/strict";
import axe from "axe-core";

/** Runs in the page. */
function misfits() {
  const [LEAST_TARGET, LEAST_TEXT] = [44, 12];
  const faults = [];
  const isSeen = (element) => element.checkVisibility() && element.getBoundingClientRect().width > 1;
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  for (const control of [...document.querySelectorAll("a, button, summary, select, textarea, .checkbox")].filter(isSeen)) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.round(Math.min(width, height)) < LEAST_TARGET) faults.push(`small target: ${control.ariaLabel ?? control.textContent}`);
    if (control instanceof HTMLButtonElement && control.scrollWidth > control.offsetWidth) faults.push(`spills over: ${control.textContent}`);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const parent = node.parentElement;
    if (!isSeen(parent) || !node.nodeValue.trim()) continue;
    const scale = parent instanceof SVGGraphicsElement ? parent.getScreenCTM().a : 1;
    if (Math.round(scale * parseFloat(getComputedStyle(parent).fontSize)) < LEAST_TEXT) faults.push(`small text: ${node.nodeValue}`);
    for (const { 0: word, index } of node.nodeValue.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1) faults.push(`broken word: ${word}, in ${node.nodeValue}`);
    }
  }
  return faults;
}

/** Checks the screen as it stands, with all that is folded opened, in both themes and at each size. @param {import("playwright-core").Page} page */
export async function audit(page) {
  await page.locator("details").evaluateAll((all) => all.forEach((details) => details.setAttribute("open", "")));
  await page.evaluate(axe.source);
  /** @type {{ width: number, text: string, colorScheme?: "light" | "dark" }[]} */
  const sizes = [
    { width: 1200, text: "100%", colorScheme: "dark" },
    { width: 320, text: "200%" },
    { width: 320, text: "100%", colorScheme: "light" },
  ];
  for (const { width, text, colorScheme } of sizes) {
    await page.setViewportSize({ width, height: 640 });
    await page.evaluate((text) => {
      document.documentElement.style.fontSize = text;
      dispatchEvent(new Event("resize"));
    }, text);
    assert.deepEqual(await page.evaluate(misfits), [], `at ${width} px with text at ${text}`);
    if (!colorScheme) continue;
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], `in ${colorScheme}`);
  }
}
