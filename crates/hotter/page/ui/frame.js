// What surrounds every screen: the header, and messages to the player. All drawing starts at `draw`.

import { Failure } from "../failure.js";
import { isForgetful, read, write } from "../store/storage.js";
import { cancelDownload, watchDownloads } from "../transport.js";
import { h, render } from "./dom.js";
import { button, chooser, iconButton, note, row } from "./parts.js";
import { LANGUAGES, chooseLanguage, hasMessage, megabytes, percent, spoken, t } from "./words.js";

/** @import { Child, View } from "./dom.js" */
/** @import { Download, Screen } from "../types.d.ts" */
/** @typedef {{ label: string, act: () => unknown }} Remedy */
/** @typedef {{ text: string, remedies: Remedy[], isProblem: boolean }} Message */

const THEME_KEY = "hotter.theme";
const NOTICE_MILLISECONDS = 8000;
const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @type {Screen | null} */
let screen = null;
/** Counts the screens shown, so that each starts with fresh elements. */
let visit = 0;
/** @type {Message | null} */
let message = null;
/** @type {Download | null} */
let download = null;
let announcement = "";

export function draw() {
  if (!screen) return;
  document.title = [screen.title(), "hotter"].filter(Boolean).join(" · ");
  document.documentElement.dataset.theme = read(THEME_KEY) ?? "";
  const main = h("main", { key: visit, tabindex: -1, "aria-busy": String(screen.isBusy()) }, screen.view());
  render(root, messages(), header(), main);
}

/** @type {(next: Screen) => void} */
export function show(next) {
  screen?.close?.();
  [screen, message, announcement] = [next, null, ""];
  visit++;
  draw();
  scrollTo(0, 0);
  if (visit > 1) root.querySelector("main")?.focus({ preventScroll: true });
}

/** Says something to screen readers alone. @type {(text: string) => void} */
export function announce(text) {
  announcement = text;
  draw();
}

/** @type {(next: Message | null) => void} */
function tell(next) {
  message = next;
  draw();
}

/** Clears what was said of the last move. */
export function dismiss() {
  announcement = "";
  tell(null);
}

/** A message that goes by itself, unless it offers something. @type {(text: string, ...remedies: Remedy[]) => void} */
export function notify(text, ...remedies) {
  const notice = { text, remedies, isProblem: false };
  tell(notice);
  if (remedies.length === 0) setTimeout(() => message === notice && dismiss(), NOTICE_MILLISECONDS);
}

/**
 * Shows why a request failed, and what can be done. `retry` sends it again, with any changes that it is given.
 * @type {(failure: unknown, retry: (changes?: { model: string }) => unknown) => void}
 */
export function report(failure, retry) {
  if (!(failure instanceof Failure)) throw failure;
  const again = { label: t("retry"), act: () => retry() };
  const withoutModel = { label: t("problem.play_without"), act: () => retry({ model: "builtin" }) };
  const reinstall = { label: t("problem.reinstall"), act: () => (location.hash = "#/models") };
  const update = { label: t("problem.reload"), act: reload };
  const remedies = { input: [], refused: [], usage: [], model: [withoutModel, reinstall], outdated: [update] }[failure.kind] ?? [again];
  tell({ text: failure.message || t(`problem.${failure.kind}`), remedies, isProblem: true });
}

/** A paste that is not yet a game comes along in the address. */
function reload() {
  const field = document.getElementById("paste");
  if (field instanceof HTMLTextAreaElement && field.value) history.replaceState(null, "", `#text=${encodeURIComponent(field.value)}`);
  location.reload();
}

/** Browsers give no clipboard to a page on another machine, so then the player copies by hand. @type {(text: string, done: string) => Promise<void>} */
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    prompt(t("copy.by_hand"), text);
  }
}

/** @type {(download: Download, label: string, cancel: () => unknown) => View} */
export function downloadBar({ done, total, unit }, label, cancel) {
  const share = total > 0 && (unit === "words" ? percent(done / total) : t("download.share", { share: percent(done / total), size: megabytes(total) }));
  const bar = h("progress", { key: String(total > 0), "aria-label": label, ...(total > 0 && { max: total, value: done }) });
  return h("div", { class: "download" }, h("div", {}, h("p", {}, label, " ", share), bar), button(t("cancel"), cancel));
}

function header() {
  const switchTheme = () => {
    const theme = read(THEME_KEY);
    const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    write(THEME_KEY, isDark ? "light" : "dark");
    draw();
  };
  return h(
    "header",
    {},
    h("a", { class: "brand", href: "#/" }, h("img", { src: "icon.svg", alt: "" }), "hotter"),
    row(chooser("speak", t("frame.language"), LANGUAGES, spoken, switchLanguage), iconButton("theme", t("frame.theme"), switchTheme)),
    isForgetful() && note(t("frame.forgetful")),
  );
}

/** @type {(language: import("../types.d.ts").Language) => Promise<void>} */
async function switchLanguage(language) {
  try {
    await chooseLanguage(language);
    dismiss();
    screen?.refresh();
  } catch (failure) {
    report(failure, () => switchLanguage(language));
  }
}

function messages() {
  const fetching = (/** @type {Download} */ { name }) => (hasMessage(`download.${name}`) ? t(`download.${name}`) : t("download.model", { name }));
  return h(
    "aside",
    { class: "messages", "aria-label": t("frame.messages") },
    h("div", { id: "problem", role: "alert" }, message?.isProblem && toast(message)),
    h("div", { id: "notice", role: "status" }, message?.isProblem === false && toast(message)),
    download && h("div", { class: "toast" }, downloadBar(download, fetching(download), cancelDownload)),
    h("p", { id: "announcer", class: "unseen", role: "status" }, announcement),
  );
}

/** @type {(message: Message) => Child} */
function toast({ text, remedies }) {
  const offer = (/** @type {Remedy} */ { label, act }) =>
    button(label, () => {
      dismiss();
      act();
    });
  return h("div", { class: "toast" }, row(h("p", {}, text), ...remedies.map(offer)), iconButton("close", t("dismiss"), dismiss));
}

watchDownloads((next) => {
  download = next;
  draw();
});
addEventListener("resize", draw);
addEventListener("storage", () => screen?.refresh());
