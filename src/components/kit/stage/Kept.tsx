import { Component, type ComponentChildren } from 'preact';

type Props<Subject> = { draw: (subject: Subject) => ComponentChildren; of?: Subject };

/**
 * A drawing that is made again only when `draw` or `of` is another. An element kept in a constant would save as much,
 * but Preact writes its parent into it, so it holds on to the old trees that it has been in.
 */
export class Kept<Subject = undefined> extends Component<Props<Subject>> {
  override shouldComponentUpdate({ draw, of }: Props<Subject>): boolean {
    return draw !== this.props.draw || of !== this.props.of;
  }

  override render({ draw, of }: Props<Subject>): ComponentChildren {
    return draw(of as Subject);
  }
}
