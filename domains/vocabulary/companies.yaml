# Dots and case do not matter: `S.p.A.` is `SpA`.
legalForms: Ltd, Limited, PLC, LLP, LLC, LP, Inc, Incorporated, Corp, Corporation, Co, Company, Pty, Pvt, Pte, Private,
  GmbH, gGmbH, mbH, AG, KG, KGaA, OHG, UG, GbR, eK, eG, SE, SA, SAS, SASU, SARL, EURL, SNC, Cie, SL, SLU, SAU, SpA, Srl,
  Srls, Lda, Ltda, BV, NV, VOF, BVBA, SPRL, AB, AS, ASA, ApS, A/S, Oy, Oyj, OÜ, UAB, SIA, sp z oo, sp j, sro, spol, Kft,
  Zrt, doo, AŞ, Ltd Şti, Şti, San, Tic, OOO, ООО, ТОВ, KK, Sdn Bhd, Bhd, SA de CV, FZE, FZCO
