import { cpSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import pdfjs from 'pdfjs-dist/package.json' with { type: 'json' };
import { defineConfig, type Plugin } from 'vite';
import { alias } from './aliases.config.ts';

const server = `http://127.0.0.1:${process.env.API_PORT}`;

/** What pdfjs fetches only for the PDFs that need it: character maps, standard fonts and image decoders. */
const pdfjsData: Plugin = {
  name: 'pdfjs-data',
  writeBundle() {
    for (const folder of ['cmaps', 'standard_fonts', 'wasm']) {
      cpSync(`node_modules/pdfjs-dist/${folder}`, `dist/client/assets/pdfjs-${pdfjs.version}/${folder}`, {
        recursive: true,
      });
    }
  },
};

export default defineConfig({
  plugins: [react(), pdfjsData],
  resolve: { alias },
  // The server puts a fresh nonce here for each response.
  html: { cspNonce: '__NONCE__' },
  // Nothing is inlined, as the content security policy allows no data: fonts or scripts.
  build: { outDir: 'dist/client', assetsInlineLimit: 0, chunkSizeWarningLimit: 600, reportCompressedSize: false },
  logLevel: 'warn',
  server: {
    host: '127.0.0.1',
    port: Number(process.env.PORT ?? 3000),
    strictPort: true,
    proxy: { '/api/': server, '/auth/': server, '/files/': server },
  },
});
