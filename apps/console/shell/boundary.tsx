import { Component, type ReactNode } from 'react';
import { Empty } from '../ui/empty.js';

interface Props {
  readonly path: string;
  readonly children: ReactNode;
}

/** Most often, the registry was upgraded and no longer has the script that this page asks for. */
export class Boundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidUpdate({ path }: Props): void {
    if (this.state.failed && path !== this.props.path) this.setState({ failed: false });
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Empty title="This view could not be shown">
        <p>Reload to get the current console. What you have typed is kept.</p>
        <button className="button" onClick={() => location.reload()}>
          Reload
        </button>
      </Empty>
    );
  }
}
