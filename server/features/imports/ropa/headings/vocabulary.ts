/** What a heading can stand for. An `aside` is a usual heading of a register that fits no field. */
export type Meaning =
  | 'name'
  | 'bareName'
  | 'description'
  | 'reference'
  | 'role'
  | 'owner'
  | 'department'
  | 'purpose'
  | 'operations'
  | 'subjects'
  | 'data'
  | 'special'
  | 'recipients'
  | 'countries'
  | 'safeguards'
  | 'retention'
  | 'security'
  | 'basis'
  | 'condition'
  | 'review'
  | 'updated'
  | 'comments'
  | 'controller'
  | 'counterparty'
  | 'processor'
  | 'dpo'
  | 'representative'
  | 'aside';

/**
 * English, French and German headings, as patterns over lower-case words without accents, parted by commas. Each
 * starts at the start of a word, unless it opens with `*`, which finds it inside a German compound too.
 *
 * The first tier with a match decides, so "Retention of personal data" is about retention. Within a tier the earliest
 * match does, so "Recipients, including in third countries" is about recipients.
 */
export const TIERS: Partial<Record<Meaning, string>>[] = [
  {
    reference: String.raw`^(?:(?:c?ropa|record|asset|flow|item|entry|serial|activity|process|processing|vvt|vt|lfd|laufende|unique) )*(?:id|ref|reference|no|nr|n|number|nummer|numero|code|kennung)(?: (?:ref|no|nr|number|id))?(?: (?:d\w+ )?(?:la )?(?:traitement|fiche|verarbeitung\w*))?$`,
    review: String.raw`next review, ^review (?:date|due|by)$, ^(?:date of|due for) review$, prochaine (?:revue|revision|mise a jour),
      ^date de (?:revue|revision|reexamen)$, nae?chste\w* \w*(?:prue?fung|review|revision), ^wiedervorlage, ^\w*prue?f\w*(?:datum|termin)$`,
    updated: String.raw`last (?:updat|modif|chang|edit|amend)(?!.* by), ^(?:date )?(?:updated|modified)(?: on| at| date)?$, ^(?:date de |derniere )?maj$, ^(?:date de )?(?:la )?(?:derniere )?mise a jour,
      letzte\w* \w*(?:nderung|aktualisierung)(?! durch| von), ^ae?nderungsdatum, ^stand$`,
    aside: String.raw`^(?:links?|liens?|url|verweis)\b, dpia, pia\b, aipd, dsfa, impact assessment, analyse d impact, *folgenabsch, *schwellwert,
      breach, violation, *datenpanne, (?<!mitigate )risks?\b, risques?\b, *risik, rights\b, droits\b, *rechte\b, automated decision, decision automatisee,
      automatisierte\w* e\w*entscheid, profiling, profilage, sources?\b, origine? (?:of|des) , provenance, *herkunft, *quellen?\b,
      location of (?!.*recipient), (?:storage|data) location, where .*(?:stored|held|kept), *speicherort, lieu d\w* (?:stockage|hebergement|conservation),
      ^legitimate interest, ^interets? legitime, ^berechtigte, record of consent, ^(?:number|volume|nombre|anzahl) (?:of|de|des|der)\b,
      ^(?:is|are) .* in accordance with, reasons? for not, privacy notice, informationspflicht, ^(?:mentions? d )?information des, ^mentions? d information,
      schedule 1\b, last review, derniere (?:revue|revision), letzte\w* \w*prue?fung,
      ^(?:date )?(?:created|updated|modified|reviewed|approved|completed)\b, date de creation, erstell\w*(?:datum| am| von),
      datum der (?!letzten), ^(?:dpa|avv|av vertrag|contract|contrat|vertrag)\b, (?:contract|agreement|dpa) (?:in place|signed), *berechtigungskonzept`,
  },
  {
    role: String.raw`controller (?:or )?(?:a )?joint controller (?:or )?(?:a )?processor, controller (?:or )?processor (?:or )?joint`,
  },
  // These name one of Article 30's subjects, but ask something else about it: "Data subject volume", "Vendor location".
  {
    aside: String.raw`^(?!(?:recipient|transfer|destination)\w* (?:location|region))(?:\w+ ){1,3}(?:volumes?|count|regions?|locations?|status|score|rating|(?<!security )level|classification|format|frequency|version|links?|url|id|(?<!accessed |accessible )by)$,
      ^(?:(?:approx\w*|estimated|total) )?(?:no|number|volume|amount|frequency|format|classification|sensitivity|location|method|means) of (?!.*(?:recipient|protect|secur)),
      (?:purpose|reason|justification|rationale|basis)s? (?:of|for) (?:the )?(?:data )?(?:sharing|disclos|retention|retaining|stor), purposes? of (?:the )?transfer,
      countr\w+ of (?:processing|origin|establishment|residence), ^(?:third party|vendor|supplier|processor|recipient) (?:s )?role$,
      ^how (?:many|much|often), ^(?:how|where|when) (?:\w+ ){1,5}(?:collect|obtain|inform|stor|host|come from|dispos|destr), (?:disposal|deletion|erasure|destruction|collection|transfer) methods?$,
      (?:sharing|processing|processor|vendor|supplier) (?:agreement|contract)s?\b(?! with), subject (?:access|request|consent), security (?:classif|incident|review|assess),
      ^(?:localisation|lieu|frequence|volumetrie|niveau|support|format|mode de collecte|modalites? d (?:information|exercice))\b, ^(?:recueil|preuve) du consentement,
      ^(?:information|benachrichtigung|einwilligung|unterrichtung) (?:de[rs]|von) , ^(?:standort|sitz|ort de[rs]|schutzbedarf|schutzstufe)\b, *klassifi`,
  },
  {
    condition: String.raw`^art(?:icle|ikel)? 9(?: 2)?(?: gdpr| rgpd| ds ?gvo)?$, ^(?:uk )?(?:gdpr|rgpd) art(?:icle)? 9$, ^(?!.*\b6\b).*art(?:icle|ikel)? 9\b.*(?:basis|condition|exception|grundlage|ausnahme),
      ^(?!.*\b6\b).*(?:basis|condition|exception|grundlage|ausnahme\w*|base (?:legale|juridique))\b.*(?:special categ|art(?:icle|ikel)? 9\b|sensi[bt]|besondere),
      special categor\w+ (?:data )?(?:condition|lawful|legal|basis)`,
    safeguards: String.raw`transfer (?:mechanism|tool|basis|safeguard|instrument), (?:basis|mechanism|tool|ground)s? (?:for|of) (?:\w+ ){0,2}transfer,
      third country (?:safeguard|mechanism), (?:base|outil|mecanisme|cadre|fondement)s? (?:\w+ ){0,2}transfert, encadrement,
      *(?:grundlage|absicherung).*(?:bermittlung|drittland|transfer), *(?:bermittlungs|transfer)(?:grundlage|instrument|mechanism), ^(?:sccs?|cct|bcrs?|idta)\b, contractual clauses, clauses contractuelles, standard(?:vertrags|datenschutz)klausel, adequacy,
      ^(?:drittland\w*|transferts? hors ue|third countr\w+) (?:geeignete )?(?:garantie|safeguard)`,
    countries: String.raw`(?:recipient|destination|importer) (?:countr|location|region), *empfae?nger(?:land|staat), ^empfae?nger i[nm] dritt\w+$, *(?:ziel|bestimmungs)land`,
    retention: String.raw`retention, erasure, deletion, how long, storage (?:period|duration|limit|time), time limits?, kept (?:for|until), (?:delete|erase|destroy|keep|retain)\w* (?:after|for|until), when .*(?:delet|erase|destroy), disposal, conservation, effacement,
      suppression, combien de temps, ^duree$, ^dua$, archivage, *loe?sch, *aufbewahr, *speicher(?:dauer|frist), dauer der \w*speicherung, ^fristen, wie lange`,
    security: String.raw`(?:technical|security|organi[sz]ational) safeguards`,
    counterparty: String.raw`joint controller, co ?responsable, responsables? (?:s )?conjoint, responsables? (?:de|du) traitement conjoint, gemeinsame?\w? (?:fur die verarbeitung )?verantwortlich`,
    role: String.raw`^(?:(?:our|my|user|gdpr|processing|company|organi[sz]ation|notre|unsere|eigene) (?:s )?)?(?:role|rolle|capacity|qualite)(?: (?:gdpr|rgpd|of .*|in .*|de .*|des .*|der .*))?$,
      controller (?:or )?(?:a |data )?processor, processor (?:or )?controller, ^(?:we )?act(?:ing)? as, responsable (?:d. traitement )?ou sous traitant, ^rt (?:ou )?st$,
      verantwortlicher (?:oder )?auftragsverarbeiter`,
    dpo: String.raw`dpo\b, dpd\b, dsb\b, data protection officer, delegue\w* (?:e )?a la protection, *datenschutzbeauftragt`,
    representative: String.raw`representative, representant, *vertreter, eu rep\b`,
    owner: String.raw`owner, ^iao$, ^responsible (?:staff|employee|role|individual), ^(?:process|business|service|activity|department\w*) (?:lead|manager|contact)$, head of (?:service|department), ^(?:person )?responsible(?: person| manager| officer)?$, who is responsible, accountable, ^lead$, person in charge, referent, pilote, proprietaire,
      responsable (?:operationnel|interne|metier|de l activite|du service|de la mise), *(?:prozess|fach|verfahrens)verantwortlich, fachlich\w* verantwortlich,
      verantwortliche\w? (?:r )?(?:person|ansprech|mitarbeit), ^responsable$, ^(?:contact person|point of contact|key contact)$, ^verantwortlich$, ^zustae?ndig(?:keit|e person)?$, ^(?:fachlicher? |interner? )?ansprech(?:partner|person)\w*(?: in)?$`,
    department: String.raw`^(?:(?:responsible|lead|owning) )?(?:(?:business|organi[sz]ation(?:al)?|functional) (?:function|unit|area)|department|dept|team|(?:sub )?function|unit|faculty|area of work|division|directorate|service area)(?: responsible| name| team)?$,
      ^(?:service|direction|departement|pole)s?(?: (?:concernee?|responsable|charge|en charge|metier|gestionnaire)\b.*)?$,
      ^(?:(?:verantwortlich|zustae?ndig)\w* )?(?:\w*abteilung|\w*bereich|organisationseinheit|referat)$, ^(?:verantwortlich|zustae?ndig)\w* \w*(?:abteilung|bereich)\b`,
  },
  {
    name: String.raw`(?:activity|process|processing|record|flow) (?:name|title), (?:name|title)(?: and \w+)? of (?:the )?(?:personal )?(?:data )?(?:processing|activity|process|flow), ^(?:personal )?(?:data )?processing(?: activit\w+| operation)?$,
      ^(?:business )?(?:activity|activities|process)(?: process| activity)?$, (?:nom|intitule|libelle|designation|denomination|titre) (?:d\w* )?(?:l |la )?(?:traitement|activite|fiche),
      ^fiche de registre de l activite$, ^(?:traitement|activite|processus)s?(?: de (?:traitement|donnees))?$, (?:bezeichnung|name|titel|benennung) (?:de[rs] )?(?:verarbeitung|verfahren|tae?tigkeit|prozess|datenverarbeitung),
      ^(?:(?:daten)?(?:ver|be)arbeitung|datenanwendung|(?:(?:ver|be)arbeitungs)?tae?tigkeit(?:en)?|verfahren|(?:geschae?fts)?prozess)(?:s?(?:name|bezeichnung|vorgang|prozess))?$`,
    purpose: String.raw`purpose, why\b, used for$, ^reasons?$, reasons? for (?:the )?(?:data )?(?:process|flow|collect|hold|us[ei]), finalite, objectif, pourquoi, ^buts?\b, *zweck, warum, wofur, wozu`,
    operations: String.raw`(?:categor\w+|nature|types?) of (?:the )?processing, processing (?:categor|operations|carried out|performed|type), services? (?:provided|performed),
      (?:categories?|natures?|types?) d\w+ traitement, operations? de traitement, traitements? effectue, prestations?\b, (?:kategorien?|art|arten) (?:von|der) (?:\w+ )?verarbeitung,
      verarbeitungs(?:kategorie|art), gegenstand de`,
    subjects: String.raw`data subject, individuals, whose\b(?! behalf), affected (?:people|persons), (?:categor\w+|types?|groups?) of (?:people|persons|subjects), (?:people|persons) (?:concerned|affected), ^(?:subjects?|who|people|personnes)$,
      who (?:is|does) .* (?:about|relate), personnes? (?:s )?(?:concernee|visee), categories? (?:s )?de personnes, publics? (?:concerne|vise), (?<!daten der )betroffene[rn]?\b(?! daten), betroffenen\w, *personen(?:gruppe|kreis|kategorie), wessen`,
    special: String.raw`(?<!personal data including )special categor, (?<!personal data including )sensitive, criminal, donnees sensibles, categories particulieres, besondere\w* (?:kategorie|daten|art), sensible`,
    recipients: String.raw`recipient, shared? (?:\w+ ){0,2}with, ^(?:is|are|do|will) .* shared?\b, (?:data|information) sharing, disclos, who (?:has access|receives|can (?:see|access)), with access, ^access(?:ed|ible)? (?:by|to)$, third parties, destinataire, qui (?:a acces|recoit),
      *empfae?nger, offenlegung, ^(?:daten)?weitergabe(?!.*dritt(?:l|st)), zugriffsberechtigte, an wen`,
    countries: String.raw`countr(?:y|ies), (?:international|overseas|restricted|cross border|data|eea|eu) transfer, ^transfer(?:s|red)?\b, (?:outside|out of) (?:of )?(?:the )?(?:eea|eu|uk|europe), abroad, overseas, leaves? the (?:eea|eu|uk),
      ^destinations?$, pays\b, transferts?\b, hors (?:de l )?(?:ue|eee|union), *dritt(?:l[a-z]+nd|staat), ^(?:land|lae?nder)$, ausland, ausserhalb de[rs] (?:eu|ewr)`,
    safeguards: String.raw`safeguard, garantie`,
    security: String.raw`(?<!social )security, toms?\b, technical (?:and |& )?organi, (?:how|is) .*(?:protect(?:ed)?|secured?|safe)$, ^(?:(?:technical|organi[sz]ational|protective) )?(?:measures|controls)$, securite(?! sociale), mesures? (?:techniques?|organisationnelle|de protection),
      *sicherheit, technisch\w* (?:und |u )?org, *massnahmen`,
    basis: String.raw`(?:lawful|legal) (?:bas[ie]s|ground|reason|justification), lawfulness, art(?:icle|ikel)? 6\b, basis for process, bases? (?:s )?(?:legale|juridique), fondement, liceite, *rechtsgrundlage, rechtmae?ssigkeit, erlaubnistatbestand`,
    comments: String.raw`^(?:(?:internal|additional|other|further|general) )?(?:comments?|notes?|remarks?)$, ^(?:commentaire|remarque|observation)s?$, ^(?:bemerkung|anmerkung|kommentar|notiz)(?:en?)?$`,
  },
  {
    data: String.raw`personal (?:data|information), data (?:categor|type|element|item|field|collected|processed|held), (?:categor\w+|types?|kinds?|description) of (?:the )?(?:data|information), (?:what|which) (?:data|information),
      ^(?:data|pii|information held)$, donnees\b, *daten(?:kategorie|art|feld), (?:personenbez|pb|verarbeitete|welche|betroffene|erhobene)\w* daten, (?:kategorien?|art|arten|beschreibung) (?:von|der) daten, ^daten\b, personendaten`,
    controller: String.raw`controller, on (?:whose )?behalf, ^(?:\w+ (?:of|du|des) (?:the )?)?(?:client|customer)\b, responsables? (?:s )?d\w+ traitement, pour le compte,  donneur d ordre,
      verantwortliche[rn]?\b, auftraggeber, ^(?:\w+ des )?(?:kunde|mandant)`,
    processor: String.raw`(?:sub)?processor, subcontractor, service providers, vendors, suppliers, sous traitant, prestataires, *auftragsverarbeiter, *auftragnehmer, subunternehme, *dienstleister`,
    counterparty: String.raw`^(?:name of (?:the )?)?(?:entity|counterparty|other party|vendor|supplier|third party|service provider)\b, ^(?:nom du )?(?:fournisseur|prestataire)\b, ^(?:lieferant|anbieter|vertragspartner)\b`,
    bareName: String.raw`^(?:(?:information |data )?asset (?:name|title)|name of (?:the )?(?:information )?asset|information asset|use case|name|title|benennung|nom|intitule|libelle|titre|designation|bezeichnung|titel)$`,
    description: String.raw`^(?:(?:short|brief|general|activity|process|processing) )?description(?: (?:of|du|de) .*(?:processing|activity|traitement|activite))?$, ^(?:kurz)?beschreibung(?: de[rs] (?:verarbeitung|verfahren|tae?tigkeit)\w*)?$`,
  },
  {
    aside: String.raw`systems?\b, software, applications?\b, tools?\b, assets?\b, logiciel, outils?\b, *systeme?\b, *anwendung, ^(?:status|statut|stand|version|date|datum)\b, hosting, hebergement, signature, unterschrift`,
  },
];

/** A word in a party's heading that asks how to reach it, and one that asks who it is. */
export const CONTACT =
  /contact|address|mail|phone|\btel|post ?code|\b(?:cp|zip|fax|city|street|country|mel|ville|pays|plz|ort|land)\b|code postal|adresse|coordonnees|courriel|anschrift|kontakt|strasse/;
export const NAME = /\b(?:name|namen|nom|identite|firma)\b/;

/** Under "Transfers", a heading that asks what makes them lawful. */
export const TRANSFER_TOOL = /\b(?:mech?anism|tool|basis|instrument|outil|base|fondement|cadre)|grundlage/;

/** A heading that asks for more about the one before it. */
export const FOLLOW_UP =
  /^(?:if (?:yes|so|y)|si oui|(?:wenn|falls) ja)\b|^(?:please |veuillez |bitte )?(?:specify|precisez?r?|which|with whom|to whom|lesquel\w+|welche)$/;

/** A heading that takes its subject from the one above it. */
export const GENERIC =
  /^(?:(?:name|nom|namen|description|beschreibung|details?|precisions?|erlauterung|categor\w+|kategorien?|types?|art|yes|no|y|n|oui|non|ja|nein|which|welche|lesquel\w+|if|si|wenn|falls|and|et|und|period|duree|dauer|frist|identit\w+|ordinary|courantes|value|wert|angaben?|answer|reponse|antwort)(?: |$))+$/;
