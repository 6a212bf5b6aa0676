// The page's language: its messages, from the catalogue that the coach shares, and its way of writing numbers.

import { Failure } from "../failure.js";
import { read, write } from "../store/storage.js";

/** @import { Language } from "../types.d.ts" */

/** @type {Record<Language, string>} */
export const LANGUAGES = { en: "English", fr: "Français", es: "Español", pt: "Português" };
const KEY = "hotter.language";

/** @type {Language} */
export let spoken = "en";
/** @type {Record<string, string>} */
let messages = {};

/** @type {(code: string | null) => code is Language} */
export const isLanguage = (code) => code !== null && Object.hasOwn(LANGUAGES, code);

/** The player's last choice, or else the browser's. */
export const preferredLanguage = () => [read(KEY), ...navigator.languages.map((tag) => tag.split("-")[0])].find(isLanguage) ?? "en";

/** @type {(language: Language) => Promise<void>} */
export async function speak(language) {
  try {
    messages = await (await fetch(new URL(`../messages/${language}.json`, import.meta.url))).json();
  } catch {
    throw new Failure("unreachable");
  }
  spoken = document.documentElement.lang = language;
}

/** @type {(language: Language) => Promise<void>} */
export async function chooseLanguage(language) {
  await speak(language);
  write(KEY, language);
}

/**
 * The message with this key. A `count` among the values chooses between its `.one` and `.other` forms.
 * @type {(key: string, values?: Record<string, string | number>) => string}
 */
export function t(key, values = {}) {
  const isOne = typeof values.count === "number" && new Intl.PluralRules(spoken).select(values.count) === "one";
  const message = messages[key] ?? messages[`${key}.${isOne ? "one" : "other"}`];
  const written = (/** @type {string | number} */ value) => (typeof value === "number" ? number(value) : value);
  return message.replace(/\{(\w+)\}/g, (_, name) => written(values[name]));
}

/** @type {(key: string) => boolean} */
export const hasMessage = (key) => Object.hasOwn(messages, key);

/** @type {(value: number, digits?: number) => string} */
export const number = (value, digits = 0) => value.toLocaleString(spoken, { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** @type {(share: number, digits?: number) => string} */
export const percent = (share, digits = 0) => t("percent", { number: number(100 * share, digits) });

/** A probability, written just as the coach writes it in hints. @type {(probability: number) => string} */
export function chance(probability) {
  if (probability < 0.0005) return `<${percent(0.001, 1)}`;
  if (probability >= 0.995) return `>${percent(0.99)}`;
  return percent(probability, probability < 0.0995 ? 1 : 0);
}

/** @type {(bytes: number) => string} */
export const megabytes = (bytes) => t("megabytes", { number: number(bytes / 1e6, bytes < 1e7 ? 1 : 0) });

/** @type {(time: number) => string} */
export const date = (time) => new Date(time).toLocaleDateString(spoken, { dateStyle: "medium" });
