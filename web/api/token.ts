const STORAGE_KEY = 'sluice-token';

/** It lasts as long as the tab. */
export const storedToken = (): string | null => sessionStorage.getItem(STORAGE_KEY);

let ask: () => Promise<string | undefined> = () => Promise.resolve(undefined);
let asking: Promise<string | undefined> | undefined;

/** Says how to ask the user for the token. The answer is undefined if they decline. */
export function setTokenPrompt(prompt: typeof ask): void {
  ask = prompt;
}

/** Requests that are refused together share one question. False if the user declines. */
export async function askForToken(): Promise<boolean> {
  const token = await (asking ??= ask());
  asking = undefined;
  if (token === undefined) sessionStorage.removeItem(STORAGE_KEY);
  else sessionStorage.setItem(STORAGE_KEY, token);
  return token !== undefined;
}
