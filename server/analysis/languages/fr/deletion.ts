const ERASE = '(supprim* | suppression | détrui* | destruction | effac* | purg*)';
const RETURN = '(restitu* | renvo* | retourn* | rendre)';

export const deletion = {
  topic: `suppression | restitution | sort des | fin (du | de la) | destruction | réversibilité | résiliation |
    ${ERASE} | ${RETURN}`,
  data: 'DATA | données | copies',
  erase: ERASE,
  giveBack: RETURN,
  deleteOrReturn: `${ERASE} | ${RETURN}`,
  deleteAndReturn: `${ERASE} ~8 ou ~6 ${RETURN} | ${RETURN} ~8 ou ~6 ${ERASE}`,
  promised: `engage | doit | devra | seront | sont | supprime* | détruit | détruira | restitue* | renvoie |
    procède* | efface*`,
  removes: `!<(peut | pourra) (supprim* | détrui* | effac* | purg*) |
    (procède* | procéder | demander) ~3 (suppression | destruction | effacement) | ${RETURN}`,
  atTheEnd: `(terme | fin | issue | expiration | cessation) (du | de | des) | résiliation | expiration |
    clôture du compte`,
  endOrReturnHeading: 'sort des | fin (du | de) | restitution | réversibilité',
  otherDeletion: 'personne* concernée* | rectifi* | BREACH | accidentel*',
  controllerChooses: `(choix | demande | instruction* | option) du CONTROLLER |
    CONTROLLER ~3 (choix | demande* | choisi*) | sur (simple)? demande | à sa demande | CONTROLLER (peut | pourra)`,
  processorChooses: 'choix du PROCESSOR',
  canExport: 'export* !(de données) | télécharg* | récupér*',
  returnsThenDeletes: `${RETURN} ~12 (et | puis) ~4 ${ERASE}`,
  copies: 'copies | sauvegardes',
  keptForBusiness: `conserv* ~14 (propres (fins | besoins) | fins commerciales | indéfiniment | sans limitation de
      durée)`,
  anonymous: 'anonym* | agrég* | pas',
  keptForClaims: 'conserv* ~20 (droits en justice | fins de preuve | fins probatoires)',
};
