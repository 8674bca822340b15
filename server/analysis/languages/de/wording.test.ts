import { testParaphrases } from '../test-paraphrases';

const PREAMBLE = 'Die Parteien sind in der Bestellung genannt, und das Folgende ist für die Parteien nicht zu ändern.';

testParaphrases(PREAMBLE, {
  decription_of_processing: [
    [
      'abcd',
      '# Anlage 1\nGegenstand: Betrieb eines Onlineshops.\nDauer: bis zum Ende des Hauptvertrags.\nArt der Daten: Namen und Anschriften.\nKategorien betroffener Personen: Beschäftigte und Interessenten.',
    ],
    ['b', 'Die Laufzeit dieser Vereinbarung richtet sich nach dem Hauptvertrag.'],
    ['cd', '# Datenkategorien\n- Personenstammdaten\n# Kreis der Betroffenen\n- Kunden'],
    ['a', 'Der Auftragnehmer verarbeitet die Daten zur Erbringung der vereinbarten Leistungen.'],
    ['none', 'Gegenstand und Dauer ergeben sich aus der Bestellung.'],
  ],
  controller_obligations: [
    ['a', 'Der Auftragnehmer verarbeitet die Daten nur auf dokumentierte Weisung des Auftraggebers.'],
    ['b', 'Hält der Auftragnehmer eine Weisung für rechtswidrig, weist er den Auftraggeber darauf hin.'],
    ['c', 'Für die Rechtmäßigkeit der Verarbeitung ist allein der Auftraggeber verantwortlich.'],
    ['none', 'Der Auftragnehmer informiert den Auftraggeber, wenn er eine Weisung nicht umsetzen kann.'],
  ],
  confidentiality: [
    ['a', 'Der Auftragnehmer setzt nur Beschäftigte ein, die zur Verschwiegenheit verpflichtet sind.'],
    ['close', 'Die Mitarbeiter werden jährlich geschult.'],
    ['none', 'Der Prüfer ist zur Verschwiegenheit verpflichtet.'],
  ],
  security_measures: [
    ['a', 'Der Auftragnehmer trifft geeignete technische und organisatorische Maßnahmen.'],
    ['b', '# Technische und organisatorische Maßnahmen\n- Verschlüsselung der Festplatten\n- Tägliche Backups'],
    [
      'none',
      'Der Auftragnehmer unterstützt den Auftraggeber mit technischen und organisatorischen Maßnahmen bei Anfragen.',
    ],
  ],
  subprocessing_existing_subprocrs: [
    ['a', 'Der Auftraggeber erteilt die allgemeine Genehmigung, Unterauftragnehmer einzusetzen.'],
    ['ab', 'Der Auftraggeber stimmt den folgenden Unterauftragnehmern zu:\n- Nimbus GmbH, Berlin'],
    ['b', 'Eine Liste der Subunternehmer ist auf Anfrage erhältlich.'],
    ['none', 'Der Auftragnehmer haftet für Subunternehmer.'],
  ],
  subprocessing_new_subproccesors: [
    ['ab', 'Der Auftragnehmer informiert vorab über neue Unterauftragnehmer. Der Auftraggeber kann widersprechen.'],
    ['ab', 'Subunternehmer dürfen nur mit vorheriger Zustimmung des Auftraggebers beauftragt werden.'],
    ['none', 'Der Auftragnehmer informiert nachträglich über neue Subunternehmer.'],
  ],
  subprcsng_rltnshp_btwn_proc_sub: [
    ['a', 'Dem Unterauftragnehmer sind vertraglich dieselben Datenschutzpflichten aufzuerlegen.'],
    [
      'a',
      'Der Auftragnehmer schließt mit jedem Subunternehmer einen Vertrag, der den Anforderungen dieser Vereinbarung entspricht.',
    ],
    ['b', 'Der Auftragnehmer haftet für seine Unterauftragnehmer.'],
    ['none', 'Der Auftragnehmer wählt Subunternehmer sorgfältig aus.'],
  ],
  data_subjects_rights: [
    ['a', 'Der Auftragnehmer unterstützt den Auftraggeber bei Anträgen betroffener Personen.'],
    ['close', 'Anfragen von Betroffenen leitet der Auftragnehmer an den Auftraggeber weiter.'],
    ['none', 'Für Anfragen von Betroffenen ist der Auftraggeber verantwortlich.'],
  ],
  security_incidents: [
    [
      'abc',
      'Der Auftragnehmer meldet Datenschutzverletzungen unverzüglich. Die Meldung enthält eine Beschreibung des Vorfalls.',
    ],
    [
      'ab',
      'Der Auftragnehmer unterrichtet den Auftraggeber binnen 24 Stunden, wenn ihm Verletzungen des Schutzes personenbezogener Daten bekannt werden.',
    ],
    ['a!', 'Der Auftragnehmer meldet eine Datenpanne innerhalb von 10 Tagen.'],
    ['none', 'Der Auftraggeber meldet Datenschutzverletzungen der Aufsichtsbehörde.'],
  ],
  processor_assistance_incldpia: [
    ['ab', 'Der Auftragnehmer unterstützt den Auftraggeber bei den Pflichten aus Art. 32 bis 36 DSGVO.'],
    ['a', 'Der Auftragnehmer wirkt an einer Datenschutz-Folgenabschätzung mit.'],
    ['none', 'Der Auftraggeber führt die Datenschutz-Folgenabschätzung durch.'],
  ],
  deletion_of_data: [
    [
      'abc',
      'Nach Vertragsende hat der Auftragnehmer die Daten nach Wahl des Auftraggebers zu löschen oder zurückzugeben.',
    ],
    ['ac', 'Nach Beendigung des Vertrags werden alle Daten gelöscht.'],
    ['none', 'Der Auftragnehmer löscht Daten auf Antrag einer betroffenen Person.'],
  ],
  '3rd_party_audits': [
    ['a', 'Der Auftragnehmer stellt alle Informationen zum Nachweis der Einhaltung seiner Pflichten zur Verfügung.'],
    ['b', 'Der Auftraggeber ist berechtigt, vor Ort Inspektionen durchzuführen.'],
    ['none', 'Der Auftragnehmer führt interne Audits durch.'],
  ],
});
