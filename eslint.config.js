import js from "@eslint/js";
import globals from "globals";
import { keepToRooms } from "./scripts/client-rooms.js";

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
    plugins: { client: { rules: { rooms: keepToRooms } } },
    rules: {
      "client/rooms": "error",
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
