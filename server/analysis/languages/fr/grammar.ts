import type { Grammar } from '../../structure/grammar';

export const grammar: Grammar = {
  names: {
    CONTROLLER: `responsable du traitement, responsable de traitement, client, exportateur de données, abonné, vous,
        votre, vos`,
    PROCESSOR: 'sous-traitant, prestataire, fournisseur, titulaire, éditeur, importateur de données, nous, notre, nos',
    SUBPROCESSOR: `sous-traitant ultérieur, sous-traitants ultérieurs, sous-traitants, autre sous-traitant, autres
        sous-traitants, nouveau sous-traitant, sous-traitant de second rang, sous-traitant subséquent,
        sous-sous-traitant, sous-sous-traitants, sous-traitant secondaire, sous-traitants secondaires, sous-traitance
        ultérieure, un sous-traitant, tout sous-traitant, chaque sous-traitant`,
    DATA: `données à caractère personnel, donnée à caractère personnel, données personnelles, donnée personnelle,
        données du client, données client, renseignements personnels`,
    BREACH: `violation de données, violations de données, violation des données, violations des données, violation de
        données à caractère personnel, violation de données personnelles, incident de sécurité, incidents de
        sécurité, faille de sécurité, failles de sécurité, violation de sécurité, violation de la sécurité`,
  },
  lookalikes: `qualité de sous-traitant, tant que sous-traitant, qualité de responsable de traitement, qualité de
      responsable du traitement, tant que responsable de traitement, tant que responsable du traitement`,
  openLabels: 'société, utilisateur, partenaire',
  notAParty: `il | elle | ils | et | ou | qui | le | la | les | l | de | du | des | partie | parties | responsable |
    donnees | contrat | accord | traitant | traitants | traitement | ulterieur* | dernier | ci | ne | personnel |
    dans | pour | a | en`,
  afterProcessor: 's engage a | traite | notifie | informe | assiste | aide | met en oeuvre | met a (la)? disposition',
  afterController: 'autorise | reconnait | peut s opposer | est seul responsable',
  beforeController: '(pour le compte | instructions | instruction documentee) (du | de)',
  meanings: { BREACH: '^ ~4 BREACH', SUBPROCESSOR: '^ ~3 SUBPROCESSOR', DATA: '^ (les | toutes les)? DATA' },
  verb: `est | sont | sera | seront | doit | doivent | devra | peut | peuvent | pourra | engage | engagent |
    garantit | met | traite | informe | notifie | assiste | aide | veille | autorise | dispose | demeure | reste`,
  subject: `!<(par | pour | avec | informe | informer | aide | aider | assiste | assister | notifie) (le | la | l)
      (CONTROLLER | PROCESSOR) | ^ (#)? (#)? (CONTROLLER | PROCESSOR) |
    !<(du | au | le | de) (CONTROLLER | PROCESSOR) (s engage | ne | doit | peut | met | informe | notifie | assiste |
      aide)`,
  bothParties: '(les | chaque) (parties | partie)',
  means: '!<(a | le | ont) (designe | designent | signifie | s entend) !(un delegue)',
  definitionsHeading: 'definition | definitions',
  recitalsHeading: '^ (#)? (preambule | considerants | expose) $',
  recital: '^ (considerant | attendu) que',
  operativeWords: 'convenu ~2 ce qui suit | conviennent ~2 ce qui suit',
  annexHeading: '^ (annexe | appendice)',
  firstSccClause: '^ clause (1 | premiere) (finalite* et champ | objet et champ | definitions | $)',
  laterSccClause: 'tiers beneficiaire* | invariabilite des clauses',
};
