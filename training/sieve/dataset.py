"""The dumped examples as arrays, with their weights and their folds."""

import json
import sys
import zlib
from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit

FOLDS = 8
# Whole company sites are the main case, and the rarest in the data.
WHOLE_SITE_WEIGHT = 1.5
AMBIGUOUS_WEIGHT = 0.5
# A hundred pages of one site and kind weigh as much as sixteen pages of different sites.
CROWDING = 0.4


@dataclass
class Question:
    """A yes-or-no question about a page. Pages that say nothing on it weigh 0."""

    name: str
    labels: np.ndarray
    weights: np.ndarray


class Dataset:
    def __init__(self, path):
        with open(path, encoding="utf-8") as file:
            dump = json.load(file)
        self.examples = dump["examples"]
        self.term_buckets = dump["termBuckets"]
        self.url_weight = dump["urlWeight"]
        self.folds = folds_of(self.examples)
        self.questions = questions_of(self.examples)
        for question in self.questions:
            for answer in (True, False):
                if len(set(self.folds[(question.labels == answer) & (question.weights > 0)])) < 2:
                    sys.exit("Too few sites: each of product, listing and other needs pages from several.")

    def held_out_logits(self, fit, logits_of):
        """Each page's logit from a model that never saw its site. Both functions take a mask of pages."""
        logits = np.zeros(len(self.examples))
        for fold in np.unique(self.folds):
            held_out = self.folds == fold
            logits[held_out] = logits_of(fit(~held_out), held_out)
        return logits


def folds_of(examples):
    """Whole sites are dealt out in turn, so that up to FOLDS of them are each left out alone."""
    whole = sorted({example["site"] for example in examples if example["wholeSite"]})
    place = {site: index for index, site in enumerate(whole)}
    return np.array([place.get(e["site"], zlib.crc32(e["site"].encode())) % FOLDS for e in examples])


def weights_of(examples):
    """A page that is in two sets counts once."""
    last = {(example["id"], example["address"]): example for example in examples}
    alike = Counter((example["site"], example["kinds"][0]) for example in last.values())

    def weight(example):
        if last[example["id"], example["address"]] is not example:
            return 0.0
        share = alike[example["site"], example["kinds"][0]] ** -CROWDING
        return share * WHOLE_SITE_WEIGHT ** example["wholeSite"] * AMBIGUOUS_WEIGHT ** example["ambiguous"]

    return np.array([weight(example) for example in examples])


def questions_of(examples):
    weights = weights_of(examples)
    product, listing = (np.array([kind in e["kinds"] for e in examples]) for kind in ("product", "listing"))
    certain = np.array([len(example["kinds"]) == 1 for example in examples])
    return [
        Question("product", product, weights * (certain | ~product)),
        Question("listing", listing, weights * (certain & ~product)),
    ]


def calibrate(question, logits, added=0.0):
    """Platt scaling: the slope and offset that make held-out logits true, once `added` is added to them."""
    signs = np.where(question.labels, 1, -1)

    def loss(line):
        return -np.average(log_expit(signs * (line[0] * logits + line[1] + added)), weights=question.weights)

    return tuple(minimize(loss, [1.0, 0.0]).x)
