import { Component, type ReactNode } from 'react';
import { Failure } from './states.js';

/** Catches, above all, a part of the explorer that could not be loaded since the server stopped or was upgraded. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Failure error={new Error(`This page could not be shown. ${this.state.error.message}`)}>
        <button onClick={() => location.reload()}>Reload</button>
      </Failure>
    );
  }
}
