// The only places where a crawled address becomes a link or a request.
import { type ReactNode, useState } from 'react';
import { shortUrl } from './format.js';

const isWebUrl = (url: string | null): url is string => /^https?:\/\//i.test(url ?? '');

export function OutsideLink({ url, children }: { url: string | null; children?: ReactNode }): ReactNode {
  if (!isWebUrl(url)) return children ?? url;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children ?? shortUrl(url)}
    </a>
  );
}

/** The name's first letter stands in for a picture that is missing or does not load. */
export function Picture({ of: { image, name } }: { of: { image: string | null; name: string } }): ReactNode {
  const [broken, setBroken] = useState<string>();
  const [initial] = name;
  return (
    <div className="picture" aria-hidden>
      {isWebUrl(image) && image !== broken ? (
        <img src={image} alt="" loading="lazy" referrerPolicy="no-referrer" onError={() => setBroken(image)} />
      ) : (
        <span>{initial}</span>
      )}
    </div>
  );
}
