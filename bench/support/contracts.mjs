import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The contracts in the folder that the command names. Without any, it says so and ends the run. */
export function namedContracts(kinds = /\.(pdf|docx|html?|md|txt)$/i) {
  const [, script, folder] = process.argv;
  const names = (folder ? readdirSync(folder) : []).filter((name) => kinds.test(name));
  if (names.length > 0) return names.map((name) => join(folder, name));
  console.error(`Name a folder that holds contracts: node ${script} FOLDER`);
  return process.exit(2);
}
