import type { InferenceSession } from 'onnxruntime-node';
import { packagePath } from '../package.js';

/** Takes rows of `width` features, one after another, and gives the `probabilities` output in the same layout. */
export type Model = (features: Float32Array, width: number) => Promise<Float32Array>;

type Runtime = typeof import('onnxruntime-node');

async function openSession(file: string): Promise<{ runtime: Runtime; session: InferenceSession }> {
  disableTelemetry();
  const runtime = await import('onnxruntime-node');
  // Pages are spread over threads already.
  const options = { intraOpNumThreads: 1, interOpNumThreads: 1 };
  return { runtime, session: await runtime.InferenceSession.create(packagePath('models', file), options) };
}

/** The runtime reads the process's real environment, which only the main thread can change: call this before starting threads. */
export function disableTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY = '1';
}

/** A model of models/, with a float input named `features`. It is loaded at first use, and blocks its thread as it runs. */
export function loadModel(file: string): Model {
  let opening: ReturnType<typeof openSession> | undefined;
  return async (features, width) => {
    const { runtime, session } = await (opening ??= openSession(file));
    const input = new runtime.Tensor('float32', features, [features.length / width, width]);
    const { probabilities } = await session.run({ features: input }, ['probabilities']);
    return probabilities?.data as Float32Array;
  };
}
