import { codeOf } from '../../errors.js';
import { describeLoss } from './losses.js';
import type { Tab } from './tab.js';

const MAX_STEPS = 100;
const MAX_ROWS = 2500;

export interface Expansion {
  hasGrown: boolean;
  /** Why the list has more than the page now shows. */
  shortfall?: string;
}

/** Presses "load more" and scrolls, until neither brings anything new. */
export async function expandList(tab: Tab): Promise<Expansion> {
  const { traffic } = tab;
  let seen = await tab.ask('surveyList');
  const hasGrown = async (isPatient: boolean): Promise<boolean> => {
    const before = seen.extent;
    await tab.settle(isPatient);
    seen = await tab.ask('surveyList');
    return seen.extent > before;
  };
  const step = async (): Promise<boolean> => {
    for (let isFirst = true; await tab.ask('pressForMore', isFirst); isFirst = false) {
      if ((await hasGrown(false)) || (await hasGrown(true))) return true;
    }
    await tab.ask('scrollToLastRow');
    if (await hasGrown(false)) return true;
    await tab.ask('scrollToEnd');
    return hasGrown(true);
  };

  for (let steps = 0; steps < MAX_STEPS && seen.rows < MAX_ROWS; steps += 1) {
    const [lossesBefore, linksBefore] = [traffic.losses.length, traffic.destinations.length];
    const [{ answered }, { spent }] = [traffic, traffic.allowance];
    traffic.allowance.renew();
    if (await step()) continue;
    // A page beyond the last is often "not found".
    const loss = traffic.losses
      .slice(lossesBefore)
      .find(({ isFile, error }) => !isFile && codeOf(error) !== 'NOT_FOUND');
    if (loss) return { hasGrown: steps > 0, shortfall: describeLoss(loss) };
    // Many a button stays when its list has ended. One that never worked, or whose request was held back, is stuck.
    const hasLedOn = traffic.answered > answered || traffic.destinations.length > linksBefore;
    const isStuck = !hasLedOn && (steps === 0 || traffic.allowance.spent > spent) && (await tab.ask('offersMore'));
    return { hasGrown: steps > 0, shortfall: isStuck ? 'Its "load more" brought nothing.' : undefined };
  }
  return { hasGrown: true, shortfall: `It was followed to the limit of ${MAX_STEPS} steps or ${MAX_ROWS} rows.` };
}
