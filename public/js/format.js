// Plurals, dates, numbers and lists, by the browser's own CLDR data.

/** The app's language, in the player's own region where the browser names one. @returns {string} */
function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => /^[a-z]{2}-([a-z]{2}|\d{3})$/i.test(tag) && tag.startsWith(lang)) ?? lang;
}

/** @type {Map<string, any>} */
const formatters = new Map();

/**
 * A formatter is slow to make, so each is kept.
 * @template T
 * @param {string} name
 * @param {(locale: string) => T} make
 * @returns {T}
 */
function formatter(name, make) {
  const key = `${document.documentElement.lang} ${name}`;
  if (!formatters.has(key)) formatters.set(key, make(locale()));
  return formatters.get(key);
}

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = {
  short: { day: "numeric", month: "short" },
  long: { day: "numeric", month: "long" },
  full: { day: "numeric", month: "short", year: "numeric" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "narrow" },
};

/**
 * @param {string} date As 2026-03-30.
 * @param {string} style
 * @returns {string}
 */
export function formatDate(date, style) {
  return formatter(style, (tag) => new Intl.DateTimeFormat(tag, { ...DATE_STYLES[style], timeZone: "UTC" })).format(new Date(date));
}

/**
 * @param {number} number
 * @param {number} decimals
 * @returns {string}
 */
export function formatNumber(number, decimals) {
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals, useGrouping: false };
  return formatter(`number ${decimals}`, (tag) => new Intl.NumberFormat(tag, options)).format(number);
}

/**
 * @param {number} number
 * @returns {string}
 */
export function pluralCategory(number) {
  return formatter("plural", (tag) => new Intl.PluralRules(tag)).select(number);
}

/**
 * What goes between the items of a list.
 * @param {string[]} items
 * @param {Intl.ListFormatType} type
 * @returns {string[]}
 */
export function listSeparators(items, type) {
  const parts = formatter(type, (tag) => new Intl.ListFormat(tag, { type })).formatToParts(items);
  return parts.filter((part) => part.type === "literal").map((part) => part.value);
}
