"""Fits one field's ranker: python fit_product.py EXAMPLES.json HELD_OUT.json MODEL.onnx"""

import json
import sys
from collections import Counter

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from scipy.optimize import minimize

FOLDS = 10
# How hard the weights are drawn to their priors. Cross-validation picks one.
PRIOR_STRENGTHS = (32, 8, 2, 0.5)
# A few pages, or a few wrong labels, must not undo what is known beforehand: a weight keeps this share of its prior.
MIN_PRIOR_SHARE = 0.6
# A candidate that scores 0.1 below the best counts as 1/e of a right answer.
SHARPNESS = 10
# Where no candidate comes this near the label, the page has nothing to teach.
MIN_BEST_SCORE = 0.6


class Choices:
    """Every page's candidates, as rows of one matrix."""

    def __init__(self, examples, width):
        sizes = [len(example["scores"]) for example in examples]
        self.starts = np.cumsum([0, *sizes[:-1]])
        self.page = np.repeat(np.arange(len(examples)), sizes)
        self.rows = np.concatenate([example["rows"] for example in examples]).reshape(-1, width)
        self.scores = np.concatenate([example["scores"] for example in examples])
        best = np.maximum.reduceat(self.scores, self.starts)
        self.rightness = np.exp(SHARPNESS * (self.scores - best[self.page]))
        # A site's pages share a template, so each site weighs the same in each view.
        alike = Counter((example["site"], example["view"]) for example in examples)
        self.weights = (best >= MIN_BEST_SCORE) / np.array([alike[e["site"], e["view"]] for e in examples])

    def normalised(self, values):
        return values / np.add.reduceat(values, self.starts)[self.page]

    def probabilities(self, weights):
        logits = self.rows @ weights
        return self.normalised(np.exp(logits - np.maximum.reduceat(logits, self.starts)[self.page]))

    def picks(self, weights):
        return np.array([part.argmax() for part in np.split(self.rows @ weights, self.starts[1:])])

    def fit(self, priors, strength, pages):
        """Maximises the probability that is given to right answers, of which a page may have several."""
        page_weights = self.weights * pages

        def loss_and_gradient(weights):
            given = self.probabilities(weights)
            right = given * self.rightness
            loss = -page_weights @ np.log(np.add.reduceat(right, self.starts))
            gradient = (page_weights[self.page] * (given - self.normalised(right))) @ self.rows
            drift = weights - priors
            return loss + strength * drift @ drift, gradient + 2 * strength * drift

        bounds = [(least, None) if least > 0 else (None, least or None) for least in MIN_PRIOR_SHARE * priors]
        return minimize(loss_and_gradient, priors, jac=True, method="L-BFGS-B", bounds=bounds).x


def held_out_picks(choices, priors, strength, sites):
    folds = np.unique(sites, return_inverse=True)[1] % FOLDS
    picks = np.zeros(len(sites), dtype=int)
    for fold in np.unique(folds):
        picks[folds == fold] = choices.picks(choices.fit(priors, strength, folds != fold))[folds == fold]
    return picks


def save_ranker(path, weights):
    """One call ranks one page, so the softmax runs down the rows."""
    graph = helper.make_graph(
        [
            helper.make_node("MatMul", ["features", "weights"], ["logits"]),
            helper.make_node("Softmax", ["logits"], ["probabilities"], axis=0),
        ],
        "ranker",
        [helper.make_tensor_value_info("features", TensorProto.FLOAT, [None, len(weights)])],
        [helper.make_tensor_value_info("probabilities", TensorProto.FLOAT, [None])],
        [numpy_helper.from_array(np.float32(weights), "weights")],
    )
    onnx.save(helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)]), path)


def main(input_path, output_path, model_path):
    with open(input_path, encoding="utf-8") as file:
        dump = json.load(file)
    priors = np.array(dump["priors"], dtype=float)
    choices = Choices(dump["examples"], len(priors))
    sites = [example["site"] for example in dump["examples"]]
    held_out = {strength: held_out_picks(choices, priors, strength, sites) for strength in PRIOR_STRENGTHS}
    strength = max(held_out, key=lambda tried: choices.weights @ choices.scores[choices.starts + held_out[tried]])
    weights = choices.fit(priors, strength, True)
    save_ranker(model_path, weights)
    fit = {
        "strength": strength,
        "weights": weights.tolist(),
        "byPriors": choices.picks(priors).tolist(),
        "heldOut": held_out[strength].tolist(),
    }
    with open(output_path, "w", encoding="utf-8") as file:
        json.dump(fit, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
