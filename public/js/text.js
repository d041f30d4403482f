// The app's text, from locales/.

const PARTS = ["shell", "minesweeper", "sudoku", "wordle"];

/** @type {Record<string, string>} */
let strings = {};
let wanted = "";

/**
 * @param {string} path A file of this release.
 * @returns {Promise<string>}
 */
export async function fetchText(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/**
 * @param {string} language
 * @returns {Promise<void>}
 */
export async function loadLanguage(language) {
  wanted = language;
  const parts = await Promise.all(PARTS.map((part) => fetchText(`locales/${language}/${part}.json`)));
  if (wanted !== language) return;
  strings = Object.assign({}, ...parts.map((part) => JSON.parse(part)));
  document.documentElement.lang = language;
}

/**
 * `{0}` stands for the first value, and `{0|mine|mines}` for the word that agrees with it.
 * @param {string} key
 * @param {string[]} values
 * @returns {string}
 */
export function translate(key, values) {
  if (!Object.hasOwn(strings, key)) {
    console.error(`No text for ${key}`);
    return key;
  }
  return strings[key].replace(/\{(\d)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, index, one, other) =>
    one === undefined ? values[index] : values[index] === "1" ? one : other,
  );
}

/** The app's language, in the player's own region where the browser names one. @returns {string} */
function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => /^\w\w-\w+$/.test(tag) && tag.startsWith(lang)) ?? lang;
}

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = {
  short: { day: "numeric", month: "short" },
  long: { day: "numeric", month: "long" },
  full: { day: "numeric", month: "short", year: "numeric" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "narrow" },
};

/** @type {Record<string, Intl.DateTimeFormat>} */
const dateFormats = {};

/**
 * @param {string} date As 2026-03-30.
 * @param {string} style
 * @returns {string}
 */
export function formatDate(date, style) {
  const tag = locale();
  dateFormats[tag + style] ??= new Intl.DateTimeFormat(tag, { ...DATE_STYLES[style], timeZone: "UTC" });
  return dateFormats[tag + style].format(new Date(date));
}

/**
 * @param {number} number
 * @param {number} decimals
 * @returns {string}
 */
export function formatNumber(number, decimals) {
  const fixed = number.toFixed(decimals);
  return document.documentElement.lang === "es" ? fixed.replace(".", ",") : fixed;
}

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} type
 * @returns {string}
 */
export function formatList(items, type) {
  return new Intl.ListFormat(locale(), { type }).format(items);
}
