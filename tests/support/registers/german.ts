import type { Register } from './grid';

const form = (name, purpose, people, transfer) => `
Verzeichnis von Verarbeitungstätigkeiten | < | < | < | <
1. | Bezeichnung der Verarbeitungstätigkeit | ${name} | < | <
2. | Datum der Einführung: | 01.02.2021 | Datum der letzten Änderung: | 03.04.2026
3. | Verantwortliche Fachabteilung | Verwaltung
4. | Zwecke der Verarbeitung (Art. 30 Abs. 1 S. 2 lit. b) | ${purpose}
5. | Beschreibung der Kategorien betroffener Personen (Art. 30 Abs. 1 S. 2 lit. c) | ${people}
6. | Beschreibung der Kategorien von personenbezogenen Daten | Stammdaten
 | | Abrechnungsdaten
7. | Kategorien von Empfängern, gegenüber denen die personenbezogenen Daten offengelegt worden sind oder noch werden | ☒ Steuerbüro ☐ Bank
8. | ggf. Übermittlungen von personenbezogenen Daten an ein Drittland oder an eine internationale Organisation | ${transfer}
9. | Fristen für die Löschung der verschiedenen Datenkategorien | 10 Jahre

10. | Technische und organisatorische Maßnahmen (TOM) gemäß Art. 32 | < | < | <
 | Zutrittskontrolle | Schließanlage
 | Verfügbarkeit | Tägliche Sicherung`;

export const GERMAN: Register[] = [
  {
    title: 'a cover sheet, and a numbered form with boxes for each activity',
    sheets: {
      Vorblatt: `
Angaben zum Verantwortlichen
Name | Tischlerei Amsel GmbH
Anschrift | Werkweg 2, Celle
Datenschutzbeauftragter | Jo Brandt`,
      Lohn: form(
        'Lohnabrechnung',
        'Auszahlung der Löhne',
        '☒ Beschäftigte¶☐ Kunden',
        '☒ findet nicht statt ☐ findet statt',
      ),
      Aufträge: form('Auftragsverwaltung', 'Angebote und Rechnungen', '☐ Beschäftigte¶☒ Kunden', 'Schweiz'),
    },
    activities: [
      {
        activity_name: 'Lohnabrechnung',
        activity_owner: 'Verwaltung',
        purpose_processing: 'Auszahlung der Löhne',
        data_subjects: 'Beschäftigte',
        personal_data_processed: 'Stammdaten\nAbrechnungsdaten',
        recipients: 'Steuerbüro',
        retention_schedule: '10 Jahre',
        toms: 'Zutrittskontrolle: Schließanlage\nVerfügbarkeit: Tägliche Sicherung',
        last_updated: '2026-04-03',
        comments: /Einführung: 01.02.2021/,
      },
      { activity_name: 'Auftragsverwaltung', data_subjects: 'Kunden', countries: /Schweiz|CHE/ },
    ],
    warnings: [/Vorblatt/],
  },
  {
    title: 'two tiers of headings over a row of citations',
    sheets: {
      VVT: `
Verarbeitungsverzeichnis nach Art. 30 DSGVO | < | < | < | < | < | < | < | < | < | < | < | <
Stand: 12.05.2026

Lfd. Nr. | Verfahren | Ansprechpartner | Zweckbestimmung | Rechtsgrundlage | Betroffenengruppen | Datenarten | Empfänger | < | Drittlandübermittlung | < | Löschfristen | TOM
^ | ^ | ^ | ^ | ^ | ^ | ^ | intern | extern | Land | Geeignete Garantien | ^ | ^
 | | | Art. 30 Abs. 1 lit. b | | Art. 30 Abs. 1 lit. c | Art. 30 Abs. 1 lit. c | Art. 30 Abs. 1 lit. d | | Art. 30 Abs. 1 lit. e | | Art. 30 Abs. 1 lit. f | Art. 30 Abs. 1 lit. g
1 | Zeiterfassung | Frau Öztürk | Nachweis der Arbeitszeit | Art. 6 Abs. 1 lit. c DSGVO | Beschäftigte | Kommen und Gehen | Personalbüro | keine | keine | entfällt | 2 Jahre | siehe Sicherheitskonzept
2 | Videokonferenzen | Herr Weiß | Besprechungen | Art. 6 Abs. 1 lit. f DSGVO | Beschäftigte, Kunden | Bild und Ton | IT | Konferenzdienst | USA | Standardvertragsklauseln | 30 Tage | Verschlüsselung`,
    },
    activities: [
      {
        activity_name: 'Zeiterfassung',
        activity_owner: 'Frau Öztürk',
        lawful_basis: 'Art. 6 Abs. 1 lit. c DSGVO',
        recipients: /^intern: Personalbüro$/,
        retention_schedule: '2 Jahre',
        toms: 'siehe Sicherheitskonzept',
      },
      {
        activity_name: 'Videokonferenzen',
        personal_data_processed: 'Bild und Ton',
        recipients: /IT[^]*Konferenzdienst/,
        countries: /USA|United States/,
        safeguards: 'Standardvertragsklauseln',
      },
    ],
  },
  {
    title: 'a sheet for each department that numbers from 1, and one for work done as a processor',
    sheets: {
      Personal: `
Nr. | Tätigkeit / Activity | Zweck / Purpose | Betroffene / Data subjects | Datenkategorien / Data categories | Speicherdauer / Retention
1 | Schulungen | Fortbildung | Beschäftigte | Teilnahme | 3 Jahre`,
      Vertrieb: `
Nr. | Tätigkeit / Activity | Zweck / Purpose | Betroffene / Data subjects | Datenkategorien / Data categories | Speicherdauer / Retention
1 | Messekontakte | Werbung | Interessenten | Visitenkarte | 1 Jahr`,
      Auftragsverarbeitung: `
Nr. | Auftraggeber | Anschrift des Auftraggebers | Kategorien von Verarbeitungen | Unterauftragnehmer | Drittstaaten | Technisch-organisatorische Massnahmen
1 | Praxis Dr. Fink | Ring 5, Ulm | Fernwartung | Rechenzentrum Süd | nein | VPN`,
    },
    activities: [
      { activity_name: 'Schulungen', user_role: 'Controller', retention_schedule: '3 Jahre' },
      { activity_name: 'Messekontakte', data_subjects: 'Interessenten', personal_data_processed: 'Visitenkarte' },
      {
        user_role: 'Processor',
        entity_name: 'Praxis Dr. Fink',
        entity_contact: 'Ring 5, Ulm',
        categories_of_processing: 'Fernwartung',
        recipients: 'Rechenzentrum Süd',
        toms: 'VPN',
      },
    ],
  },
  {
    title: 'activities in columns, with sections down the side',
    sheets: {
      Tabelle1: `
Allgemein | Name der Verarbeitung | Mitgliederverwaltung | Spenden
^ | Zweck | Beiträge einziehen | Quittungen ausstellen
^ | Eingesetzte Software | Vereinsplaner | Tabelle
Daten | Kreis der Betroffenen | Mitglieder | Spender
^ | Personenbezogene Daten | Name, IBAN | Name, Betrag
^ | Besondere Kategorien (Art. 9) | nein | Konfession
Weitergabe | Empfaenger | Hausbank | Finanzamt
^ | Loeschfrist | 2 Jahre nach Austritt | 10 Jahre`,
    },
    activities: [
      {
        activity_name: 'Mitgliederverwaltung',
        personal_data_processed: 'Name, IBAN',
        recipients: 'Hausbank',
        comments: /Software: Vereinsplaner/,
      },
      {
        activity_name: 'Spenden',
        data_subjects: 'Spender',
        personal_data_processed: /Name, Betrag[^]*Konfession/,
        retention_schedule: '10 Jahre',
      },
    ],
  },
];
