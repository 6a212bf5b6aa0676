import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Text stays text." }))],
    },
  },
  { files: ["benchmarks/**", "examples/**", "page-tests/**"], languageOptions: { globals: globals.node } },
];
