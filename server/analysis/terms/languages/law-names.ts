import type { Cue } from '../../structure/cue';

// Laws and decisions keep their names and numbers in any language, so one list serves all. These cues are plain.

export const CCPA: Cue = `ccpa | cpra | california consumer (privacy | protection) act | california privacy rights act |
  1798 (100 | 140)`;

export const OTHER_LAWS: Record<string, Cue> = {
  'UK GDPR and Data Protection Act 2018': `(uk | u k | united kingdom) (s)? (gdpr | general data protection | data
    protection act | dpa) | data protection act (of)? 2018 | dpa 2018 |
    gdpr ~8 (part of | into) ~4 (uk | united kingdom | england) | european union withdrawal act | uk dsgvo |
    rgpd (britannique | du royaume uni | del reino unido)`,
  'Swiss FADP': `fadp | nfadp | revfadp | fdpa | revdsg | ndsg | nlpd |
    swiss (federal)? (dpa | data protection act | act on data protection) | federal act (of ~3)? on data protection |
    federal data protection act ~5 (switzerland | 1992 | 2020) | bundesgesetz uber den datenschutz |
    schweizer* (datenschutzgesetz* | dsg) | loi federale ~5 protection des donnees`,
  ePrivacy: `2002 58 | eprivacy | e privacy | pecr |
    privacy and electronic communications (directive | regulations | ec directive)`,
  'German BDSG': 'bdsg | bundesdatenschutzgesetz* | german federal data protection act | ttdsg | tdddg',
  'Austrian DSG': 'austrian data protection act | osterreichisch* (datenschutzgesetz* | dsg)',
  'French Data Protection Act': '78 17 | informatique (et | and)? libertes | french data protection act',
  'Spanish LOPDGDD': 'lopd* | (ley organica | organic law) (3 2018 | de proteccion de datos)',
  'Dutch UAVG': 'uavg | uitvoeringswet (avg | algemene verordening) | dutch gdpr implementation act',
  'Belgian Data Protection Act': '(wet van | loi du | act of | law of) 30 (juli | juillet | july) 2018',
  'Italian Privacy Code': '196 2003 | italian (privacy | data protection) code',
  'Another national act': `(danish | swedish | norwegian | finnish | irish | polish | estonian | czech | icelandic |
    lithuanian | latvian | portuguese | maltese | belgian | dutch) (personal)? data (protection)? act |
    databeskyttelseslov* | personopplysningslov* | dataskyddslag* | 1050 2018`,
  'Other US state laws': `vcdpa | ctdpa | ucpa | tdpsa | (virginia | colorado | connecticut | utah | texas | oregon |
    montana | iowa | delaware | tennessee | indiana | nevada) (s)? (consumer | personal)? (data)? (privacy |
    protection) ~2 act | shield act | bipa`,
  HIPAA: 'hipaa | health insurance portability',
  FERPA: 'ferpa | family educational rights',
  COPPA: 'coppa | children s online privacy',
  GLBA: 'glba | gramm leach',
  'Canadian PIPEDA':
    'pipeda | lprpde | personal information protection and electronic documents | (quebec ~2 law | loi) 25',
  'Brazilian LGPD': 'lgpd | lei geral de protecao | 13 709 | brazil* ~2 general data protection',
  'Australian Privacy Act': 'privacy act (of)? 1988 | australian privacy (act | principles)',
  'New Zealand Privacy Act': 'privacy act 2020 | (new zealand | nz) (s)? privacy act',
  PDPA: 'pdpa | personal data protection act 2012 | singapore* ~1 personal data protection act',
  'Japanese APPI': 'appi | act on (the)? protection of personal information',
  'Chinese PIPL': 'pipl | personal information protection law',
  'Korean PIPA': 'korea* ~2 (pipa | personal information protection act)',
  'Indian DPDP Act': 'dpdp | dpdpa | digital personal data protection act',
  'South African POPIA': 'popia | popi act | protection of personal information act',
  'Israeli Privacy Protection Law': `(protection of privacy | privacy protection) law ~2 (1981 | 5741) |
    israeli (protection of privacy | privacy protection) law`,
  'Turkish KVKK': 'kvkk | law no 6698',
};

export const TOOL_NAMES = {
  scc_2021: '2021 914 | 914 2021 | 32021d0914 | c 2021 3972',
  scc_article_28: '2021 915 | 915 2021 | 32021d0915',
  uk_addendum:
    'uk (scc | sccs | transfer | data transfer)? addendum | international data transfer addendum | addendum b 1 0',
  uk_idta: 'idta | international data transfer agreement',
  dpf: `data privacy framework* | dpf | cadre de protection des donnees ue | marco de privacidad de datos |
    datenschutzrahmen`,
  privacy_shield: `privacy shield | privacyshield | bouclier de protection | escudo de (la)? privacidad |
    datenschutzschild* | privacyschild`,
  safe_harbor: `(eu | us | u s | swiss) safe (harbor | harbour) |
    safe (harbor | harbour) (framework* | principles | program* | certif*)`,
} satisfies Record<string, Cue>;

/** The UK Addendum, in a contract that has named it. */
export const UK_CLAUSES: Cue = 'uk (sccs | standard contractual clauses)';

/** Terms of the UK Addendum's mandatory clauses, which call themselves "this Addendum" and choose English law. */
export const PRINTED_UK_ADDENDUM: Cue = 'approved (eu sccs | addendum) | addendum eu sccs';

export const OLD_DECISIONS: Record<string, Cue> = {
  '2001/497/EC': '2001 497',
  '2004/915/EC': '2004 915 | c 2004 5271',
  '2010/87/EU': `2010 87 | 87 2010 | 32010d0087 | c 2010 593 |
    (february | februar | fevrier | febrero de | februari) 2010 | february 5 2010`,
};

export const OLD_SCC_SCOPES: Record<string, Cue> = {
  'The UK': 'uk | united kingdom',
  Switzerland: 'swiss | switzerland',
};

export const SHIELD_FRAMEWORKS: Record<string, Cue> = {
  'EU–US': '(eu | e u | ue) (us | u s | usa | ee)',
  'Swiss–US': 'swiss (us | u s)',
};
