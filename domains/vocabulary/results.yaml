# The words in which a result page states its size: "Showing 1 to 20 of 134 results". Each domain adds its own nouns.
to: to, through, bis, à, a, al, tot, t/m
of: of, out of, von, sur, de, van, van de
showing: showing, viewing, displaying, viewed, zeige, affichage de, mostrando, toont
nouns: result, results, match, matches, listing, listings, item, items, Ergebnis, Ergebnisse, Treffer, Angebot, Angebote,
  Anzeigen, résultat, résultats, annonce, annonces, resultado, resultados, anuncios, resultaat, resultaten
single: the single result, one result, einzelnes Ergebnis, le seul résultat, el único resultado, enig resultaat, het enige resultaat
