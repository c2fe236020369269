import { type ReactNode, useEffect, useState } from 'react';
import { setTokenPrompt, storedToken } from '../api/token.js';
import { FormDialog } from './form-dialog.js';
import { Failure } from './states.js';

export function TokenDialog(): ReactNode {
  const [question, setQuestion] = useState<{ resolve: (token: string | undefined) => void }>();
  const [token, setToken] = useState('');
  useEffect(() => setTokenPrompt(() => new Promise((resolve) => setQuestion({ resolve }))), []);
  if (!question) return null;

  const answer = (given?: string): void => {
    setQuestion(undefined);
    setToken('');
    question.resolve(given);
  };
  return (
    <FormDialog
      title="Changes need the token"
      action="Continue"
      onSubmit={() => answer(token)}
      onClose={() => answer()}
    >
      <p className="muted">
        It is this server’s <code>SLUICE_TOKEN</code> setting, and is remembered until you close the tab.
      </p>
      <Failure error={storedToken() === null ? null : new Error('That token was refused.')} />
      <label className="field">
        Token
        {/* The pattern is what an HTTP header can hold. */}
        <input
          type="password"
          required
          pattern="[\x20-\xFF]+"
          value={token}
          onChange={({ target }) => setToken(target.value.trimStart())}
        />
      </label>
    </FormDialog>
  );
}
