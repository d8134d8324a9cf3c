// Waiting for a condition, which is the only kind of waiting that a loaded machine cannot upset.
import { setTimeout } from "node:timers/promises";

/** This only has to outlast a heavily loaded machine. Less makes a failing test end sooner. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** Repeats `check` until it stops throwing. */
export async function eventually(check) {
  const limit = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > limit) throw error;
      await setTimeout(15);
    }
  }
}
