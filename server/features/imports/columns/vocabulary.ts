/**
 * The words of headings, by what they mean: English, French, German, Dutch and Spanish, without case or accents.
 * Plurals and compounds such as "Lieferantenname" are worked out from these.
 */
export const VOCABULARY = {
  party: `company companies entity entities organisation organization party parties counterparty partner business
    recipient affiliate subsidiary firm account societe entreprise entite organisme tiers partenaire destinataire firma
    firmen unternehmen gesellschaft vertragspartner geschaftspartner empfanger bedrijf bedrijven organisatie entiteit
    partij wederpartij onderneming relatie ontvanger empresa entidad organizacion compania sociedad tercero`,
  vendor: `vendor supplier provider processor contractor fournisseur prestataire soustraitant lieferant anbieter
    dienstleister auftragsverarbeiter auftragnehmer leverancier verwerker dienstverlener aanbieder proveedor encargado
    prestador`,
  subProcessor: `subprocessor subcontractor soustraitantulterieur unterauftragsverarbeiter unterauftragnehmer
    subunternehmer subunternehmen subdienstleister subverwerker onderaannemer subencargado subprocesador
    subcontratista`,
  customer: 'customer client kunde auftraggeber mandant klant opdrachtgever cliente',
  tool: `service tool product application app software system platform outil logiciel dienst anwendung applicatie
    systeem herramienta servicio aplicacion`,
  name: 'name nom naam nombre bezeichnung',
  legal: `legal registered official corporate contracting juridique legale raisonsociale razonsocial denomination
    denominacion firmierung rechtstrager juristische rechtlich offiziell juridische statutaire officiele`,
  address: 'address adresse anschrift adres direccion domicilio',
  addressPart: `street city town postcode zip zipcode postalcode line rue ville codepostal cp strasse str plz
    postleitzahl ort stadt straat plaats woonplaats stad calle ciudad localidad poblacion codigopostal`,
  houseNumber: 'hausnummer hausnr huisnummer huisnr',
  seat: `headquarters headquarter headquartered hq office incorporation establishment registration domicile siege sitz
    hauptsitz vestiging vestigings zetel hoofdkantoor sede`,
  location: 'location localisation standort locatie ubicacion',
  country: 'country pays land pais',
  region: 'state province region bundesland provincie provincia',
  phone: 'phone telephone tel mobile portable telefon rufnummer handy mobil telefoon mobiel telefono movil',
  email: 'email mail courriel mel correo',
  contact: `contact person poc interlocuteur personne ansprechpartner ansprechpartnerin ansprechperson kontakt persoon
    contacto persona`,
  first: 'first firstname given forename prenom vorname voornaam',
  last: 'last lastname surname family famille nachname familienname achternaam apellido',
  job: 'job title position fonction poste funktion functie cargo puesto',
  dpo: 'dpo dpd dsb fg datenschutzbeauftragte',
  euRep: 'eurep',
  role: `role type relationship capacity qualite relation rolle typ art beziehung rol soort hoedanigheid tipo relacion`,
  our: 'our my we user notre nos unser unsere eigene onze nuestro nuestra',
  their: 'their leur ihre hun su',
  independent: 'independent independant eigenstandig eigenstandiger zelfstandig zelfstandige independiente',
  controller: 'controller responsable verantwortliche verwerkingsverantwoordelijke verantwoordelijke',
  date: 'date datum fecha',
  start: `effective start since commencement from effet debut depuis vigueur beginn seit vom ab gultig inkrafttreten
    ingang begin sinds vanaf inicio vigor desde efectiva vigencia`,
  signed: `signed signature signing executed signe unterzeichnet unterzeichnung abschluss abgeschlossen geschlossen
    getekend ondertekend ondertekening firmado`,
  contract: `contract agreement dpa contrat accord vertrag avv av overeenkomst verwerkersovereenkomst vwo contrato
    acuerdo`,
  active: 'active status actif statut etat aktiv actief activo estado',
  archived: 'archived inactive archive inactif archiviert inaktiv gearchiveerd archivado',
  filler: `of the a s is and or full main primary general number no nr code iso postal mailing third approved authorised
    authorized current trading display de du des d la le l en et ou numero complet social sociale principal entree der
    am und oder nummer post vollstandiger van het op volledige del el y o completo entrada comercial commercial`,
} as const;
export type Meaning = keyof typeof VOCABULARY;

/** Phrases that mean something only as a whole, each with the one word that stands for it above. */
export const PHRASES: [RegExp, string][] = [
  [/\b(?:e mail|correo electronico|electronique)/g, 'email'],
  [/\bsous traitants? ulterieure?s?\b/g, 'soustraitantulterieur'],
  [/\bsous traitant/g, 'soustraitant'],
  [/\b(sub|unter) /g, '$1'],
  [/\b(?:data|third party) (?=(?:sub)?processor|controller)/g, ''],
  [
    /\bservice (?=provider)|(?<=prestataire|proveedor|prestador) de servic\w+| d(?:u|e|el) (?:traitement|tratamiento)$/g,
    '',
  ],
  [/\b3rd\b/g, 'third'],
  [/\b(?:data protection officer|delegu\w+ a la protection des donnees|delegad\w de proteccion de datos)/g, 'dpo'],
  [/\bfunctionaris (?:voor )?(?:de )?gegevensbescherming/g, 'dpo'],
  [/\b(?:eu|eea) (?:rep|representative|vertreter|vertegenwoordiger)\b|\brepresentante? (?:\w+ ){0,2}ue\b/g, 'eurep'],
  [/\b(raison|razon|code|codigo|postal|zip|post) (?=social|postal|code)/g, '$1'],
  [/\bfecha de (?:la )?firma\b/g, 'fecha firmado'],
];

/** A column that says one of these is about our own staff, or is not a person at all. */
export const NOT_THEIR_CONTACT =
  /\b(?:our|intern\w*|owner|requester|sponsor|unser\w*|notre|onze|nuestr\w|last contact\w*|method|date|sent|url|form|page)\b/;

/** A column that says one of these tells something about a party, and does not name it. */
export const NOT_A_NAME =
  /\b(?:id|ref|code|no|nr|number|owner|manager|unit|parent|category|data|purpose|description|risk|status|website|url)\b|^location/;

/** A contact under one of these goes on the list of breach contacts. */
export const BREACH = /\b(?:breach|incident|violation|datenpanne|vorfall|datalek|brecha)/;
