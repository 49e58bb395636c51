import { defineFigure } from '../kit/define-figure.tsx';
import { PHASE, StageView } from './art/StageView.tsx';

export default defineFigure({
  id: 'ankle-spline',
  version: 1,
  title: 'A spline that meets the arcs',
  description:
    'The same heel and toe, joined by a spline that leaves and arrives at their own velocities. The ankle’s path is a ' +
    'teardrop, and its speed is one unbroken curve.',
  autoplay: true,
  schema: PHASE,
  initial: { phase: 0.36 },
  View: (props) => <StageView {...props} stage="spline" />,
});
