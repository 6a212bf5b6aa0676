// The screen that installs and removes models.

import { cancelDownload, installModel, listModels, removeModel } from "./transport.js";
import { h } from "./ui/dom.js";
import { dismiss, downloadBar, draw, report } from "./ui/frame.js";
import { actions, button, card, folded, note, once, soft, stack } from "./ui/parts.js";
import { hasMessage, megabytes, t } from "./ui/words.js";

/** @import { Child, View } from "./ui/dom.js" */
/** @import { Models, Screen } from "./types.d.ts" */

const POLL_MILLISECONDS = 400;

/** @type {() => Screen} */
export function modelsScreen() {
  /** @type {Models | null} */
  let models = null;
  let [isClosed, timer] = [false, 0];

  /** @type {(action?: () => Promise<unknown>) => Promise<void>} */
  async function refresh(action) {
    try {
      if (action) dismiss();
      await action?.();
      models = await listModels();
    } catch (failure) {
      return isClosed ? undefined : report(failure, () => refresh(action));
    }
    clearTimeout(timer);
    if (models.installation?.running && !isClosed) timer = setTimeout(refresh, POLL_MILLISECONDS);
    draw();
  }

  /** @type {(name: string, models: Models) => Child[]} */
  function state(name, { installed, damaged, offers, installation }) {
    const own = installation?.name === name ? installation : null;
    if (own?.running) return [downloadBar(own, t(own.unit === "words" ? "models.preparing" : "download.model", { name }), () => refresh(cancelDownload))];
    const offer = offers.find((offer) => offer.name === name);
    const isDamaged = damaged.includes(name);
    const isSound = installed.includes(name) && !isDamaged;
    const label = offer && t(isDamaged ? "models.reinstall" : "models.install", { size: megabytes(1e6 * offer.megabytes) });
    const remove = () => confirm(t("models.confirm", { name })) && refresh(() => removeModel(name));
    return [
      isSound && h("p", {}, h("strong", {}, t("models.installed"))),
      isDamaged && note(t("models.damaged")),
      own?.error && h("div", { role: "alert" }, note(t(`failed.${own.error_kind ?? "network"}`)), folded(`why-${name}`, t("models.why"), soft(own.error))),
      actions(
        offer && !isSound && button(label, once(() => refresh(() => installModel(name))), { id: `install-${name}`, off: installation?.running }),
        offer && (isSound || isDamaged) && button(t("models.remove"), once(remove), { id: `remove-${name}` }),
      ),
    ];
  }

  /** @type {(models: Models) => View[]} */
  function cards(models) {
    const names = new Set([...models.offers.map(({ name }) => name), ...models.installed, ...models.damaged]);
    names.delete("builtin");
    return [...names].map((name) => card(`model-${name}`, name, hasMessage(`model.${name}`) && h("p", {}, t(`model.${name}`)), ...state(name, models)));
  }

  refresh();
  return {
    title: () => t("models.title"),
    view: () => h("div", { class: "stack narrow" }, stack(h("h1", {}, t("models.title")), h("p", {}, t("models.intro"))), models && stack(...cards(models))),
    isBusy: () => models === null,
    refresh: () => refresh(),
    close: () => (isClosed = true),
  };
}
