// The screen that lists and installs models.

import { call } from "./api.js";
import { button, card, h, row, soft, stack } from "./dom.js";
import { show } from "./screen.js";

/** @import { Models } from "./types.d.ts" */

const POLL_MILLISECONDS = 400;

/** @type {(left: AbortSignal, request?: object) => Promise<void>} */
export async function openModels(left, request) {
  /** @type {Models | null} */
  const models = await call("models", request);
  if (!models || left.aborted) return;
  const { installed, offers, installation } = models;

  const offerCards = offers.map(({ name, summary, megabytes }) => {
    const own = installation?.name === name ? installation : null;
    const install = () => openModels(left, { install: name });
    const action = own?.running
      ? stack(h("progress", { max: own.total || 1, value: own.done, "aria-label": own.task }), soft(own.task))
      : row(button(`Install (${megabytes} MB)`, install, { id: `install-${name}`, disabled: installation?.running }));
    const state = installed.includes(name) ? h("p", {}, h("strong", {}, "✓ Installed")) : action;
    return card(name, h("p", {}, `${summary}.`), state, own?.error && h("p", { class: "note", role: "alert" }, own.error));
  });
  const intro = "The built-in model needs nothing more. Others are downloaded from Hugging Face when you ask.";
  show(h("div", { class: "stack home" }, stack(h("h1", {}, "Models"), h("p", {}, intro), soft(`You have: ${installed.join(", ")}.`)), stack(...offerCards)));
  if (installation?.running) setTimeout(() => openModels(left), POLL_MILLISECONDS);
}
