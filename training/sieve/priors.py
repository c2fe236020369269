"""What is known of web pages beforehand. It keeps the trees from learning the accidents of a few hundred sites.

Features are named by the start of their names.
"""

SHOP_SIGNS = ("shop.", "declared.", "hint.")
PRODUCT_SECTION = ("place.underProducts", "place.underCategory", "named.products")
LANGUAGE_AND_FACTS = (
    "cue.", "name.code", "name.capitals", "text.quantit", "text.code", "text.labelled", "markup.rows", "cards.facts",
)

# Most labelled products are from shops. Each page is also learnt with these features blanked, as a company would
# have written it: with no prices or markup, then outside a products section, then with no facts or known words.
# The last is a plain shop, which only its prices and buttons give away.
DISGUISES = [
    SHOP_SIGNS,
    SHOP_SIGNS + PRODUCT_SECTION,
    SHOP_SIGNS + PRODUCT_SECTION + LANGUAGE_AND_FACTS,
    ("declared.", "hint.", "place.under"),
]
DISGUISE_WEIGHT = 0.2

# No labelled site keeps its products under /blog/ or /solutions/, but some real ones do.
UNLIKELY_SECTIONS = ("place.underEditorial", "place.underCompany", "place.underService")
MOVED_WEIGHT = 0.05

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
        cue.attribute cue.enquire cue.related cards.textBefore shop.buy shop.offer shop.signs shop.stock shop.leadPrices
        shop.quantityFields markup.rows markup.bullets markup.files hint.detail hint.gallery hint.bodyDetail
        declared.product declared.offer""",
    "listing": MANY_THINGS + """
        place.underProducts place.underCategory cards.facts shop.cardPrices markup.linkedPictures""",
}
SPEAKS_AGAINST = {
    "product": ELSEWHERE + MANY_THINGS + """
        text.yearRate text.questionRate text.contacts text.ourselves markup.linkedHeadings markup.times hint.paging""",
    "listing": ELSEWHERE,
}


def disguised_copies(names, rows, labels, weights):
    """The rows, labels and weights of the pages as they are, and of each disguise."""

    def blanked(hidden):
        return rows * [not name.startswith(hidden) for name in names]

    yield rows, labels, weights
    for hidden in DISGUISES:
        yield blanked(hidden), labels, weights * DISGUISE_WEIGHT
    for section in UNLIKELY_SECTIONS:
        moved = blanked(SHOP_SIGNS + PRODUCT_SECTION)[labels]
        moved[:, names.index(section)] = 1
        yield moved, labels[labels], weights[labels] * MOVED_WEIGHT


def directions(question, names):
    """For each feature, 1 if more of it may only raise the answer, -1 if it may only lower it, else 0."""
    up, down = (tuple(features[question].split()) for features in (SPEAKS_FOR, SPEAKS_AGAINST))
    return [name.startswith(up) - name.startswith(down) for name in names]
