import { anyOf } from '../../structure/cue';
import { DENIAL, SECURITY_MEASURES } from '../cues';

// Each cue has English first, then French, German, Dutch and Spanish.

export const RULES_OUT = anyOf(
  DENIAL,
  '^ (none | n a | na | nil) | prohibit* | forbidden | exclud*',
  '(ne | n) ~3 pas !(limit*) | aucun* | jamais | néant | sans objet',
  'nicht !(abschließend | beschränkt) | kein* | niemals | entfällt',
  'niet !(beperkt) | geen | nooit | n v t | nvt',
  'ningun* | nunca',
);

/** Sections in which people, data and purposes come up for other reasons. */
export const OTHER_MATTER = anyOf(
  'BREACH | breach* | incident* | audit* | SUBPROCESSOR | rights | requests | liability | definitions | interpretation',
  'records of processing | CONTROLLER to CONTROLLER | as (a | an)? (independent)? CONTROLLER',
  'registre | droits | définitions | rechte | begriff* | rechten | definities | datalek* | derechos | definiciones',
);

export const DESCRIPTION = anyOf(
  '(details | description | particulars) of ~3 (processing | transfer*) | processing (details | description)',
  'description (du | des) traitement* | beschreibung der | (omschrijving | beschrijving) van | descripción del',
);

/** Leaves the choice to a party, and so names nothing. */
export const LEFT_OPEN = anyOf(
  'determin* | discretion | controls | controlled | responsible | not obliged',
  'déterminé* | identifié* | spécifié* | fixée | bestimmt | verantwortlich | bepaal* | determinad* | identificad*',
);

/** The purpose of the contract, and not of the processing. */
export const ABOUT_THE_CONTRACT =
  '(this | these) ~3 (dpa | addendum | agreement | annex | clauses) (applies | apply | sets | governs | describes | is to) | compliance with article | meaning* | own purposes | eigenen zwecken';

/** Sends the reader to the instructions, or to another passage, for what it should have said. */
export const DEFERS = anyOf(
  '(in accordance with | according to | on) ~4 instructions',
  '(purposes | (categories | types | kinds) of ~2) (set (out | forth) | described | listed | specified) (in | above)',
);

/** Shows that a sentence which defers has something of its own to say. */
export const SAYS_MORE =
  'to (provide | deliver | perform | operate) | for the purpose* of | namely | such as | including !(from)';

export const STATES_PURPOSE = anyOf(
  '(process | processes | processed) ~8 (for the (sole | limited)? (purpose | purposes) of *ing | (solely | only) to (provide | deliver | operate))',
  'data (is | are) processed to (provide | deliver | operate)',
  '(traite | traitées | traiter) ~10 (aux (seules)? fins d* | afin d*)',
  '(verarbeitet | verarbeitung) ~10 zum (zweck | zwecke) (der | des)',
  '(verwerkt | verwerken) ~10 (met als doel | ten behoeve van het)',
  '(trata | tratará) ~10 con la finalidad de',
);

/** A column that shows a table to be about firms. */
export const ABOUT_FIRMS = '^ (SUBPROCESSOR | PROCESSOR | name | entity | company | vendor | provider)';

export const OBLIGES = 'shall | must | agrees | warrants | doit | s engage | verpflichtet | zal | moet | deberá';

/** Ends the words that only lead to a list. */
export const LEADS_TO_LIST =
  /^[^:]*\b(?:following|follows|limited to|includes?|suivant\w*|folgende\w*|volgende|siguientes)\b[^:(]*:\s|^[^(]*?\bincludes?(?:,? (?:but (?:is |are )?not limited to|without limitation|for example))?,?\s/i;

/** Shows such words to be about the data or the people as a whole, and not about one kind. */
export const IN_GENERAL =
  'personal (data | information) | data subjects | categories | following | suivant* | folgende* | volgende | siguientes';

export const SENSITIVE = anyOf(
  'health | medical | racial | ethnic* | political | religio* | philosophical | trade union | genetic | biometric* | sex life | sexual | criminal',
  'santé | biométriques | syndicale | gesundheit* | biometrische* | gewerkschaft* | gezondheid* | strafrechtelijk* | salud | biométricos',
);

export const SECURITY_SECTION = anyOf(
  'security | technical and organi* | toms | tom',
  'sécurité | mesures techniques | *sicherheit* | technische* ~2 organisatorische* | beveiliging* | seguridad | medidas técnicas',
);

export const ANNOUNCES_MEASURES = 'measures | mesures | *maßnahmen | *maatregelen | medidas';

/** One cue for each kind of measure. */
export const MEASURES = [
  ...Object.values(SECURITY_MEASURES),
  'encrypted | encrypts | encryption of | chiffrement | chiffré* | *verschlüssel* | versleutel* | encryptie | cifrado',
  'access control* | contrôle* d accès | habilitation* | zugangskontrolle | zugriffskontrolle | toegangscontrole | toegangsbeheer | control de acceso*',
  'journalisation | protokollierung | registro de accesos',
  'sauvegarde* | datensicherung* | back ups | copias de seguridad',
  'zutrittskontrolle | sécurité physique | fysieke beveiliging | seguridad física',
];
