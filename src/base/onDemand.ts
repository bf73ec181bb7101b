/**
 * A place for code that most visitors never need, and that the page therefore does not load at the start.
 * Whoever is about to need it imports the module that supplies it.
 */
export class OnDemand<T> {
  private supplied: T | undefined;

  supply(code: T): void {
    this.supplied = code;
  }

  get(): T {
    if (this.supplied === undefined) throw new Error('A part of Prunelab was used before it was loaded.');
    return this.supplied;
  }
}
