"""Fits the pair model: python fit_match.py EXAMPLES.json ROWS.f32 MODEL.onnx [HELD_OUT.json]

Boosted trees read a pair's measures. A weight for each cue, which is a word that is missing or shared, then corrects them.
"""

import json
import sys

import lightgbm
import numpy as np
from onnx import helper, numpy_helper
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, hstack
from scipy.special import expit

from onnx_export import save_graph, trees_node

FOLDS = 5
TREES = 500
TREE_OPTIONS = {
    "objective": "binary",
    "learning_rate": 0.04,
    "num_leaves": 40,
    "min_data_in_leaf": 30,
    "lambda_l2": 5,
    "feature_fraction": 0.6,
    "feature_fraction_bynode": 0.3,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "verbose": -1,
}
# The trees leave this much room for the cues.
TREE_SHARE = 0.85
CUE_PENALTY = 4
# How much more readily a weight goes to an offer than to a cue.
OFFER_SCALE = 6
LEAST_CUE_COUNT = 3
# Smaller weights change no decision, and would be most of the file.
LEAST_CUE_WEIGHT = 0.01


class Examples:
    def __init__(self, examples_path, rows_path):
        with open(examples_path, encoding="utf-8") as file:
            dump = json.load(file)
        self.labels, self.weights, self.offers = (np.array(dump[key]) for key in ("labels", "weights", "offers"))
        self.is_made = np.array(dump["isMade"])
        self.groups = self.offers.sum(axis=1) >> 8
        rows = np.fromfile(rows_path, np.float32).reshape(len(self.labels), -1)
        self.width = rows.shape[1]
        self.measures, self.cues = np.hsplit(rows, [dump["measures"]])

    def fit_trees(self, rows):
        data = lightgbm.Dataset(self.measures[rows], self.labels[rows], weight=self.weights[rows])
        return lightgbm.train(TREE_OPTIONS, data, TREES)

    def tree_logits(self, trees, rows):
        return TREE_SHARE * trees.predict(self.measures[rows], raw_score=True)

    def cue_counts(self, cues, rows):
        found = self.cues[rows]
        row, place = np.nonzero(np.isin(found, cues))
        column = np.searchsorted(cues, found[row, place])
        return csr_matrix((np.ones(len(row)), (row, column)), shape=(len(rows), len(cues)))

    def offer_counts(self, rows):
        column = np.unique(self.offers[rows].ravel(), return_inverse=True)[1]
        return csr_matrix((np.ones(len(column)), (np.arange(len(column)) // 2, column)))

    def fit_cues(self, rows, logits):
        """Logistic regression on top of the given logits.

        Each offer has a weight too, which is then thrown away. Otherwise its words would learn what is true of it alone.
        """
        cues, occurrences = np.unique(self.cues[rows], return_counts=True)
        cues = cues[(occurrences >= LEAST_CUE_COUNT) & (cues != 0)]
        counts = hstack([self.cue_counts(cues, rows), OFFER_SCALE * self.offer_counts(rows)], format="csr")
        labels, weights = self.labels[rows], self.weights[rows]

        def loss_and_gradient(cue_weights):
            total = logits + counts @ cue_weights
            loss = weights @ (np.logaddexp(0, total) - labels * total) + CUE_PENALTY * cue_weights @ cue_weights / 2
            return loss, counts.T @ (weights * (expit(total) - labels)) + CUE_PENALTY * cue_weights

        cue_weights = minimize(loss_and_gradient, np.zeros(counts.shape[1]), jac=True, method="L-BFGS-B").x[: len(cues)]
        kept = np.abs(cue_weights) >= LEAST_CUE_WEIGHT
        return cues[kept], cue_weights[kept]

    def fit(self, rows):
        # The cues learn from the errors that the trees make on pairs that they have not seen.
        logits = held_out(
            rows, self.groups[rows] % FOLDS, lambda seen, new: self.tree_logits(self.fit_trees(seen), new)
        )
        # Which words a made pair lacks is mere chance.
        real = ~self.is_made[rows]
        return self.fit_trees(rows), *self.fit_cues(rows[real], logits[real])

    def scores(self, seen, new):
        trees, cues, cue_weights = self.fit(seen)
        return expit(self.tree_logits(trees, new) + self.cue_counts(cues, new) @ cue_weights)


def held_out(rows, folds, predict):
    values = np.zeros(len(rows))
    for fold in range(FOLDS):
        values[folds == fold] = predict(rows[folds != fold], rows[folds == fold])
    return values


def save_model(path, examples, trees, cues, cue_weights):
    table = {"keys_floats": cues.tolist(), "values_floats": cue_weights.round(3).tolist(), "default_float": 0.0}
    nodes = [
        trees_node([trees], [(TREE_SHARE, 0.0)], "of_trees"),
        helper.make_node("Slice", ["features", "first_cue", "width", "across"], ["cues"]),
        helper.make_node("LabelEncoder", ["cues"], ["cue_weights"], domain="ai.onnx.ml", **table),
        helper.make_node("ReduceSum", ["cue_weights", "across"], ["of_cues"]),
        helper.make_node("Add", ["of_trees", "of_cues"], ["logits"]),
    ]
    constants = {"first_cue": examples.measures.shape[1], "width": examples.width, "across": 1}
    tensors = [numpy_helper.from_array(np.array([value], np.int64), name) for name, value in constants.items()]
    save_graph(path, nodes, examples.width, 1, tensors)


def main(examples_path, rows_path, model_path, held_out_path=None):
    examples = Examples(examples_path, rows_path)
    rows = np.arange(len(examples.labels))
    save_model(model_path, examples, *examples.fit(rows))
    if held_out_path:
        scores = held_out(rows, examples.groups // FOLDS % FOLDS, examples.scores)
        with open(held_out_path, "w", encoding="utf-8") as file:
            json.dump(scores.tolist(), file)


if __name__ == "__main__":
    main(*sys.argv[1:])
