# Countries by their calling code. Their names come from the runtime's own locale data.
{
  US: 1, RU: 7, EG: 20, ZA: 27, GR: 30, NL: 31, BE: 32, FR: 33, ES: 34, HU: 36, IT: 39, RO: 40, CH: 41, AT: 43, GB: 44,
  DK: 45, SE: 46, NO: 47, PL: 48, DE: 49, PE: 51, MX: 52, AR: 54, BR: 55, CL: 56, CO: 57, VE: 58, MY: 60, AU: 61, ID: 62,
  PH: 63, NZ: 64, SG: 65, TH: 66, JP: 81, KR: 82, VN: 84, CN: 86, TR: 90, IN: 91, PK: 92, LK: 94, IR: 98, MA: 212, DZ: 213,
  TN: 216, GH: 233, NG: 234, ET: 251, KE: 254, TZ: 255, UG: 256, PT: 351, LU: 352, IE: 353, IS: 354, AL: 355, MT: 356,
  CY: 357, FI: 358, BG: 359, LT: 370, LV: 371, EE: 372, MD: 373, BY: 375, UA: 380, RS: 381, HR: 385, SI: 386, BA: 387,
  MK: 389, CZ: 420, SK: 421, LI: 423, GT: 502, CR: 506, PA: 507, BO: 591, EC: 593, PY: 595, UY: 598, HK: 852, BD: 880,
  TW: 886, LB: 961, KW: 965, SA: 966, OM: 968, AE: 971, IL: 972, BH: 973, QA: 974, NP: 977, UZ: 998, CA: 1, KZ: 77
}
