const ERASE = '(lösch* | gelöscht | vernicht* | *löschung)';
const RETURN = `(zurückgeb* | zurückzugeben | zurückgegeben | rückgabe | herausgeb* | herauszugeben | herausgabe |
    aushändig* | auszuhändigen | übergeben | gibt ~12 (zurück | heraus))`;

export const deletion = {
  topic: `löschung | rückgabe | beendigung | herausgabe | vertragsende | ${ERASE} | ${RETURN}`,
  data: 'DATA | *daten | unterlagen | datenbestände | datenträger',
  erase: ERASE,
  giveBack: RETURN,
  deleteOrReturn: `${ERASE} | ${RETURN}`,
  deleteAndReturn: `${ERASE} ~10 oder ~10 ${RETURN} | ${RETURN} ~10 oder ~10 ${ERASE}`,
  promised: `wird | werden | hat | sind | ist | muss | verpflichtet | löscht | gibt | vernichtet | verlangen |
    verpflichtet | bewahrt`,
  removes: `löscht | löschen | gelöscht | vernichte* | ${RETURN} | löschung ~6 verlangen`,
  atTheEnd: '*beendigung | ende | vertragsende | auftragsende | abschluss der | ablauf | kündigung | beendet | endet',
  endOrReturnHeading: 'beendigung | rückgabe | vertragsende',
  otherDeletion: 'betroffene* | berichtig* | BREACH | berechtigt ~8 löschen | unbestimmte zeit',
  controllerChooses: `(wahl | wunsch | verlangen | aufforderung | anforderung | *weisung) ~2 CONTROLLER |
    auf (wunsch | verlangen | anforderung | anfrage) | CONTROLLER ~6 (verlangt | wählt | wünscht | kann) |
    nach (dessen | seiner) wahl | (wahl | verlangen | wunsch) des CONTROLLER | nach ~2 (zustimmung | abstimmung)`,
  processorChooses: 'wahl des PROCESSOR | nach eigener wahl',
  canExport: 'exportier* | herunterlad* | herunterzuladen | *export* | download*',
  returnsThenDeletes: `${RETURN} ~10 (und | anschließend | danach) ~8 ${ERASE}`,
  copies: 'kopien | *kopien | backup* | sicherungen',
  keptForBusiness: `(aufbewahr* | aufzubewahren | speicher* | behalten) ~10 (eigene* zwecke* | geschäftszweck* |
      unbegrenzt | unbefristet) |
    (eigene* zwecke* | unbegrenzt) ~8 (aufbewahr* | aufzubewahren | speicher* | behalten)`,
  anonymous: 'anonym* | aggregiert* | nicht',
  keptForClaims: 'rechtsansprüche*',
};
