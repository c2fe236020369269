import type { Frame, Page } from 'playwright';
import type { PageScripts } from './page-scripts.js';
import type { Traffic } from './traffic.js';

/** A page that never comes to rest is read as it stands, after so many checks. Each takes about 80 ms. */
const MAX_CHECKS = { unfinished: 80, busy: 20, busyAgain: 4 };
/** A second banner may ask whether the first answer was meant. */
const MAX_CONSENT_ANSWERS = 2;

/** One page that is open in the browser. */
export class Tab {
  /** Grows with every sign of life. */
  answers = 0;
  #isRestless = false;

  constructor(
    private readonly page: Page,
    readonly traffic: Traffic,
  ) {}

  async open(url: string): Promise<void> {
    await this.page.goto(url, { waitUntil: 'commit', timeout: 0 });
    await this.settle(true);
    for (let answers = 0; answers < MAX_CONSENT_ANSWERS && (await this.#dismissConsent()); answers += 1) {
      await this.settle(true);
    }
    this.traffic.mayReload = false;
  }

  async ask<Name extends keyof PageScripts>(
    name: Name,
    ...input: Parameters<PageScripts[Name]>
  ): Promise<ReturnType<PageScripts[Name]>> {
    const answer = await this.page.evaluate<ReturnType<PageScripts[Name]>>(`sluice.${name}(${input.join()})`);
    this.answers += 1;
    return answer;
  }

  /** Waits until the page has done what it was doing. `isPatient` waits for its timers too. */
  async settle(isPatient: boolean): Promise<void> {
    const { traffic } = this;
    let sinceAnswer = 0;
    for (let checks = 0; checks < MAX_CHECKS.unfinished; checks += 1) {
      const { answered } = traffic;
      await traffic.idle();
      const { spent } = traffic.allowance;
      const activity = await this.ask('activity', isPatient).catch((error: unknown) => {
        if (!String(error).includes('context was destroyed')) throw error;
      });
      if (activity === 'calm' && traffic.allowance.spent === spent) return;
      sinceAnswer = traffic.answered > answered || traffic.allowance.spent > spent ? 0 : sinceAnswer + 1;
      if (activity === 'busy' && sinceAnswer >= MAX_CHECKS[this.#isRestless ? 'busyAgain' : 'busy']) break;
    }
    this.#isRestless = true;
  }

  async #dismissConsent(): Promise<boolean> {
    this.traffic.allowance.renew();
    this.traffic.mayReload = true;
    for (const frame of this.page.frames()) if (await dismissIn(frame)) return true;
    return false;
  }
}

/** A frame that was never loaded would never answer, and one that is dismissed may be gone before it does. */
async function dismissIn(frame: Frame): Promise<boolean> {
  return frame.url() !== '' && frame.evaluate<boolean>('window.sluice?.dismissConsent()').catch(() => true);
}
