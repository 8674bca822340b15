/** The legal forms with which a company's name ends. Full stops and spaces within them may be left out. */
export const LEGAL_FORMS = [
  'Inc.|Incorporated|Corp.|Corporation|L.L.C.|L.L.P.|L.P.|PBC|Ltd.|Limited|P.L.C.|plc|DAC|ULC|CIC|Unlimited Company',
  'Pty. Ltd.|Pte. Ltd.|Pvt. Ltd.|Pty. Limited|Private Limited|(Pty) Ltd.|Co., Ltd.|Sdn. Bhd.|K.K.|FZE|FZCO|FZ-LLC',
  'GmbH|gGmbH|GmbH & Co. KG|SE & Co. KG|AG & Co. KG|mbH|AG|KG|KGaA|OHG|GbR|SE|UG|UG (haftungsbeschränkt)|e.V.|e.K.|eG',
  'S.A.|S.A.S.|S.A.S.U.|S.A.R.L.|S.à r.l.|Sàrl|EURL|S.L.|S.L.U.|S.A.U.|S.A. de C.V.|S.R.L.|S.r.l.|S.p.A.|Lda.|Ltda.',
  'B.V.|N.V.|V.O.F.|BVBA|VZW|AB|AS|ASA|A/S|ApS|Oy|Oyj|OÜ|UAB|SIA|ehf.',
  'Sp. z o.o.|sp. z o.o.|s.r.o.|d.o.o.|Kft.|Zrt.|EOOD|OOD|A.Ş.',
].flatMap((forms) => forms.split('|'));
