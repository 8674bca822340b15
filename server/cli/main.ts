import { program, type Command } from 'commander';
import { description, version } from '../../package.json';
import type { AccountOptions } from './create-account';
import { explainFailure } from './explain-failure';
import type { ImportOptions } from './import-options';
import { SERVER_HELP, WORKER_HELP } from './settings-help';

// Each command loads its own code, so that `analyse` never waits for the server's.
program.name('proviso').description(description).version(version);

program
  .command('serve')
  .description('serve the app and its APIs; settings come from the environment')
  .option('--no-jobs', 'leave analyses and notices to `proviso worker`')
  .addHelpText('after', SERVER_HELP)
  .action(async (options: { jobs: boolean }) => (await import('./serve')).serve(options));

program
  .command('worker')
  .description('run analyses and send notices for the servers on a PostgreSQL database')
  .addHelpText('after', WORKER_HELP)
  .action(async () => (await import('./worker')).work());

program
  .command('create-account')
  .description('make an account and its owner; the password comes from PROVISO_PASSWORD or a prompt')
  .requiredOption('--name <name>', 'the company’s name')
  .requiredOption('--email <email>', 'the owner’s email address')
  .option('--first-name <name>', 'the owner’s first name; unless given, their address up to the @')
  .option('--last-name <name>', 'the owner’s last name')
  .action(async (options: AccountOptions) => (await import('./create-account')).createAccountCommand(options));

program
  .command('recover-owner')
  .description('let a locked-out owner back in; the new password comes from PROVISO_PASSWORD or a prompt')
  .requiredOption('--email <email>', 'the owner’s email address')
  .action(async (options: { email: string }) => (await import('./recover-owner')).recoverOwnerCommand(options));

program
  .command('backup')
  .description('write the database and the files to one archive, also while the server runs')
  .argument('<file>', 'the archive to make, such as proviso.zip')
  .option('--overwrite', 'replace the file if it exists, once the new one is whole')
  .action(async (file: string, options: { overwrite?: boolean }) =>
    (await import('./backup')).backupCommand(file, options),
  );

program
  .command('restore')
  .description('restore a backup into either database; stop the server first')
  .argument('<file>', 'an archive that “proviso backup” made')
  .option('--replace', 'replace the accounts that are there, after backing them up')
  .option('--dry-run', 'check the archive and say what it holds, with no database')
  .action(async (file: string, options: { replace?: boolean; dryRun?: boolean }) =>
    (await import('./restore')).restoreCommand(file, options),
  );

program
  .command('analyse')
  .description('check contracts against Article 28, with no server and no database')
  .argument('<file...>', 'PDF, DOCX, HTML, Markdown or text')
  .option('--json', 'print one line of JSON for each file')
  .action(async (files: string[], options: { json?: boolean }) =>
    (await import('./analyse')).analyseFiles(files, options),
  );

const imports = program.command('import').description('import a spreadsheet: XLSX, ODS or CSV');

const importCommand = (name: string, summary: string): Command =>
  imports
    .command(name)
    .description(`${summary}; importing again updates them`)
    .argument('<file>', 'XLSX, ODS or CSV')
    .option('--dry-run', 'show what the file holds, with no account and no database')
    .option('--json', 'print the rows and warnings as JSON')
    .option('--account <account>', 'its name, or a user’s email address; needed where there are several')
    .option('--sheet <sheet>', 'its name, or its place from 1')
    .option('--header-row <row>', 'the row that holds the headings, or 0 for none')
    .option('--date-order <order>', 'day-first or month-first')
    .option('--skip-errors', 'import the other rows when some have errors');

importCommand('ropa', 'import records of processing')
  .option('--columns <pairs>', 'what columns become, such as B=activity_name,Budget=skip')
  .option('--role <role>', 'controller or processor: our role, unless a column gives it')
  .option('--keep-examples', 'import the activities that are marked as examples too')
  .action(async (file: string, options: ImportOptions) =>
    (await import('./import-ropa')).importRopaCommand(file, options),
  );

importCommand('entities', 'import entities and their contacts')
  .option('--columns <pairs>', 'what columns become, such as B=entity_name,Owner=skip')
  .option('--role-words <pairs>', 'what the role column’s words mean, such as processor=vendor')
  .option('--like-rows <pairs>', 'rows that are the entity of a longer name, such as 5=same')
  .option('--role <role>', 'for entities without one: vendor, sub-processor, customer, both, independent or none')
  .action(async (file: string, options: ImportOptions) =>
    (await import('./import-entities')).importEntitiesCommand(file, options),
  );

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  const sentence = explainFailure(error);
  if (sentence === undefined) throw error;
  program.error(sentence);
}
