import { Component, type JSX } from 'preact';
import { SPRITES } from './fixtures.tsx';
import { FIXTURES } from './hall.ts';

type Props = { index: number };

/** One fixture, drawn once. A kept element would save as much, but would hold on to every tree that it has been in. */
export class Stonework extends Component<Props> {
  override shouldComponentUpdate({ index }: Props): boolean {
    return index !== this.props.index;
  }

  override render({ index }: Props): JSX.Element {
    const { kind, box } = FIXTURES[index];
    const Sprite = SPRITES[kind];
    return <Sprite box={box} />;
  }
}
