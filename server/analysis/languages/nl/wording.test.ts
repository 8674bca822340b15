import { testParaphrases } from '../test-paraphrases';

const PREAMBLE =
  'De partijen zijn in de bestelling genoemd, en het volgende wordt door een van hen voor het geheel aan de ander gezonden.';

testParaphrases(PREAMBLE, {
  decription_of_processing: [
    [
      'abcd',
      '# Bijlage 1\nDoel: hosting van een webwinkel.\nDuur: zolang de hoofdovereenkomst loopt.\nSoorten persoonsgegevens: naam en adres.\nBetrokkenen: medewerkers.',
    ],
    ['b', 'Deze verwerkersovereenkomst geldt zolang de hoofdovereenkomst duurt.'],
    ['none', 'De aard en de duur van de verwerking zijn beschreven in de offerte.'],
  ],
  controller_obligations: [
    ['a', 'Verwerker verwerkt de gegevens uitsluitend op schriftelijke instructie van Opdrachtgever.'],
    ['b', 'Verwerker waarschuwt Opdrachtgever als een instructie in strijd is met de AVG.'],
    ['c', 'Opdrachtgever zorgt voor een geldige grondslag.'],
    ['none', 'Verwerker meldt het als hij een instructie niet kan uitvoeren.'],
  ],
  confidentiality: [
    ['a', 'Verwerker zorgt dat zijn medewerkers tot geheimhouding verplicht zijn.'],
    ['close', 'Medewerkers krijgen jaarlijks een training.'],
    ['none', 'De auditor en zijn medewerkers zijn tot geheimhouding verplicht.'],
  ],
  security_measures: [
    ['a', 'Verwerker treft passende technische en organisatorische maatregelen.'],
    ['b', '# Beveiligingsmaatregelen\n- Versleuteling van schijven\n- Dagelijkse back-ups'],
    ['none', 'Opdrachtgever houdt zijn wachtwoorden geheim.'],
  ],
  subprocessing_existing_subprocrs: [
    ['a', 'Opdrachtgever geeft algemene toestemming voor het inschakelen van subverwerkers.'],
    ['b', 'Een lijst van subverwerkers is op verzoek beschikbaar.'],
    ['none', 'Verwerker blijft aansprakelijk voor subverwerkers.'],
  ],
  subprocessing_new_subproccesors: [
    ['ab', 'Verwerker informeert Opdrachtgever vooraf over nieuwe subverwerkers. Opdrachtgever kan bezwaar maken.'],
    ['ab', 'Verwerker schakelt geen subverwerker in zonder voorafgaande toestemming.'],
    ['none', 'Verwerker informeert Opdrachtgever achteraf over nieuwe subverwerkers.'],
  ],
  subprcsng_rltnshp_btwn_proc_sub: [
    ['a', 'Verwerker legt iedere subverwerker dezelfde verplichtingen op.'],
    ['b', 'Verwerker blijft volledig aansprakelijk voor zijn subverwerkers.'],
    ['none', 'Verwerker kiest subverwerkers zorgvuldig.'],
  ],
  data_subjects_rights: [
    ['a', 'Verwerker verleent bijstand bij verzoeken van betrokkenen.'],
    ['close', 'Verwerker stuurt verzoeken van betrokkenen door.'],
    ['none', 'Opdrachtgever handelt verzoeken van betrokkenen zelf af.'],
  ],
  security_incidents: [
    [
      'abc',
      'Verwerker meldt een datalek onverwijld aan Opdrachtgever. De melding bevat een beschrijving van het incident.',
    ],
    ['a!', 'Verwerker meldt een datalek binnen 10 dagen.'],
    ['none', 'Opdrachtgever meldt een datalek bij de toezichthouder.'],
  ],
  processor_assistance_incldpia: [
    ['ab', 'Verwerker verleent medewerking aan een DPIA en een voorafgaande raadpleging.'],
    ['none', 'Opdrachtgever voert zelf een DPIA uit.'],
  ],
  deletion_of_data: [
    [
      'abc',
      'Na afloop van de overeenkomst zal Verwerker de gegevens naar keuze van Opdrachtgever verwijderen of teruggeven.',
    ],
    ['ac', 'Na beëindiging worden alle gegevens gewist.'],
    ['none', 'Verwerker verwijdert gegevens op verzoek van een betrokkene.'],
  ],
  '3rd_party_audits': [
    ['a', 'Verwerker verstrekt alle informatie die nodig is om de naleving aan te tonen.'],
    ['b', 'Opdrachtgever mag jaarlijks een audit laten uitvoeren.'],
    ['none', 'Verwerker voert interne audits uit.'],
  ],
});
