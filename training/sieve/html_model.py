"""Boosted trees on a page's features."""

import lightgbm
import numpy as np

from onnx_export import save_trees
from sieve.dataset import calibrate
from sieve.priors import directions, disguised_copies

ROUNDS = 1000
# With few features to a tree and random thresholds, no single cue can carry the model.
PARAMETERS = {
    "objective": "binary",
    "learning_rate": 0.05,
    "num_leaves": 16,
    "min_data_in_leaf": 20,
    "feature_fraction": 0.07,
    "extra_trees": True,
    "lambda_l2": 5,
    "max_bin": 31,
    "deterministic": True,
    "verbose": -1,
}


def feature_table(data):
    names = list(data.examples[0]["html"])
    return names, np.float32([list(example["html"].values()) for example in data.examples])


def fit_trees(names, rows, question, pages):
    pages = pages & (question.weights > 0)
    copies = disguised_copies(names, rows[pages], question.labels[pages], question.weights[pages])
    all_rows, labels, weights = (np.concatenate(column) for column in zip(*copies))
    examples = lightgbm.Dataset(all_rows, labels, weight=weights)
    return lightgbm.train(PARAMETERS | {"monotone_constraints": directions(question.name, names)}, examples, ROUNDS)


def held_out_logits(data, names, rows, question):
    return data.held_out_logits(
        lambda pages: fit_trees(names, rows, question, pages),
        lambda trees, pages: trees.predict(rows[pages], raw_score=True),
    )


def fit_html_model(data, url_logits, path):
    """Saves the model, calibrated to be added to the URL model, and returns the held-out logits of each question."""
    names, rows = feature_table(data)
    boosters, calibrations, held_out = [], [], []
    for question, by_url in zip(data.questions, url_logits):
        logits = held_out_logits(data, names, rows, question)
        slope, offset = calibrate(question, logits, data.url_weight * by_url)
        boosters.append(fit_trees(names, rows, question, np.full(len(rows), True)))
        calibrations.append((slope, offset))
        held_out.append(slope * logits + offset)
    save_trees(path, boosters, calibrations)
    return held_out
