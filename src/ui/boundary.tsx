import { Component, type ReactNode } from 'react';

interface Props {
  fallback?: ReactNode;
  onError?(): void;
  children: ReactNode;
}

/** Keeps a crash, or a part that could not be downloaded, from blanking the page. */
export class Boundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(): void {
    this.props.onError?.();
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
