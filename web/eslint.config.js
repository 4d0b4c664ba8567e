import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must never be read as markup. Build elements with shell/dom.js.",
}));

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markupSinks],
    },
  },
  {
    files: ["*.js", "tests/**", "benches/**", "one-file/build.js"],
    languageOptions: { globals: globals.node },
  },
];
