import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { mergeConfig } from 'vite';
import windowConfig from '../vite.config.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const icons = {
  name: 'icons',
  generateBundle() {
    for (const fileName of ['32x32.png', '128x128.png']) {
      const source = readFileSync(path(`../../src-tauri/icons/${fileName}`));
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
};

export default mergeConfig(windowConfig, {
  plugins: [icons],
  build: {
    modulePreload: false,
    rolldownOptions: {
      input: { popup: path('popup.html'), background: path('background.ts') },
      output: { entryFileNames: '[name].js' },
    },
  },
});
