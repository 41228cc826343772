// Lets idle workers help with one hard board. Go cuts the work into loans and keeps the books;
// this file only carries them to and fro, since workers share no memory.

/** @typedef {import('./connection.js').Connection} Connection */
/** @typedef {(worker: Connection, operation: string, args: object, options: object) => Promise<any>} Call */

/** While a helper works on one loan, the next is on its way. */
const LOANS_IN_FLIGHT = 2;
const RECRUIT_MS = 100;

/** @type {WeakSet<Connection>} */
const helping = new WeakSet();

/**
 * Carries loans from a call in the lead worker until `signal` aborts.
 * @param {{ pool: import('./pool.js').Pool, call: Call, lead: Connection, target: number, signal: AbortSignal }} job
 */
export async function share({ pool, call, lead, target, signal }) {
  /** @param {Connection} helper */
  async function carry(helper) {
    let equipped = '';
    /** @type {{ loan?: number, report?: Uint8Array }} With no report, Go does the loan's work again. */
    let repayment = {};
    for (;;) {
      const isFree = !helper.fate && helper.load < LOANS_IN_FLIGHT;
      const trade = { ...repayment, equipped: isFree ? equipped : '' };
      const { loan, tables, work } = await lead.call('trade', trade, { target, signal });
      repayment = {};
      if (!isFree) return;
      if (work) {
        const errand = helper.call('errand', { tables, work }, { lane: 'errands', signal });
        repayment = { loan, report: await errand.catch(() => void (equipped = '')) };
      } else if (tables === equipped) {
        await pause(1);
      } else if ((await call(helper, 'equip', { tables }, { signal })).tableBytes > 0) {
        equipped = tables;
      } else {
        return;
      }
    }
  }

  /** @param {Connection} helper */
  async function enlist(helper) {
    helping.add(helper);
    await Promise.allSettled(Array.from({ length: LOANS_IN_FLIGHT }, () => carry(helper)));
    helping.delete(helper);
  }

  while (!signal.aborted && !lead.fate) {
    for (const worker of pool.all()) if (worker !== lead && worker.load === 0 && !helping.has(worker)) enlist(worker);
    await pause(RECRUIT_MS);
  }
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
