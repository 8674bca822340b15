const MEASURES = `(mesures ~3 techniques ~2 organisationnelles | mesures ~2 organisationnelles ~2 techniques |
    mesures de (sécurité | protection) | mesures ~6 article 32)`;

export const security = {
  topic: `sécurité | ${MEASURES} | article 32`,
  measures: MEASURES,
  maintain: `(met | mettre | mettra | mis | mises | mettons) en (oeuvre | place) | prend* | mainten* | maintien* |
    appliqu* | adopt* | assur* | garanti*`,
  keepSecure: '(assurer | garantir | assure | garantit | préserver) la sécurité des (DATA | données)',
  otherMeasures: `description générale | (aide | aider | assist*) ~12 mesures | SUBPROCESSOR |
    garanties suffisantes | BREACH ~20 (remédier | notifi*) | supplémentaires`,
  otherSections: 'catégories | finalité* | description du traitement',
  concreteMeasure: `chiffr* | tls | ssl | pseudonymis* | pare-feu* | authentification | mot* de passe | sauvegarde* |
    journalisation | antivirus | contrôle* (d | des) accès | habilitation* | test* d intrusion | cloisonnement |
    vidéosurveillance | plan de (continuité | reprise) | vpn | vulnérabilité* | traçabilité | badge*`,
  possibilities: 'selon les besoins | par exemple la pseudonymisation',
  securityDocument: `(mesures | sécurité) ~16 (https | http | www) |
    (décrit* | détaillé* | défini* | précisé*) dans ~3 (plan d assurance sécurité | politique de sécurité | pas |
      pssi)`,
  mayChangeMeasures: '(peut | pourra | droit de) ~3 (modifier | mettre à jour | faire évoluer) ~3 mesures',
  noWeakening: '(pas | sans) ~6 (dimin* | rédui* | dégrad* | abaiss*) | équivalent* | au moins',
};
