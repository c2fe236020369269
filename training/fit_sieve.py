"""Fits both of the sieve's models. sieve/train.ts runs it with: the examples, a file for held-out answers, models/."""

import json
import sys

import numpy as np
from scipy.special import expit

from sieve.dataset import Dataset
from sieve.html_model import fit_html_model
from sieve.url_model import fit_url_model

examples_path, answers_path, models = sys.argv[1:]
data = Dataset(examples_path)
url_logits = fit_url_model(data, f"{models}/sieve-url.onnx")
html_logits = fit_html_model(data, url_logits, f"{models}/sieve-html.onnx")

by_url, by_html = (expit(np.transpose(logits)).tolist() for logits in (url_logits, html_logits))
with open(answers_path, "w", encoding="utf-8") as file:
    json.dump([{"url": url, "html": html} for url, html in zip(by_url, by_html)], file)
