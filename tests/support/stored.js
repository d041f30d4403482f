// What the app has stored, read apart from the app. Keys are without their prefix.

const DAY_MS = 86_400_000;
const FIRST = Date.parse("2026-01-01");

/** The date of a day's number. */
export const dateOf = (day) => new Date(FIRST + day * DAY_MS).toISOString().slice(0, 10);

/** The number of a date such as "2026-03-30". */
export const dayOf = (date) => (Date.parse(date) - FIRST) / DAY_MS;

/** The texts in localStorage by key, but for the notes, which stay on one device. */
export const everything = (page) =>
  page.evaluate(() => {
    const ours = Object.entries(localStorage).filter(([key]) => /^deduce2:(?!note:)/.test(key));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice("deduce2:".length), text]));
  });

/** The texts in the database whose keys begin with `kind`, by key. */
export const archived = (page, kind = "game:") =>
  page.evaluate(async (kind) => {
    const texts = {};
    for (let page = [""]; page.length > 0 && window.indexedDB; ) {
      page = await window.deduce.useDatabase("scan", "deduce2", [kind, page.at(-2) ?? ""]);
      for (let at = 0; at < page.length; at += 2) texts[page[at]] = page[at + 1];
    }
    return texts;
  }, kind);

/** The record of each game in either store, by key. One on its way to the database is found in this order. */
export async function records(page) {
  const local = Object.entries(await everything(page)).filter(([key]) => key.startsWith("game:"));
  return Object.fromEntries([...Object.entries(await archived(page)), ...local].map(([key, text]) => [key, JSON.parse(text)]));
}

/** A record, with the texts of its moves and what its log says of help. */
export function describe(record) {
  const actions = record.log.flatMap(([, run]) => run.map(([, action]) => action));
  const isHelp = (action) => /^\?(hint|check|aid):/.test(action);
  const hints = new Set(actions.filter((action) => action.startsWith("?hint:"))).size;
  return { ...record, moves: actions.filter((action) => !isHelp(action)), hints, assisted: actions.some(isHelp) };
}

/** The last try among the records that `matches` picks, described. */
export async function lastTry(page, matches) {
  const all = Object.values(await records(page)).filter(matches);
  const tries = all.filter(({ id }) => !all.some(({ attempt }) => attempt.retry === id));
  const last = tries.sort((a, b) => a.played - b.played).at(-1);
  return last && describe(last);
}

/** The described record of a game such as "wordle-en" at a place: "current", a date, or an id. */
export async function recordAt(page, game, place) {
  if (place.includes("-")) return lastTry(page, (record) => record.game === game && record.origin.daily === dayOf(place));
  const id = place === "current" ? JSON.parse((await everything(page))["map:current"] ?? "{}")[game]?.[1] : place;
  return lastTry(page, (record) => record.game === game && record.id.toString(16) === id);
}

/** The moves of each game that has any, by key. */
export async function moves(page) {
  const all = Object.entries(await records(page)).map(([key, record]) => [key, describe(record).moves.join(" ")]);
  return Object.fromEntries(all.filter(([, moves]) => moves));
}

/** The results in a shard, whose format is `Packed` in crates/store/src/shard.rs. */
function resultsIn(text) {
  const bytes = [...Buffer.from(JSON.parse(text), "base64")];
  const byte = () => bytes.shift();
  const number = (low = byte()) => (low < 128 ? low : low - 128 + 128 * number());
  const signed = (zigzag = number()) => (zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2);
  const rare = () => {
    const attempt = ["first", "uncounted", "retry"][byte()];
    if (attempt === "retry") number();
    if (byte()) number();
    return { attempt, fate: ["stands", "outdone", "void"][byte()], removals: byte() };
  };
  return Array.from({ length: number() }, () => {
    const { flags, ...result } = { id: number(), finished: number(), day: signed(), level: byte(), flags: byte(), millis: number(), score: number() };
    return {
      ...result,
      origin: ["dealt", "daily", "linked", "typed"][flags & 3],
      verdict: ["won", "lost", "given-up"][(flags >> 2) & 3],
      assisted: Boolean(flags & 16),
      late: Boolean(flags & 32),
      ...(byte() ? rare() : { attempt: "first", fate: "stands", removals: 0 }),
    };
  });
}

/** Every result in localStorage that has not been made void, in the order they finished. */
export async function results(page) {
  const shards = Object.entries(await everything(page)).filter(([key]) => key.startsWith("results:"));
  const all = shards.sort().flatMap(([key, text]) => resultsIn(text).map((result) => ({ game: key.split(":")[1], ...result })));
  return all.filter(({ fate }) => fate !== "void").sort((a, b) => a.finished - b.finished || a.id - b.id);
}

/** Whether the statistics count a result. */
export const isCounted = ({ origin, attempt, fate }) => ["dealt", "daily"].includes(origin) && attempt === "first" && fate === "stands";
