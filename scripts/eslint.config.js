import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/app/boot/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["src/app/boot/worker/*.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  {
    // These run in Node.js, and hand functions to a browser.
    files: ["*.js", "scripts/**/*.js", "tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright asks for `{}` as the first parameter of a fixture that needs no others.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
