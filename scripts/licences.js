// Writes the notices that the crates' licences ask for, from the JSON of cargo-bundle-licenses on standard input.
import { json } from "node:stream/consumers";

/** @typedef {{ package_name: string, package_version: string, repository: string, license: string, licenses: { license: string, text: string }[] }} Crate */

const HEADING = `Deduce is built with these Rust crates, and with Rust's standard library (MIT or Apache-2.0).
Deduce se ha hecho con estas bibliotecas de Rust y con su biblioteca estándar (MIT o Apache-2.0).`;
const NO_FILE = "These crates come without a licence file. Their authors are named in their repositories, and the texts of their licences are on this page.";

const { third_party_libraries: crates } = /** @type {{ third_party_libraries: Crate[] }} */ (await json(process.stdin));
/** The crates that have each text. @type {Map<string, Set<string>>} */
const notices = new Map();
for (const { package_name: name, package_version: version, repository, license, licenses } of crates) {
  const texts = licenses.map(({ text }) => text.trim()).filter((text) => text !== "NOT FOUND");
  for (const text of texts.length ? texts : [NO_FILE]) {
    notices.set(text, (notices.get(text) ?? new Set()).add(`${name} ${version} (${license}) ${repository}`));
  }
}
const sections = [...notices].map(([text, names]) => `${[...names].join("\n")}\n\n${text}`);
console.log([HEADING, ...sections].join(`\n\n${"=".repeat(80)}\n`));
