import type { ComponentChildren, JSX } from 'preact';
import type { Vec3 } from '../../../lib/isometric/index.ts';
import { useStage } from '../../kit/stage/Stage.tsx';
import { onScreen } from './screen.ts';

/** Dark in both themes, since it sits on a block and not on the paper. `plain` is for where there is none. */
export function Letter({
  at,
  plain,
  children,
}: {
  at: Vec3;
  plain?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <text class={plain ? 'iso-letter plain' : 'iso-letter'} {...useStage().place(onScreen(at))}>
      {children}
    </text>
  );
}
