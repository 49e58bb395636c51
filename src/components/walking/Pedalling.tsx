import { defineFigure } from '../kit/define-figure.tsx';
import { PHASE, StageView } from './art/StageView.tsx';

export default defineFigure({
  id: 'ankle-circle',
  version: 1,
  title: 'The ankle on a circle',
  description:
    'A figure whose ankles go round a circle, as if on a bicycle, beside a plot of the ankle’s speed over the ground. ' +
    'The speed never rests at zero. A slider moves through the cycle.',
  autoplay: true,
  schema: PHASE,
  initial: { phase: 0.72 },
  View: (props) => <StageView {...props} stage="circle" />,
});
