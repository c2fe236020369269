import { anyPhrase, captionPattern } from '../values/phrase-patterns.js';

const ALL_COOKIES = String.raw`(?: all| optional| non-essential| additional)?(?: cookies)?`;

/** Whole captions only, so that "Reject and subscribe" and "Accept and pay" are never pressed. */
const refuse =
  captionPattern(`(?:i )?(?:reject|decline|refuse|deny|disagree)${ALL_COOKIES}, no,? thanks, continue without (?:accepting|agreeing)
  (?:(?:use|accept|allow) )?(?:only )?(?:strictly )?(?:necessary|essential|required)(?: cookies)?(?: only)?
  (?:alle[s]? )?(?:cookies )?ablehnen, nur (?:technisch )?(?:notwendige|essenzielle|erforderliche)(?: cookies)?(?: akzeptieren| zulassen| erlauben)?
  (?:tout |je )?refuser?(?: tout| les cookies)?, continuer sans accepter, rechazar(?: tod[oa]s?)?(?: las cookies)?, solo (?:las )?necesarias
  rifiut[ao](?: tutt[oi])?, solo necessari, (?:alles? )?(?:cookies )?(?:weigeren|afwijzen), alleen noodzakelijke?(?: cookies)?
  (?:rejeitar|recusar)(?: tudo| todos)?, odrzuć(?: wszystk(?:ie|o))?, odmítnout(?: vše)?, (?:avvisa|neka)(?: alla)?, (?:afvis|avvis)(?: alle)?
  hylkää(?: kaikki)?, (?:tümünü )?reddet, отклонить(?: все)?`);

const accept =
  captionPattern(`(?:yes,? )?(?:i )?(?:accept|allow|agree|consent)${ALL_COOKIES}(?: (?:and|&) (?:close|continue))?, ok(?:ay)?, got it, i understand
  (?:alle[s]? )?(?:cookies )?(?:akzeptieren|annehmen|zulassen|erlauben), zustimmen, ich stimme zu, einverstanden, verstanden
  (?:tout |j['’])?accepter?(?: tout| les cookies| et fermer)?, acept(?:ar|o)(?: tod[oa]s?)?(?: las cookies| cookies)?, accett[ao](?: tutt[oi])?
  (?:alles? )?(?:cookies )?(?:accepteren|toestaan), akkoord, aceit(?:ar|o)(?: tudo| todos)?, (?:za)?akceptuj[ę]?(?: wszystk(?:ie|o))?, zgadzam się
  přijmout(?: vše)?, souhlasím, (?:acceptera|godkänn)(?: alla)?, (?:accepter|godta|tillad) alle, hyväksy(?: kaikki)?, (?:tümünü )?kabul et, принять(?: все)?`);

const THINGS = '(?:products|results|items|listings|properties|homes|cars|vehicles|offers|deals|stock)';

const more = captionPattern(
  String.raw`(?:load|show|view|see)(?: \d+| me)? more(?: ${THINGS})?(?: \(.{1,24}\))?, more ${THINGS}, (?:load|show)(?: the)? next(?: \d+)?(?: ${THINGS})?
  (?:\d+ )?(?:mehr|weitere)(?: \d+)?(?: \p{L}+)? (?:laden|anzeigen|zeigen), (?:mehr|weitere) (?:produkte|artikel|ergebnisse)
  (?:charger|afficher|voir) (?:plus|davantage)(?: d[e'’] ?\p{L}+)?, plus de (?:produits|résultats), (?:cargar|mostrar|ver) más(?: \p{L}+)?
  (?:carica|mostra|vedi) (?:altr[oi]|di più)(?: \p{L}+)?, (?:laad|toon|bekijk) meer(?: \p{L}+)?, meer(?: \p{L}+)? (?:laden|tonen|weergeven)
  (?:carregar|mostrar|ver) mais(?: \p{L}+)?, (?:pokaż|załaduj|wczytaj) więcej(?: \p{L}+)?, (?:načíst|zobrazit) (?:další|více)
  (?:visa|ladda|vis|indlæs) (?:fler|flere|mer|mere), (?:näytä|lataa) lisää, daha fazla (?:göster|yükle), (?:показать|загрузить) (?:ещё|еще|больше)`.replaceAll(
    String.raw`\p{L}`,
    '[a-zà-ž]',
  ),
);

/** "Weiter" and "Continue" are missing, since they also lead through a checkout. */
const next = captionPattern(
  'next(?: page)?, nächste(?: seite)?, (?:page )?suivante?, siguiente, successiva, volgende, następna',
);

const loading = captionPattern(
  String.raw`(?:loading|fetching)(?:,? [a-z]+){0,4}…?, please wait…?, (?:wird geladen|lädt|laden|chargement(?: en cours)?|cargando|caricamento|carregando|ładowanie)…?`,
);

const consent = new RegExp(
  anyPhrase('cookie, consent, gdpr, dsgvo, tracking, einwilligung, ciasteczk, eväste, çerez, kakor, куки'),
  'i',
);

/** What pages write on the controls that a browser may press, and around them. */
export const CONTROL_WORDS = { refuse, accept, consent, more, next, loading };
