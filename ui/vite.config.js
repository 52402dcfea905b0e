import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  server: { port: 1420, strictPort: true },
  build: {
    // The content security policy allows no data: URLs for fonts.
    assetsInlineLimit: 0,
    // The bundle is read from the program itself, not over a network.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
  clearScreen: false,
  logLevel: 'warn',
});
