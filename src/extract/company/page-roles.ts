const HOME_PATH = /^\/(?:[a-z]{2}(?:[-_][a-z]{2})?\/?)?(?:(?:index|home|default)(?:\.\w+)?)?$/i;
const ABOUT_PATH =
  /about|company|who-we-are|ueber-?uns|uber-?uns|unternehmen|firma|a-propos|entreprise|qui-sommes|nosotros|quienes|empresa|over-?ons|chi-?siamo|azienda|o-nas|hakkimizda|kurumsal|om-oss/i;

/** The site's, or that of one of its languages. */
export function isHomePage(url: string): boolean {
  return HOME_PATH.test(new URL(url).pathname);
}

export function isAboutPage(url: string): boolean {
  return ABOUT_PATH.test(new URL(url).pathname);
}
