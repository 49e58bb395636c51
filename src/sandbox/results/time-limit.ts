// A frame may share its page's thread, so an endless loop has to stop itself.

const LIMIT_MS = 2000;
/** Reading the clock costs more than most loops' bodies do. */
const TICKS_A_LOOK = 32;

export class Stopped extends Error {
  constructor() {
    super('Stopped: it ran for two seconds without a pause. Is there an endless loop?');
  }
}

/** When the code now running began, and how many times the browser has had a turn of its own. */
let began: number | undefined;
let turns = 0;

// A timer would be delayed in a hidden tab.
const pauses = new MessageChannel();
pauses.port1.onmessage = () => {
  began = undefined;
  turns++;
};

function restartClock(): void {
  if (began === undefined) pauses.port2.postMessage(null);
  began = performance.now();
}

export type Guard = { tick: () => void; begin: () => void; halt: () => void };

/**
 * One cell's watch. A stop gives the other cells a fresh two seconds. If the cell catches it and runs over again, all
 * of its loops throw until the browser has had a turn. After `halt` they throw until the cell runs again.
 */
export function createGuard(): Guard {
  let [ticksLeft, stoppedIn, stuckUntil] = [0, -1, -1];
  function look(): void {
    if (turns <= stuckUntil) throw new Stopped();
    if (began === undefined) restartClock();
    else if (performance.now() - began > LIMIT_MS) {
      if (stoppedIn === turns) stuckUntil = turns;
      stoppedIn = turns;
      restartClock();
      throw new Stopped();
    }
    ticksLeft = TICKS_A_LOOK;
  }
  return {
    tick: () => void (--ticksLeft < 0 && look()),
    begin() {
      [ticksLeft, stuckUntil] = [0, -1];
      restartClock();
    },
    halt: () => void ([ticksLeft, stuckUntil] = [0, Infinity]),
  };
}
