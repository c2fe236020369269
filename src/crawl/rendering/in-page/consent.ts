// Answers a consent banner.

const MAX_BANNER_TEXT = 6000;

function floats(element: Element): boolean {
  return element.matches('dialog, [role$=dialog]') || /fixed|sticky/.test(getComputedStyle(element).position);
}

/** A box that speaks of cookies, and that floats over the page, is named for them, or has a frame to itself. */
function isBanner(box: Element): boolean {
  const isWholePage = box === document.body || box === document.documentElement;
  const isApart = isWholePage ? window !== top : floats(box) || WORDS.consent.test(`${box.id} ${box.className}`);
  if (!isApart) return false;
  const text = box instanceof HTMLElement ? box.innerText + (box.shadowRoot?.textContent ?? '') : '';
  return text.length < MAX_BANNER_TEXT && WORDS.consent.test(text) && !box.querySelector(FIELDS);
}

/** Refuses where it can. True if it pressed something. */
function dismissConsent(): boolean {
  for (const words of [WORDS.refuse, WORDS.accept]) {
    const answer = controlsCaptioned(words).find((control) => [...ancestorsOf(control)].slice(1).some(isBanner));
    if (!answer) continue;
    press(answer);
    return true;
  }
  return false;
}

/** Other sites' frames hold maps, films and adverts, unless they float or say that they ask for consent. */
function mayAskConsent(frame: HTMLIFrameElement): boolean {
  return WORDS.consent.test(`${frame.src} ${frame.id} ${frame.title}`) || [...ancestorsOf(frame)].some(floats);
}
