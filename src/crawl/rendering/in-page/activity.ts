// Tells when a page has finished its work, so that nothing waits longer than that.

const QUIET_MILLIS = 60;
/** A timer that was set by a timer that was set by a timer is a clock or a carousel. */
const MAX_TIMER_DEPTH = 2;
const BRIEF_TIMER_MILLIS = 1000;
/** Waited for only while the page looks unfinished. */
const LONG_TIMER_MILLIS = 5000;
const LEAST_FINISHED_TEXT = 100;

const startTimer = window.setTimeout.bind(window);
const timerDelays = new Map<number | undefined, number>();
let timerDepth = 0;
let openRequests = 0;
let changedAt = 0;

function noteRequest<T>(request: Promise<T>): Promise<T> {
  openRequests += 1;
  // What fails draws nothing, and a page may try again without end.
  return request
    .then((answer) => {
      changedAt = performance.now();
      return answer;
    })
    .finally(() => (openRequests -= 1));
}

function endOf(target: EventTarget, ...events: string[]): Promise<unknown> {
  return new Promise((resolve) => {
    for (const event of events) target.addEventListener(event, resolve);
  });
}

function watchRequests(): void {
  const fetch = window.fetch.bind(window);
  window.fetch = (...input) => noteRequest(fetch(...input));
  for (const name of ['json', 'text'] as const) {
    const read = Response.prototype[name];
    Response.prototype[name] = function () {
      return noteRequest(read.call(this));
    };
  }
  XMLHttpRequest = class extends XMLHttpRequest {
    override send(body?: XMLHttpRequestBodyInit): void {
      const end = endOf(this, 'loadend', 'load');
      super.send(body);
      if (this.readyState !== this.DONE) void noteRequest(end);
    }
  };
}

function watchTimers(): void {
  const stopTimer = window.clearTimeout.bind(window);
  window.clearTimeout = (id) => {
    timerDelays.delete(id);
    stopTimer(id);
  };
  window.setTimeout = (handler, delay = 0, ...values) => {
    if (typeof handler === 'string') return startTimer(handler, delay);
    const depth = timerDepth + 1;
    const id = startTimer(() => {
      timerDelays.delete(id);
      timerDepth = depth;
      try {
        handler(...values);
      } finally {
        timerDepth = 0;
      }
    }, delay);
    if (depth <= MAX_TIMER_DEPTH) timerDelays.set(id, Number(delay));
    return id;
  };
}

/** Text that changes, as a countdown's does, is no work. */
function watchElements(): void {
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node instanceof Element);
    if (added.length > 0) changedAt = performance.now();
    for (const script of added) {
      const isFetched = script instanceof HTMLScriptElement && script.src && /^$|module|javascript/.test(script.type);
      if (isFetched && !script.noModule) void noteRequest(endOf(script, 'load', 'error'));
    }
  }).observe(document, { childList: true, subtree: true });
}

function looksUnfinished(): boolean {
  const text = (document.querySelector('main') ?? document.body)?.innerText ?? '';
  return text.length < LEAST_FINISHED_TEXT || text.split('\n').some((line) => WORDS.loading.test(line));
}

/** Takes a moment. `isPatient` waits for timers too, which is needless once the hoped-for change has come. */
async function activity(isPatient: boolean): Promise<'calm' | 'busy' | 'unfinished'> {
  // What scrolling sets off happens with the next frame.
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => startTimer(resolve, QUIET_MILLIS));
  const nextTimer = isPatient ? Math.min(...timerDelays.values()) : Number.POSITIVE_INFINITY;
  const isWorking =
    document.readyState !== 'complete' || openRequests > 0 || performance.now() - changedAt < QUIET_MILLIS;
  if (!isWorking && nextTimer > LONG_TIMER_MILLIS) return 'calm';
  if (looksUnfinished()) return 'unfinished';
  return isWorking || nextTimer <= BRIEF_TIMER_MILLIS ? 'busy' : 'calm';
}

watchRequests();
watchTimers();
watchElements();
