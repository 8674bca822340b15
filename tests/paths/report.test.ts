import { expect, test } from 'vitest';
import { diagramOf } from './diagram';
import { documentModel } from './document-model';
import { coverageOf, pathsOf } from './model';
import { notificationModel } from './notification-model';
import { questionnaireModel } from './questionnaire-model';
import { searchModel } from './search-model';
import { sessionModel } from './session-model';

const reports = [sessionModel, questionnaireModel, documentModel, notificationModel, searchModel].map((model) => {
  const paths = pathsOf(model);
  const { states, transitions } = coverageOf(model, paths);
  const share = ({ total, missed }) => `${total - missed.length} of ${total}`;
  const summary = `${paths.length} paths cover ${share(states)} states and ${share(transitions)} transitions.`;
  return { name: model.machine.id, machine: model.machine, paths, states, transitions, summary };
});

if (process.env.npm_lifecycle_event === 'paths') {
  for (const { name, paths, summary } of reports) {
    process.stdout.write(
      [`\nThe ${name} machine\n`, ...paths.map(({ title }, index) => `${index + 1}. ${title}.`), `\n${summary}\n`].join(
        '\n',
      ),
    );
  }
}

test.each(reports)('the paths reach every state and transition of the $name machine', ({ states, transitions }) => {
  expect([...states.missed, ...transitions.missed]).toEqual([]);
});

test('the docs show the machines as they are (`npm run paths` rewrites them)', async () => {
  const sections = reports.map(
    ({ name, machine, summary }) => `## The ${name} machine\n\n${summary}\n\n${diagramOf(machine)}\n`,
  );
  await expect(
    ['# Machines\n\n`npm run paths` writes this page from the code in `machines/`.\n', ...sections].join('\n'),
  ).toMatchFileSnapshot('../../docs/machines.md');
});
