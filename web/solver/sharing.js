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
    while (!helper.fate && helper.load < LOANS_IN_FLIGHT) {
      const { loan, tables, work } = await lead.call('lend', { equipped }, { target, signal });
      if (tables !== equipped) {
        await call(helper, 'equip', { tables }, { signal });
        equipped = tables;
      } else if (!work) {
        await pause(1);
      } else {
        // With no report, Go takes the work back and does it again.
        const report = await helper.call('errand', { tables, work }, { lane: 'errands', signal }).catch(() => undefined);
        await lead.call('repay', { loan, report }, { target, signal });
        if (!report) return;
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
