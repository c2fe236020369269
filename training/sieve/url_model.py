"""Logistic regression on the hashed terms of an address."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from onnx_export import save_graph
from sieve.dataset import calibrate

REGULARISATION = 2
RECORD_URL_WEIGHT = 0.2


def term_matrix(rows, buckets):
    places = np.array([(row, bucket) for row, terms in enumerate(rows) for bucket in terms if bucket]).reshape(-1, 2)
    return sparse.csr_matrix((np.ones(len(places)), places.T), shape=(len(rows), buckets))


def fit_question(data, question):
    """The calibrated weights and offset, and the calibrated held-out logits."""
    terms = term_matrix([example["url"] for example in data.examples], data.term_buckets)
    records = [(page, url) for page, example in enumerate(data.examples) for url in example["recordUrls"]]
    records = records if question.name == "product" else []
    owners = np.r_[np.arange(terms.shape[0]), [page for page, _ in records]].astype(int)
    rows = sparse.vstack([terms, term_matrix([url for _, url in records], data.term_buckets)]).tocsr()
    labels = np.r_[question.labels, np.ones(len(records))]
    weights = np.r_[question.weights, np.full(len(records), RECORD_URL_WEIGHT)]

    def fit(pages):
        chosen = pages[owners]
        regression = LogisticRegression(alpha=REGULARISATION, max_iter=500)
        return regression.fit(rows[chosen], labels[chosen], weights[chosen])

    logits = data.held_out_logits(fit, lambda model, pages: model.decision_function(terms[pages]))
    slope, offset = calibrate(question, logits)
    model = fit(np.full(len(logits), True))
    return slope * model.coef_[0], slope * model.intercept_[0] + offset, slope * logits + offset


def fit_url_model(data, path):
    """Saves the model, and returns the held-out logits of each question."""
    weights, offsets, logits = zip(*(fit_question(data, question) for question in data.questions))
    nodes = [
        helper.make_node("Cast", ["features"], ["buckets"], to=TensorProto.INT64),
        helper.make_node("Gather", ["weights", "buckets"], ["terms"]),
        helper.make_node("ReduceSum", ["terms", "term_axis"], ["sums"], keepdims=0),
        helper.make_node("Add", ["sums", "offsets"], ["logits"]),
    ]
    constants = [
        numpy_helper.from_array(np.float32(weights).T, "weights"),
        numpy_helper.from_array(np.float32(offsets), "offsets"),
        numpy_helper.from_array(np.int64([1]), "term_axis"),
    ]
    save_graph(path, nodes, len(data.examples[0]["url"]), len(logits), constants)
    return logits
