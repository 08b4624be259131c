import js from "@eslint/js";
import globals from "globals";

const noMarkup = "Build nodes with shell/dom.js, so that a player's text stays text.";

export default [
  { ignores: ["build/", "**/node_modules/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["web-client/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "MemberExpression[property.name=/HTML$/]", message: noMarkup },
      ],
    },
  },
  {
    ignores: ["web-client/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
