import { anyOf, type Cue } from '../structure/cue';

/**
 * What the parts of a description of processing are called, from the start of the label. Each has one line or more for
 * English, French, German, Dutch and Spanish, in that order: an annex is not always in its contract's language.
 */
export const LABELS = {
  service: '(the)? (subject matter | nature | purpose* | processing operations) | (description of (the)?)? services $',

  people: anyOf(
    '(the)? ((categories | category | types | type | type s | groups | classes) of)? (the | relevant | affected)? data subject* !(right* | request* | s right* | access | means | has | have | may !(include) | must | can | shall)',
    '(the)? (categories | types | groups) of (individuals | persons | people) | (individuals | persons) (concerned | affected | $) | whose (personal)? data',
    '~30 following (categories | types | groups) of (data subjects | individuals | persons | people)',
    '(les | la)? (catégorie* (de | des))? personnes concernées | (les)? catégories de personnes',
    '(die | der)? ((kategorien | kreis | gruppen) (der | von)? ~3 betroffene* | betroffene (personen* | $) | personengruppen | betroffenenkategorien)',
    '(de)? ((categorieën | categorie | groepen) (van)?)? betrokkenen',
    '(las)? ((categoría* | tipos | colectivos) de (los)?)? (interesados | personas afectadas)',
  ),

  data: anyOf(
    '(the)? (categories | category | types | type | type s | kinds | classes) of ~2 !<(sensitive | sensitive personal | special) (data | information) !(subject*)',
    '(the)? (customer)? (personal)? data (categor* | types | type | elements | (being | to be | we)? (processed | process | transferred | collected | concerned) $)',
    '(customer)? personal data $ | what (personal)? data',
    '~30 following (categories | types | kinds) of ~2 (data | information) !(subject*) | ~20 process* the following ~1 personal (data | information)',
    '(les | la | le)? ((catégorie* | types | type | nature) (de | des) données !(sensibles) | données ~3 (traitées | concernées | collectées) (sont | $))',
    '(die)? ((art | arten | kategorien) (der | von)? ~2 daten | datenarten | datenkategorien)',
    '(de | het)? ((categorieën | categorie | soort | soorten | type | typen) (van)? ~1 *gegevens | (verwerkte)? persoonsgegevens $)',
    '(las | los)? ((categoría* | tipos | tipo | tipología) de (los)? datos | datos (personales)? tratados)',
  ),

  special: anyOf(
    '(the)? ((categories | types) of)? (special categor* | sensitive (personal)? (data | information))',
    '(les)? (données sensibles | catégories particulières)',
    'besondere (kategorien | arten) | sensible daten',
    'bijzondere (persoonsgegevens | categorieën) | gevoelige gegevens',
    'categorías especiales | datos sensibles',
  ),

  purposes: anyOf(
    '(the)? (~3 and | business | processing)? (the)? (purpose | purposes | purpose s) ($ | (of | for) (the)? ~3 (processing | transfer* | collection) | for which)',
    '(the)? (~3 purpose* and ~1 (nature | scope | duration) | nature ~2 purpose*) | ~16 process* ~8 for the following purposes',
    '(la | les)? (nature et (la)?)? (ou les)? finalité* ($ | du | des | de)',
    '(der | die)? (~3 und)? (zweck | zwecke) ($ | der ~2 *verarbeitung) | verarbeitungszweck*',
    '(het | de)? (aard en (het)?)? (doel | doelen | doeleinden) ($ | van ~1 *verwerking) | verwerkingsdoel*',
    '(la | las)? (naturaleza y (la)?)? (finalidad | finalidades | fines) ($ | del tratamiento)',
  ),

  subject: anyOf(
    '(the)? (subject matter ($ | of) | scope of (the)? (data)? processing)',
    'objet du traitement | gegenstand der ~1 *verarbeitung | onderwerp ($ | van de verwerking) | objeto del tratamiento',
  ),

  operations: anyOf(
    '(the)? ((subject matter | scope) (and)?)? nature ($ | (and (the)?)? purpose* | of (the)? ~2 processing) | (the)? (basic)? processing (operations | activities) $',
    '(la)? nature (du traitement | des (opérations | traitements) | et (la)? finalité*)',
    '(die)? art (der ~1 *verarbeitung | und zweck*)',
    '(de)? aard (van ~1 *verwerking | en (het)? doel*)',
    '(la)? naturaleza (del tratamiento | y (la)? finalidad)',
  ),

  retention: anyOf(
    '(the)? ((personal)? data)? retention (period* | $) | (the)? period for which | (the)? duration ($ | of (the)? ~2 processing | and retention)',
    '(la)? durée ($ | de (la)? conservation | du traitement)',
    '(die)? (dauer der ~1 *verarbeitung | speicherdauer | aufbewahrungsfrist* | löschfrist*)',
    '(de)? (bewaartermijn* | duur ($ | van ~1 *verwerking))',
    '(el | la)? (plazo* de conservación | duración ($ | del tratamiento))',
  ),

  recipients: anyOf(
    '(the)? (categories of)? recipients ($ | of (the)? (personal)? data)',
    '(les)? (catégories de)? destinataires $',
    '(kategorien (von | der))? empfänger* $',
    '(categorieën (van)?)? ontvangers $',
    '(categorías de)? destinatarios $',
  ),

  places: anyOf(
    '(the)? ((place | places | location* | countries | country) of (the)? ~2 (processing | storage | hosting) | (processing | storage | hosting | data) location*)',
    '(le)? (lieu* | localisation) (de | du | des) (traitement* | stockage | données | l hébergement)',
    'ort der ~1 *verarbeitung | verarbeitungsort* | speicherort*',
    '(locatie* | plaats) van ~1 (*verwerking | opslag) | verwerkingslocatie*',
    '(lugar | ubicación) (del | de los) (tratamiento | datos)',
  ),
} satisfies Record<string, Cue>;

/** Any part of a description, each of which ends the one before it. */
export const ANY_LABEL = anyOf(
  ...Object.values(LABELS),
  '(the)? (frequency | duration | competent supervisory | obligations and rights) | for transfers to | (sub processor* | subprocessor* | subcontractors) $',
  'annex* | appendix | schedule | exhibit | attachment | anlage | anhang | bijlage | anexo',
  'fréquence | objet | gegenstand | häufigkeit | onderwerp | frequentie | objeto | frecuencia',
);

/** The head of a column that spells out the column before it. */
export const DETAIL_COLUMN =
  '^ (example* | description | details | fields | includes | exemples | beispiele | beschreibung | voorbeelden | omschrijving | ejemplos)';

/** A head that no row of labels and values would open with. */
export const FIRST_COLUMN =
  '^ (kind | category | type | group | catégorie | kategorie | art | categorie | soort | categoría | tipo) $';
