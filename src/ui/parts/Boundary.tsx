import { Component, Suspense, type ReactNode } from 'react';

interface Props {
  /** What failed, as the subject of a sentence. */
  readonly name: string;
  /** When this changes, the children get another try. */
  readonly resetOn?: unknown;
  readonly children: ReactNode;
}

interface State {
  readonly error: Error | null;
  readonly resetOn?: unknown;
}

/** Keeps a failure, or a wait for code, inside one panel. */
export class Boundary extends Component<Props, State> {
  override state: State = { error: null };

  static getDerivedStateFromError(thrown: unknown): State {
    return { error: thrown instanceof Error ? thrown : new Error(String(thrown)) };
  }

  static getDerivedStateFromProps({ resetOn }: Props, state: State): State | null {
    return resetOn === state.resetOn ? null : { error: null, resetOn };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return <Suspense fallback={<p className="note">Loading…</p>}>{this.props.children}</Suspense>;
    return (
      <div className="problem stack" role="alert">
        <p>
          {this.props.name} failed ({error.message}). Your position and text are kept.
        </p>
        <div className="row">
          <button type="button" onClick={() => this.setState({ error: null })}>
            Try again
          </button>
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        </div>
      </div>
    );
  }
}
