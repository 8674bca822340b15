#!/usr/bin/env node
import { program } from 'commander';
import { StartError } from '#server/platform/errors';
import { description, version } from '../../package.json';

// Each command loads its own code, so that `analyse` never waits for the server's.
program.name('proviso').description(description).version(version);

program
  .command('serve')
  .description('serve the app and its APIs; settings come from the environment')
  .action(async () => (await import('./serve')).serve());

program
  .command('create-account')
  .description('make an account and its owner; the password comes from PROVISO_PASSWORD or a prompt')
  .requiredOption('--name <name>', 'the company’s name')
  .requiredOption('--email <email>', 'the owner’s email address')
  .action(async (options: { name: string; email: string }) =>
    (await import('./create-account')).createAccountCommand(options),
  );

program
  .command('analyse')
  .description('check contracts against Article 28, with no server and no database')
  .argument('<file...>', 'PDF, DOCX, HTML, Markdown or text')
  .option('--json', 'print one line of JSON for each file')
  .action(async (files: string[], options: { json?: boolean }) =>
    (await import('./analyse')).analyseFiles(files, options),
  );

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  program.error(error.message);
}
