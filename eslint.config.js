import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { files: ["public/**"], languageOptions: { globals: globals.browser } },
  { files: ["public/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["src/**"], languageOptions: { globals: globals.node } },
  // These also hold functions that run in the page.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
