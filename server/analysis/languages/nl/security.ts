const MEASURES = `(technische ~2 organisatorische *maatregelen | organisatorische en technische *maatregelen |
    beveiligingsmaatregelen | maatregelen ~5 artikel 32)`;

export const security = {
  topic: `*beveiliging* | ${MEASURES} | artikel 32`,
  measures: MEASURES,
  maintain: `treft | treffen | getroffen | neemt | nemen | genomen | implement* | handha* | past | toepass* | zorgt |
    ten uitvoer | hanteert | onderhoud*`,
  keepSecure: '(zorgt voor | waarborgt) ~3 beveiliging',
  otherMeasures: 'bijstand | SUBPROCESSOR | afdoende garanties | BREACH | aanvullende maatregelen',
  otherSections: 'categorieën | doel* | onderwerp',
  concreteMeasure: `*versleutel* | encryptie | tls | ssl | pseudonimis* | firewall* | *authenticatie | 2fa | mfa |
    wachtwoord* | back-up* | backup* | logging | antivirus | toegangscontrole* | toegangsbeheer | autorisatie* |
    pentest* | penetratietest* | vpn | monitoring | cameratoezicht | patch*`,
  possibilities: 'waar passend onder meer',
  securityDocument: `(*maatregelen | beveiliging*) ~16 (https | http | www) |
    (beschreven | opgenomen | vastgelegd) in ~3 *beveiligingsbeleid`,
  mayChangeMeasures: '(mag | kan | gerechtigd) ~8 *maatregelen ~6 (wijzigen | aanpassen | aan te passen)',
  noWeakening: `(niet | geen | zonder) ~6 (verla* | verminder* | afbreuk | lager) | gelijkwaardig* | ten minste |
    minimaal`,
};
