"""Sets a small pretrained text encoder beside the trees, on the question of product pages. It saves no model."""

import sys
import time

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from tokenizers import Tokenizer

from sieve.dataset import Dataset, calibrate
from sieve.html_model import feature_table, held_out_logits

ENCODER = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 128


def embed(texts):
    """A unit vector for each text, and the milliseconds that one takes on one thread."""
    tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json")).compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(ENCODER, "onnx/model_quantized.onnx"), options)
    vectors, started = [], time.process_time()
    for text in texts:
        # Cutting a text can part a surrogate pair.
        tokens = np.int64([tokenizer.encode(text.encode(errors="ignore").decode()).ids[:MAX_TOKENS]])
        inputs = {"input_ids": tokens, "attention_mask": np.int64(tokens > 0), "token_type_ids": np.zeros_like(tokens)}
        vector = session.run(None, inputs)[0][tokens > 0].mean(axis=0)
        vectors.append(vector / np.linalg.norm(vector))
    return np.array(vectors), 1000 * (time.process_time() - started) / len(texts)


def calibrated(question, logits):
    slope, offset = calibrate(question, logits)
    return slope * logits + offset


onnxruntime.disable_telemetry_events()
data = Dataset(sys.argv[1])
question = data.questions[0]
vectors, milliseconds = embed([example["opening"] for example in data.examples])
by_encoder = data.held_out_logits(
    lambda pages: LogisticRegression(alpha=0.1).fit(vectors[pages], question.labels[pages], question.weights[pages]),
    lambda model, pages: model.decision_function(vectors[pages]),
)
by_trees = held_out_logits(data, *feature_table(data), question)

print(f"The encoder takes {milliseconds:.1f} ms a page. Product F1, cross-validated by site:")
for name in dict.fromkeys(example["set"] for example in data.examples):
    pages = np.array([example["set"] == name and not example["ambiguous"] for example in data.examples])
    if question.labels[pages].any():
        for model, logits in {"trees": by_trees, "encoder": by_encoder, "both": by_trees + by_encoder}.items():
            print(f"{name}\t{model}\t{f1_score(question.labels[pages], calibrated(question, logits)[pages] > 0):.3f}")
