// What can be pressed. The scripts of this folder run in the browser, ahead of the page's own, in one scope.

/** From `CONTROL_WORDS`. */
declare const WORDS: Record<'refuse' | 'accept' | 'consent' | 'more' | 'next' | 'loading', RegExp>;

const CONTROLS = 'button, a, [role=button], [onclick], input[type=button], input[type=submit]';
const LOOKS_LIKE_CONTROL = '[class*=more i], [id*=more i], [class*=btn i], [class*=button i]';
const FIELDS = 'textarea, input:not([type=hidden], [type=checkbox], [type=radio], [type=submit], [type=button])';

/** Closed ones too. */
const shadowRoots: ShadowRoot[] = [];
const attachShadow = Reflect.get(Element.prototype, 'attachShadow');
Element.prototype.attachShadow = function (options) {
  const root = attachShadow.call(this, options);
  shadowRoots.push(root);
  return root;
};

function isShown(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true });
}

function captionsOf(control: HTMLElement): string[] {
  const text = control instanceof HTMLInputElement ? control.value : control.textContent;
  return [text, control.ariaLabel ?? ''].map((caption) => caption.slice(0, 500).replace(/\s+/g, ' ').trim());
}

/** The innermost, since a click on it reaches the others. */
function controlsCaptioned(words: RegExp): HTMLElement[] {
  const selector = `${CONTROLS}, ${LOOKS_LIKE_CONTROL}`;
  const captioned = [document, ...shadowRoots]
    .flatMap((root) => [...root.querySelectorAll<HTMLElement>(selector)])
    .filter((control) => captionsOf(control).some((caption) => words.test(caption)) && isShown(control));
  return captioned.filter(
    (control, index) =>
      !control.contains(captioned[index + 1] ?? null) && !control.closest(':disabled, .disabled, [aria-disabled=true]'),
  );
}

function* ancestorsOf(element: Element): Generator<Element> {
  for (let at: Node | null = element; at; at = at instanceof ShadowRoot ? at.host : at.parentNode) {
    if (at instanceof Element) yield at;
  }
}

/** Runs the control's own script. A form that has fields to fill never learns of it. */
function press(control: HTMLElement): void {
  const root = control.getRootNode();
  const holdBack = (event: Event): void => {
    if (!(event.target as HTMLFormElement).querySelector(FIELDS)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  root.addEventListener('submit', holdBack, { capture: true });
  control.click();
  root.removeEventListener('submit', holdBack, { capture: true });
}
