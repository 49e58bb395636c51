import { defineFigure } from '../kit/define-figure.tsx';
import { PHASE, StageView } from './art/StageView.tsx';

export default defineFigure({
  id: 'ankle-pivots',
  version: 1,
  title: 'Heel and toe',
  description:
    'The foot lands on its heel, rolls flat, and leaves from its toe, so the ankle follows two small arcs. It then ' +
    'goes over on a large arc, and its speed jumps where the arcs meet.',
  autoplay: true,
  schema: PHASE,
  initial: { phase: 0.27 },
  View: (props) => <StageView {...props} stage="pivots" />,
});
