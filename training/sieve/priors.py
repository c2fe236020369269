"""What is known of web pages beforehand. It keeps the trees from learning the accidents of a few hundred sites.

Features are named by the start of their names.
"""

SHOP_SIGNS = ("shop.", "declared.", "hint.")
PRODUCT_SECTION = ("place.underProducts",)
LANGUAGE_AND_NUMBERS = ("cue.", "name.code", "text.quantit", "text.code")

# Most labelled products are from shops. Each page is also learnt with these features blanked, as a company would
# have written it: with no prices or markup, then outside a products section, then in an unknown language.
DISGUISES = [SHOP_SIGNS, SHOP_SIGNS + PRODUCT_SECTION, SHOP_SIGNS + PRODUCT_SECTION + LANGUAGE_AND_NUMBERS]

ELSEWHERE = """
    place.underEditorial place.underCompany place.underService named.home named.other named.service name.sentence
    text.leadDates cue.byline cards.dates markup.code hint.post hint.bodyPost declared.article"""
MANY_THINGS = """
    named.products place.pagesBelow text.linkShare cue.browse cue.more cards.share cards.count cards.longestRun
    hint.list hint.bodyList declared.list"""

SPEAKS_FOR = {
    "product": """
        place.underProducts place.depth name.code name.in name.echoes name.pictures name.capitals text.quantit text.code
        text.trademarks text.labelledValues cue.variety cue.specifications cue.description cue.documents cue.identifier
        cue.attribute cue.enquire cue.related cards.textBefore shop.buy shop.offer shop.stock shop.leadPrices
        shop.quantityFields markup.rows markup.bullets markup.files hint.detail hint.gallery hint.bodyDetail
        declared.product""",
    "listing": MANY_THINGS + " place.underProducts place.underCategory cards.facts shop.cardPrices markup.linkedPictures",
}
SPEAKS_AGAINST = {
    "product": ELSEWHERE + MANY_THINGS + """
        text.yearRate text.questionRate text.contacts text.ourselves markup.linkedHeadings markup.times hint.paging""",
    "listing": ELSEWHERE,
}


def directions(question, names):
    """For each feature, 1 if more of it may only raise the answer, -1 if it may only lower it, else 0."""
    up, down = (tuple(features[question].split()) for features in (SPEAKS_FOR, SPEAKS_AGAINST))
    return [name.startswith(up) - name.startswith(down) for name in names]
