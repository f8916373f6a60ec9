import typescript from "typescript-eslint";

export default typescript.config(typescript.configs.strict, {
  rules: { "@typescript-eslint/explicit-function-return-type": "error" },
});
