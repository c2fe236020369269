import { loadModel, type Model } from '../inference/load-model.js';
import type { Answers } from './probabilities.js';

function answering(model: Model): (rows: number[][]) => Promise<Answers[]> {
  return async (rows) => {
    if (!rows[0]) return [];
    const output = await model(Float32Array.from(rows.flat()), rows[0].length);
    return rows.map((_, row) => [output[2 * row] ?? 0, output[2 * row + 1] ?? 0]);
  };
}

export const askUrlModel = answering(loadModel('sieve-url.onnx'));
export const askHtmlModel = answering(loadModel('sieve-html.onnx'));
