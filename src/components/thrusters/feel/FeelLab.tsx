import * as v from 'valibot';
import { Choice, optionsOf } from '../../kit/controls/Choice.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { Cockpit } from '../flying/Cockpit.tsx';
import type { Script } from '../flying/lane.ts';
import { useLanes } from '../flying/use-lanes.ts';
import { DRAG_NAMES, DRAGS, TURN_DRAG } from '../world/drags.ts';
import { SHIPS } from '../world/ships.ts';

const FIELD = { width: 30, height: 13 };
const SCRIPT: Script = [
  [1.6, { forward: 1 }],
  [0.9, { forward: 1, turn: -1 }],
  [1.4, { forward: 1 }],
  [1.1, { forward: 1, turn: 1 }],
  [1.3, { forward: 1 }],
  [0.7, { forward: 1, turn: -1 }],
  [1.4, { forward: 1 }],
];
const INERTIAS = ['world', 'ship', 'none'] as const;
const schema = v.object({ inertia: v.picklist(INERTIAS), drag: v.picklist(DRAG_NAMES) });

export default defineFigure<v.InferOutput<typeof schema>>({
  id: 'feel',
  version: 1,
  title: 'One ship, many kinds of physics',
  description:
    'The blue ship, flown with W, S, A, D, Q and E or the buttons. Choose how it keeps its velocity and how it ' +
    'slows. Until you fly, it shows the path that one fixed run of keys gives.',
  wide: true,
  autoplay: true,
  schema,
  initial: { inertia: 'world', drag: 'linear' },
  View({ state, set }) {
    const model = { inertia: state.inertia, drag: DRAGS[state.drag].drag, turnDrag: TURN_DRAG };
    const flown = useLanes(state, FIELD, [{ ship: SHIPS.blue, model, from: { x: -12, y: -3 }, angle: -0.95 }], SCRIPT);
    return (
      <Cockpit {...flown} ghostEvery={22}>
        <Choice
          label="Inertia"
          value={state.inertia}
          options={INERTIAS.map((value) => ({ value, label: value === 'none' ? value : `in the ${value}` }))}
          onChange={(inertia) => set({ inertia })}
        />
        <Choice label="Drag" value={state.drag} options={optionsOf(DRAG_NAMES)} onChange={(drag) => set({ drag })} />
      </Cockpit>
    );
  },
});
