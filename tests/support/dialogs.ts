import { attachment, button } from './browser';
import { long } from './long-names';
import { asXlsx } from './registers/grid';
import { codeOf } from './two-factor';
import { ageSessions } from './users';

/** A button, menu item or tab to press, by the start of its name, or something else to do. */
type Step = string | ((page, owner) => Promise<unknown>);

const type = (label, text) => (page) => page.getByRole('dialog').getByLabel(label, { exact: true }).fill(text);
const submit = (page) => page.getByRole('dialog').locator('[type=submit]').click();

async function pickEntity(page) {
  await page.getByLabel(/^Where .* goes/).focus();
  await page.getByLabel(/^Where .* goes/).selectOption('Choose an entity…');
}

const selectWords = (page) => page.locator('.tiptap p').first().click({ clickCount: 3 });

function chooseRegister(page) {
  const content = asXlsx({ Register: `Activity | Purpose | Data subjects\n${long('Wages')} | ${long('Pay')} | Staff` });
  return page.locator('input[type=file]').setInputFiles(attachment({ name: 'register.xlsx', content }));
}

async function giveFirstCode(page) {
  const [reply] = await Promise.all([page.waitForResponse('**/two_factor/start'), button(page, 'Set up').click()]);
  await type('Code', codeOf((await reply.json()).secret))(page);
  await submit(page);
}

const ageSession = (page, owner) => ageSessions(owner.server);

const [ENTITY, INCIDENT, USERS] = ['/entity/{entity}', '/insights/incidents/{incident}', '/account/all-users'];
const [DRAFT, QUEUE, SENT] = [
  '/notifications/drafts/{draft}',
  '/notifications/que/{queued}',
  '/notifications/sent/{sent}',
];
const [ASSESSMENT, OBJECTED] = ['/assessment/builder/{assessment}', '/notifications/sent/{objected}'];

/**
 * How to open each dialog, with words of its title. `{kind}` stands for the id of a record that `fillForDialogs` makes.
 * Those that change how the user signs in come last.
 */
export const DIALOGS: [title: string, screen: string, ...steps: Step[]][] = [
  ['Add an entity', '/dpas', 'Add entity'],
  ['Add to an existing entity', '/upload-que', pickEntity],
  ['Choose the pages', '/upload-que/item/{upload}', 'Choose pages'],
  ['Audits and information', ENTITY, 'Audits and information', 'Confirm or correct: Audits'],
  ['Clear this flag', ENTITY, 'Flags', 'Clear'],
  ['Re-analyse with pasted text?', ENTITY, 'Actions', 'Analyse pasted text'],
  ['Upload a new version', ENTITY, 'Actions', 'Upload a new version'],
  ['What changed', ENTITY, 'Actions', 'What changed'],
  ['Governing law', `${ENTITY}/info`, 'Edit: Governing law'],
  ['Are you sure?', `${ENTITY}/info`, 'Delete Agreement'],
  ['Edit contact', `${ENTITY}/contact`, 'Edit Privacy team'],
  ['Edit note', `${ENTITY}/contact`, 'Edit note'],
  ['Rename attachment', `${ENTITY}/attachments`, 'Rename'],
  ['New version of', `${ENTITY}/attachments`, 'Upload a new version'],

  ['Start a notification', '/insights/prior_notification_new_subprocessor', 'Notify these entities'],
  ['Assign', '/action-items/all', 'Assign Incident'],
  ['Dismiss', '/action-items/all', 'Dismiss Incident'],

  ['Add customers', INCIDENT, 'Add customers'],
  ['Record as told', INCIDENT, 'Record for Customer', 'Told'],
  ['Record as told', INCIDENT, 'Record for EU', 'Told'],
  ['Decide not to notify', INCIDENT, 'Record for Customer', 'Decided not to notify'],
  ['Before it can be closed', INCIDENT, 'Close incident'],
  ['Close the incident', '/insights/incidents/{settled}', 'Close incident'],
  ['Reopen the incident', '/insights/incidents/{closed}', 'Reopen'],

  ['Link', DRAFT, 'Link'],
  ['Category and template', DRAFT, 'Templates', 'Change category'],
  ['Save as a template', DRAFT, 'Templates', 'Save as a template'],
  ['Add lists', '/notifications/recipients/{draft}', 'Add lists'],
  ['Add a contact', '/notifications/recipients/{draft}', 'Add a contact'],
  ['Fill in the blanks', QUEUE, 'More for this queue', 'Fill in the blanks'],
  ['Message to', QUEUE, 'Edit'],
  ['Edit recipient', QUEUE, 'Change data-protection', 'Edit recipient'],
  ['Add a recipient', QUEUE, 'More for Customer', 'Add a recipient'],
  ['Record as served another way', QUEUE, 'More for Customer', 'Record as served'],
  ['Record of the notice', SENT, 'View the notice'],
  ['For Company', '/notifications/outbox', 'Read the email'],
  ['Record an answer', OBJECTED, 'More for Customer', 'Record an answer'],
  ['Settle the objection', OBJECTED, 'Settle the objection'],
  ['Terms of', OBJECTED, 'Set terms'],

  ['History', '/generate-ropa/edit/{ropa}', 'History'],
  ['Edit transfer', '/generate-ropa/edit/{ropa}', 'Edit the transfer'],
  ['Answer for several records', '/generate-ropa/account', 'Answer for several records'],
  ['Add a destination', '/generate-ropa/adequacy', 'Add a destination'],
  ['Wages', '/generate-ropa/import', chooseRegister, 'All fields'],

  ['Add an entity', '/assessment/create/info', 'Add a new entity'],
  ['Edit details', ASSESSMENT, 'Edit details'],
  ['Add: Data processing agreement', `${ASSESSMENT}/attachments`, 'Add: Data processing agreement'],
  ['Edit the resource', `${ASSESSMENT}/attachments`, 'Edit Notes'],
  ['Versions', `${ASSESSMENT}/doc`, 'Versions'],
  ['New comment', `${ASSESSMENT}/doc`, selectWords, (page) => button(page, 'Comment').click()],
  ['Advice of the data protection officer', `${ASSESSMENT}/doc`, 'Sign-off', 'Record advice'],
  ['Prior consultation', '/assessment/builder/{advised}/doc', 'Sign-off', 'Record consultation'],
  ['Approve version', '/assessment/builder/{advised}/doc', 'Sign-off', 'Approve'],
  ['Record a review', '/assessment/builder/{approved}/doc', 'Sign-off', 'Record a review'],

  ['Upload company files', '/account/company-files', 'Upload files'],
  ['Edit the file', '/account/company-files', 'Edit Policy'],
  ['Description of processing', '/account/review-wording', 'Edit Description of processing: Duration'],
  ['Close the account for good?', '/account/leaving', 'Close the account'],
  ['Add a user', USERS, 'Add a user'],
  ['Edit Colleague', USERS, 'Manage Colleague', 'Edit'],
  ['Reset the password', USERS, 'Manage Colleague', 'Reset password'],
  ['Transfer ownership', USERS, 'Manage Colleague', 'Transfer ownership'],
  ['Remove Colleague', USERS, 'Manage Colleague', 'Remove'],
  ['Leave the account?', USERS, 'Manage Maximiliane', 'Leave the account'],
  ['Pass this link on', USERS, 'Manage Invited', 'Invite again', submit],
  ['Create an API token', '/account/api-tokens', 'Create a token'],
  ['Copy your token', '/account/api-tokens', 'Create a token', type('Name', 'Reports'), submit],
  ['Set up two-factor sign-in', '/account/security', 'Set up'],
  ['Save your recovery codes', '/account/security', giveFirstCode],
  ['Make new recovery codes', '/account/security', 'Make new codes'],
  ['Turn off two-factor sign-in', '/account/security', 'Turn off'],
  ['Confirm that it is you', '/account/api-tokens', ageSession, 'Create a token', type('Name', 'Late'), submit],
];
