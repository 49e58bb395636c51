import { defineFigure } from '../kit/define-figure.tsx';
import { PHASE, StageView } from './art/StageView.tsx';

export default defineFigure({
  id: 'ankle-clamped',
  version: 1,
  title: 'The circle, cut off by the ground',
  description:
    'The circle is lowered until the ground cuts off its bottom half. It looks like marching. The ankle’s speed ' +
    'jumps as the foot leaves and lands, and is not quite zero in between.',
  autoplay: true,
  schema: PHASE,
  initial: { phase: 0.7 },
  View: (props) => <StageView {...props} stage="clamped" />,
});
