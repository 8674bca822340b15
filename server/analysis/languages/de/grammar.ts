import type { Grammar } from '../../structure/grammar';

export const grammar: Grammar = {
  names: {
    CONTROLLER: `verantwortlicher, verantwortliche, verantwortlichen, auftraggeber, auftraggebers, auftraggeberin,
        kunde, kunden, kundin, datenexporteur, datenexporteurs, verantwortliche stelle`,
    PROCESSOR: `auftragsverarbeiter, auftragsverarbeiters, auftragsverarbeiterin, auftragnehmer, auftragnehmers,
        auftragnehmerin, anbieter, anbieters, dienstleister, dienstleisters, datenimporteur, datenimporteurs,
        auftragsbearbeiter, wir, uns`,
    SUBPROCESSOR: `unterauftragnehmer, unterauftragnehmern, unterauftragnehmers, unterauftragsverarbeiter,
        unterauftragsverarbeitern, unterauftragsverarbeiters, subunternehmer, subunternehmern, subunternehmers,
        subunternehmen, subdienstleister, subdienstleistern, subauftragsverarbeiter, sub-auftragsverarbeiter,
        sub-auftragsverarbeitern, sub-auftragsverarbeiters, subprozessoren, weitere auftragsverarbeiter, weiteren
        auftragsverarbeiter, weiterer auftragsverarbeiter, weiteren auftragsverarbeitern, weiteren
        auftragsverarbeiters, anderer auftragsverarbeiter, unterauftragsverhältnisse, unterauftragsverhältnis`,
    DATA: `personenbezogene daten, personenbezogenen daten, personenbezogener daten, kundendaten, auftraggeberdaten,
        auftraggeber-daten, auftragsdaten, personendaten`,
    BREACH: `verletzung des schutzes personenbezogener daten, verletzungen des schutzes personenbezogener daten,
        verletzung des schutzes, verletzungen des schutzes, datenschutzverletzung, datenschutzverletzungen,
        datenpanne, datenpannen, sicherheitsvorfall, sicherheitsvorfälle, sicherheitsvorfällen, sicherheitsvorfalls,
        datenschutzvorfall, datenschutzvorfälle, datenschutzvorfällen, sicherheitsverletzung, sicherheitsverletzungen`,
  },
  lookalikes: 'als verantwortlicher, als auftragsverarbeiter, eigener verantwortlicher, gemeinsam verantwortliche',
  openLabels: 'nutzer, partner, unternehmen',
  notAParty: `er | sie | es | und | oder | der | die | das | den | dem | des | daten | partei | parteien | vertrag* |
    vereinbarung | person* | mitarbeiter* | unter* | sub* | nicht | sich | zu | von | bei | uber | im | in |
    auftrag | weisung* | verarbeitung | dies | diese`,
  afterProcessor: `verarbeitet | unterstutzt | informiert | meldet | loscht | gewahrleistet | verpflichtet sich |
    trifft`,
  afterController: 'erteilt | stimmt | genehmigt | ist (allein)? verantwortlich',
  beforeController: '(im auftrag | weisung | weisungen) (des | der | von) | unterstutzt (den | die)',
  meanings: { BREACH: '^ ~4 BREACH', SUBPROCESSOR: '^ ~3 SUBPROCESSOR', DATA: '^ (die | alle)? DATA' },
  verb: `ist | sind | wird | werden | hat | haben | muss | mussen | darf | durfen | kann | konnen | soll |
    verpflichtet | meldet | enthalt | loscht | verarbeitet | unterstutzt | informiert | stellt | gilt | gelten |
    erfolgt | haftet | trifft | gewahrleistet`,
  subject: `!<(^ (#)? wird | wenn | soweit | sofern | falls | dass) (der | die) (CONTROLLER | PROCESSOR) |
    ^ (#)? (#)? (CONTROLLER | PROCESSOR) |
    (wird | hat | ist | muss | darf | kann | werden | informiert | unterstutzt | stellt | loscht) (CONTROLLER |
      PROCESSOR)`,
  bothParties: '(die | beide | jede) (parteien | partei | vertragsparteien)',
  means: '!<(dies | das) (bezeichnet | bedeutet | meint)',
  definitionsHeading: 'definitionen | begriffsbestimmungen | begriffe',
  recitalsHeading: '^ (#)? (praambel | vorbemerkung* | erwagungsgrunde) $',
  recital: '^ in (der)? erwagung',
  operativeWords: 'vereinbaren ~4 (folgendes | was folgt)',
  annexHeading: '^ (anlage | anhang | annex)',
  firstSccClause: '^ klausel 1 (zweck und anwendungsbereich | begriffsbestimmungen | $)',
  laterSccClause: 'drittbegunstig* | unabanderbarkeit der klauseln',
};
