import js from "@eslint/js";
import globals from "globals";

const noMarkup = "Build nodes with shell/kit/dom.js, so that a player's text stays text.";

// The type checker keeps the language to ES2022, but knows nothing of the age of the browser's own parts.
const tooNew = [
  "AbortSignal.any",
  "AbortSignal.timeout",
  "URL.canParse",
  "URL.parse",
  "Response.json",
  "checkVisibility",
  "requestIdleCallback",
  "requestSubmit",
  "showPopover",
  "startViewTransition",
];

const importsOnly = (allowed, message) => [
  "error",
  { patterns: [{ regex: `^(?!${allowed})`, message }] },
];

export default [
  { ignores: ["build/", "web-client/protocol/", "**/node_modules/"] },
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
      "max-lines-per-function": ["error", 80],
      "no-restricted-syntax": [
        "error",
        { selector: "MemberExpression[property.name=/HTML$/]", message: noMarkup },
      ],
      "no-restricted-properties": [
        "error",
        ...tooNew.map((name) => {
          const [property, object] = name.split(".").reverse();
          return { object, property, message: "The oldest browsers in the README lack it." };
        }),
      ],
    },
  },
  {
    files: ["web-client/shell/**"],
    rules: { "no-restricted-imports": importsOnly("^\\./", "The shell knows no game.") },
  },
  {
    files: ["web-client/games/**", "web-client/pike-and-shot/**"],
    rules: {
      "no-restricted-imports": importsOnly(
        "^(\\./|(\\.\\./)+(shell|pike-and-shot)/)",
        "One game's board knows no other.",
      ),
    },
  },
  {
    files: ["web-client/editor/**"],
    rules: {
      "no-restricted-imports": importsOnly(
        "^(\\./|\\.\\./(shell|games/campaign)/)",
        "The editor knows only the campaign's board.",
      ),
    },
  },
  {
    files: ["tests/browser/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.property.name='tap'][arguments.length=0]",
          message: "Use Visitor.tap, or a fast machine will make a double tap of it.",
        },
      ],
    },
  },
  {
    ignores: ["web-client/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
