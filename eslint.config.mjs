import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "fuzz", "out", "target"] },
  js.configs.recommended,
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ["extension/**/*.ts"] })),
  {
    files: ["extension/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  { files: ["server/engine/templates/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["tests/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["grammars/**/grammar.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: Object.fromEntries(["grammar", "seq", "choice", "repeat", "repeat1", "optional", "prec"].map((name) => [name, "readonly"])),
    },
  },
];
