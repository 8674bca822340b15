import { testParaphrases } from '../test-paraphrases';

const PREAMBLE = 'Les parties sont nommées dans la commande, et les termes qui suivent sont pour les deux une règle.';

testParaphrases(PREAMBLE, {
  decription_of_processing: [
    [
      'abcd',
      '# Annexe 1\nFinalité : hébergement d’une boutique.\nDurée : celle du contrat principal.\nCatégories de données : nom et adresse.\nPersonnes concernées : les salariés.',
    ],
    ['b', 'Le présent accord reste en vigueur pendant toute la durée du contrat.'],
    ['none', 'La nature et la durée du traitement sont précisées dans le bon de commande.'],
  ],
  controller_obligations: [
    ['a', 'Le Sous-traitant ne traite les données que sur instruction documentée du Client.'],
    ['b', 'Si une instruction lui paraît contraire au RGPD, le Prestataire en avertit le Client.'],
    ['c', 'Le Client garantit qu’il dispose d’une base légale.'],
    ['none', 'Le Prestataire informe le Client s’il ne peut exécuter une instruction.'],
  ],
  confidentiality: [
    ['a', 'Le Prestataire veille à ce que ses salariés soient tenus à une obligation de confidentialité.'],
    ['close', 'Les collaborateurs reçoivent une formation annuelle.'],
    ['none', 'L’auditeur est une personne soumise à une obligation de confidentialité.'],
  ],
  security_measures: [
    ['a', 'Le Sous-traitant met en œuvre des mesures techniques et organisationnelles appropriées.'],
    ['b', '# Mesures de sécurité\n- Chiffrement des disques\n- Sauvegardes quotidiennes'],
    ['none', 'Le Client doit protéger ses mots de passe.'],
  ],
  subprocessing_existing_subprocrs: [
    ['a', 'Le Client autorise le Prestataire à recourir à des sous-traitants ultérieurs.'],
    ['b', 'La liste des sous-traitants ultérieurs est disponible sur demande.'],
    ['none', 'Le Prestataire répond de ses sous-traitants ultérieurs.'],
  ],
  subprocessing_new_subproccesors: [
    [
      'ab',
      'Le Prestataire informe préalablement le Client de tout ajout de sous-traitants ultérieurs. Le Client peut s’y opposer.',
    ],
    ['ab', 'Le Sous-traitant ne recrute pas un autre sous-traitant sans l’accord écrit du Client.'],
    ['none', 'Le Prestataire informe le Client a posteriori de tout changement de sous-traitants ultérieurs.'],
  ],
  subprcsng_rltnshp_btwn_proc_sub: [
    ['a', 'Le Prestataire impose par contrat les mêmes obligations à tout sous-traitant ultérieur.'],
    ['b', 'Le Prestataire demeure pleinement responsable de ses sous-traitants ultérieurs.'],
    ['none', 'Le Prestataire choisit ses sous-traitants ultérieurs avec soin.'],
  ],
  data_subjects_rights: [
    ['a', 'Le Sous-traitant aide le Client à répondre aux demandes des personnes concernées.'],
    ['close', 'Le Prestataire transmet au Client toute demande d’une personne concernée.'],
    ['none', 'Le Client répond seul aux demandes des personnes concernées.'],
  ],
  security_incidents: [
    [
      'abc',
      'Le Prestataire notifie au Client toute violation de données dans les meilleurs délais. La notification contient une description des faits.',
    ],
    ['a!', 'Le Prestataire notifie au Client toute violation de données dans un délai de 10 jours.'],
    ['none', 'Le Client notifie toute violation de données à la CNIL.'],
  ],
  processor_assistance_incldpia: [
    ['ab', 'Le Sous-traitant aide le Client pour les analyses d’impact et la consultation préalable.'],
    ['none', 'Le Client réalise lui-même l’analyse d’impact.'],
  ],
  deletion_of_data: [
    ['abc', 'Au terme du contrat, le Prestataire supprime ou restitue les données, au choix du Client.'],
    ['ac', 'Les données sont supprimées trente jours après la résiliation.'],
    ['none', 'Le Prestataire supprime les données à la demande d’une personne concernée.'],
  ],
  '3rd_party_audits': [
    ['a', 'Le Prestataire fournit les informations nécessaires pour démontrer le respect de ses obligations.'],
    ['b', 'Le Client peut faire réaliser un audit chaque année.'],
    ['none', 'Le Prestataire réalise des audits internes.'],
  ],
});
