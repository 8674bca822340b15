export const document = {
  title: `(accord | contrat | annexe | avenant | convention | clauses) ~4 (traitement | sous-traitance | protection)
      ~2 (DATA | données) | (accord | contrat) de sous-traitance | dpa | data processing (agreement | addendum)`,
  callsItselfContract: `(présent | présente | présentes | cet | ce) (accord | contrat | annexe | avenant | dpa |
      clauses | convention) | les parties`,
  callsItselfOtherwise: '(ce | cette | présent | présente) (guide | politique | page | fiche | notice)',
  otherTitle: `politique de (confidentialité | protection | cookies) | guide | lignes directrices |
    mentions légales | faq`,
  ownAnnex: 'traitement* | DATA | SUBPROCESSOR | sécurité | mesures | transfert* | clauses contractuelles',
  processorRole: 'pour le compte du CONTROLLER | instruction* ~2 du CONTROLLER | pour (son | CONTROLLER) compte',
  betweenControllers: `responsables (conjoints | indépendants | distincts) |
    responsables (de | du) traitement (conjoints | indépendants | distincts) | article 26`,
  duty: 'PROCESSOR ~2 (engage | doit | traite | met | informe | notifie | aide | assiste | garantit | veille)',
};
