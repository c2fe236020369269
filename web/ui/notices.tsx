import { createContext, type ReactNode, useCallback, useContext, useEffect, useState } from 'react';

type Tone = 'good' | 'bad';
type Notify = (text: string, tone?: Tone) => void;

const SHOWN_MILLIS = 6000;

const NotifyContext = createContext<Notify>(() => {});

export const useNotify = (): Notify => useContext(NotifyContext);

/** Shows the latest notice. Good news fades, and bad news stays until it is dismissed. */
export function Notices({ children }: { children: ReactNode }): ReactNode {
  const [notice, setNotice] = useState<{ text: string; tone: Tone }>();
  const notify = useCallback<Notify>((text, tone = 'good') => setNotice({ text, tone }), []);
  useEffect(() => {
    const timer = notice?.tone === 'good' ? setTimeout(() => setNotice(undefined), SHOWN_MILLIS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <NotifyContext.Provider value={notify}>
      {children}
      <div aria-live="polite">
        {notice && (
          <p className={`notice ${notice.tone}`}>
            {notice.text}
            <button aria-label="Dismiss" onClick={() => setNotice(undefined)}>
              ×
            </button>
          </p>
        )}
      </div>
    </NotifyContext.Provider>
  );
}
