import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
    js.configs.recommended,
    ...typescript.config({
        files: ["src/**/*.ts"],
        extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
        },
    }),
];
