import type { ComponentChildren, JSX } from 'preact';
import { signedArea, type Vec2 } from '../../../lib/geometry/index.ts';
import type { Piece } from '../../../lib/isometric/index.ts';
import { overlapOf } from '../../../lib/isometric/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { Drawing, Stage, type View } from '../../kit/stage/Stage.tsx';
import { WrongMarks } from './mistakes.tsx';
import { Painting } from './Painting.tsx';

type Props = {
  view: View;
  rule: string;
  /** Two things that do not intersect. The second is the one that the reader moves. */
  things: { sprite: ComponentChildren; outline: Vec2[] }[];
  /** Whether the rule puts the second in front. */
  ruleSaysFront: boolean;
  truth: readonly Piece[];
  backdrop: ComponentChildren;
  /** Goes on the rule's stage. */
  children?: ComponentChildren;
};

/** The same two things, painted by a rule of thumb and by the library. */
export function RuleAndTruth({ view, rule, things, ruleSaysFront, truth, backdrop, children }: Props): JSX.Element {
  const overlap = overlapOf(things[1].outline, things[0].outline);
  const area = Math.abs(signedArea(overlap));
  const isFront = truth.at(-1)?.index === 1;
  const wrong = area > 0 && ruleSaysFront !== isFront;
  return (
    <div class="iso-pair">
      <div>
        <Stage view={view} label={rule}>
          <Drawing>
            {backdrop}
            {(ruleSaysFront ? things : things.toReversed()).map(({ sprite }) => sprite)}
            <WrongMarks regions={wrong ? [overlap] : []} area={area} />
          </Drawing>
          {children}
        </Stage>
        <Readouts>
          <Readout label={`${rule} says`} color={wrong ? 'red' : 'ink'}>
            {ruleSaysFront ? 'in front' : 'behind'}
            {wrong && ': wrong'}
          </Readout>
        </Readouts>
      </div>
      <div>
        <Stage view={view} label="The true picture">
          <Drawing>
            {backdrop}
            <Painting pieces={truth} sprite={(index) => things[index].sprite} />
          </Drawing>
        </Stage>
        <Readouts>
          <Readout label="The shapes say">{area === 0 ? 'no overlap' : isFront ? 'in front' : 'behind'}</Readout>
        </Readouts>
      </div>
    </div>
  );
}
