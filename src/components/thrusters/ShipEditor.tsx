import { useMemo } from 'preact/hooks';
import { shipBody, writeShip } from '../../lib/thrusters/index.ts';
import { handlingOf } from '../../lib/thrusters/internal.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { DropZone, OpenFileButton } from '../kit/controls/OpenFile.tsx';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { downloadText } from '../kit/files.ts';
import { formatNumber } from '../kit/format.ts';
import { useSettled } from '../kit/use-settled.ts';
import { EnvelopePlot } from './art/EnvelopePlot.tsx';
import { KeyBars } from './art/KeyBars.tsx';
import { totalPower } from './editor/edits.ts';
import {
  FIRST_FLEET,
  FLEET,
  HEAVIEST_SUPPORTS,
  LARGEST_BUDGET,
  OPENED_SLOT,
  shipOf,
  SLOT_NAMES,
  slotCount,
} from './editor/fleet.ts';
import { useShipFile } from './editor/use-ship-file.ts';
import { CROWD, Workbench } from './editor/Workbench.tsx';
import { Cockpit } from './flying/Cockpit.tsx';
import { PLEASANT, type Script } from './flying/lane.ts';
import { useLanes } from './flying/use-lanes.ts';
import './editor/editor.css';

const FIELD = { width: 32, height: 13 };
const TEST_RUN: Script = [
  [1.5, { forward: 1 }],
  [0.7, { forward: 1, turn: -1 }],
  [1, { forward: 1 }],
  [0.7, { forward: 1, turn: 1 }],
  [1.2, { forward: 1 }],
];
const MODEL = { ...PLEASANT, impossibleKeys: 'try' } as const;

export default defineFigure({
  id: 'ship-editor',
  version: 1,
  title: 'The ship editor',
  description:
    'Each thruster has two handles: its base moves it, and its flame’s tip aims and sizes it, also by arrow keys. ' +
    'Enter selects it, and Delete removes it. ' +
    'Four plots follow. Below them, fly the ship with W, S, A, D, Q and E. Z starts over, T takes the next ship, and ' +
    'Control Z undoes.',
  wide: true,
  autoplay: true,
  saved: true,
  undoSteps: () => 200,
  schema: FLEET,
  initial: FIRST_FLEET,
  View({ state: fleet, set }) {
    const { slot, budget } = fleet;
    const ship = shipOf(fleet);
    const body = useMemo(() => shipBody(ship), [ship]);
    const handling = useMemo(() => handlingOf(body), [body]);
    // The test run waits for the hand to pause, which keeps a drag smooth.
    const settled = useSettled(ship);
    const tested = settled.look === ship.look && settled.thrusters.length === ship.thrusters.length ? settled : ship;
    const flown = useLanes(
      tested,
      FIELD,
      [{ ship: tested, model: MODEL, from: { x: -12.5, y: -2.5 }, angle: -1.1 }],
      TEST_RUN,
    );
    const open = useShipFile(set);
    const power = totalPower(ship.thrusters);
    const isOver = budget > 0 && power > budget + 1e-6;
    const slots = SLOT_NAMES.slice(0, slotCount(fleet)).map((label, value) => ({ value, label }));
    return (
      <DropZone onFile={open}>
        <Cockpit
          {...flown}
          ghostEvery={ship.thrusters.length > CROWD ? Infinity : 20}
          restartOn={slot}
          onNextShip={() => set({ slot: (slot + 1) % slots.length })}
          above={
            <>
              <Choice label="Ship" value={slot} options={slots} onChange={(next) => set({ slot: next })} />
              <div class="ship-editor" aria-busy={tested !== ship}>
                <Workbench fleet={fleet} center={body.center} set={set} />
                <div class="plots">
                  <KeyBars handling={handling} />
                  {([2, 0, 1] as const).map((axis) => (
                    <EnvelopePlot axis={axis} slice={handling.slices[axis]} />
                  ))}
                </div>
              </div>
              <Readouts>
                <Readout label="Mass">{formatNumber(body.mass, 2)} kg</Readout>
                <Readout label="Thrusters">{ship.thrusters.length}</Readout>
                <Readout label={isOver ? 'Over budget' : 'Total force'} color={isOver ? 'red' : 'orange'}>
                  {formatNumber(power, 1)} N
                </Readout>
              </Readouts>
            </>
          }
        >
          <div class="sliders">
            <Slider
              label="Power budget"
              color="orange"
              value={budget}
              min={0}
              max={LARGEST_BUDGET}
              text={budget > 0 ? `${budget} N` : 'none'}
              onChange={(next) => set({ budget: next })}
            />
            <Slider
              label="Weight of the supports"
              value={ship.supportMass}
              min={0}
              max={HEAVIEST_SUPPORTS}
              step={0.002}
              text={formatNumber(ship.supportMass, 3)}
              onChange={(supportMass) => set({ ships: fleet.ships.with(slot, { ...ship, supportMass }) })}
            />
          </div>
          <div class="buttons">
            <OpenFileButton label="Open a ship…" onFile={open} />
            <button type="button" class="button" onClick={() => downloadText('ship.json', writeShip(ship))}>
              Save this ship
            </button>
            <button
              type="button"
              class="button"
              disabled={slot === OPENED_SLOT || !fleet.ships[slot]}
              onClick={() => set({ ships: fleet.ships.with(slot, null) })}
            >
              Restore this ship
            </button>
          </div>
        </Cockpit>
      </DropZone>
    );
  },
});
