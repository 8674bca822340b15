#!/usr/bin/env node
import { program } from 'commander';
import { analyseFiles } from './analyse';

program.command('analyse').argument('<file...>').option('--json').action(analyseFiles);
await program.parseAsync();
