import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['target', 'gen', 'src-tauri', 'ui/**/dist', 'ui/src/wire']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    // Window tests and benchmarks also hold functions that run in the page.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error' },
  },
  { files: ['ui/extension/**'], languageOptions: { globals: { chrome: 'readonly' } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['ui/{src,extension}/**/*.{ts,svelte}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-imports': [
        'error',
        {
          name: '@lucide/svelte',
          message: "Import '@lucide/svelte/icons/NAME': the index compiles every icon.",
        },
      ],
    },
  },
);
