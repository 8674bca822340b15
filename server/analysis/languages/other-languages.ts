/** The GDPR's word for a processor, in languages whose clauses are not read. It still tells a DPA from other papers. */
export const PROCESSOR_ELSEWHERE = `responsabile del trattamento | subcontratante | podmiot* przetwarzajac* |
  personuppgiftsbitrade* | databehandler* | henkilotietojen kasittelij* | zpracovatel* | sprostredkovatel* |
  adatfeldolgoz* | persoan* imputernicit* | izvrsitelj* obrade | obdeloval* | volitatud tootlej* |
  duomenu tvarkytoj* | apstradataj* | εκτελ* την επεξεργασια | обработващ*`;
