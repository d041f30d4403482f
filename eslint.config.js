import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "target", "test-results", "playwright-report"] },
  js.configs.recommended,
  { files: ["**/*.ts"], languageOptions: { parser: typescript.parser }, rules: { "no-unused-vars": "off" } },
  { files: ["public/**"], languageOptions: { globals: globals.browser } },
  { files: ["public/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["*.js", "scripts/**"], languageOptions: { globals: globals.node } },
  // These run in Node, and send functions to the browser.
  { files: ["tests/**", "bench/**", "scripts/screenshots.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
