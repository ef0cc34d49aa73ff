import eslint from "@eslint/js";
import typescript from "typescript-eslint";

export default [{ ignores: ["build"] }, eslint.configs.recommended, ...typescript.configs.strict];
