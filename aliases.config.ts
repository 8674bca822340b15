import { fileURLToPath } from 'node:url';

/** The `paths` of tsconfig.json, for tests too, which that file leaves out. */
export const alias: Record<string, string> = Object.fromEntries(
  ['contract', 'machines', 'mocks', 'server', 'src'].map((folder) => [
    `#${folder}`,
    fileURLToPath(new URL(folder, import.meta.url)),
  ]),
);
