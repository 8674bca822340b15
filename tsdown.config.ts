import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { cli: 'server/cli/main.ts', worker: 'server/workers/worker.ts', typesetter: 'server/workers/typesetter.ts' },
  outDir: 'dist/server',
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
});
