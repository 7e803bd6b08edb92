import { Component, type ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { Trouble } from '../controls/Notice.tsx';

interface Props {
  /** A new value tries again. */
  readonly at: string;
  readonly children: ReactNode;
}

/** Keeps a fault in one screen from blanking the app. */
export class Boundary extends Component<Props, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override componentDidUpdate({ at }: Props) {
    if (at !== this.props.at && this.state.error) this.setState({ error: undefined });
  }

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <div className="page narrow">
        <h1>This screen could not be shown</h1>
        <Trouble error={this.state.error} />
        <div className="row">
          <Button kind="primary" onClick={() => location.reload()}>
            Reload
          </Button>
          <Button onClick={() => history.back()}>Go back</Button>
        </div>
      </div>
    );
  }
}
