import { batch, signal, type Signal } from "@preact/signals";
import type { Event, View } from "cardwright-client";
import { advance, withFactsSoFar } from "./advance";
import { timeToShow } from "./pace";

const MOST_EVENTS_SHOWN = 40;

export interface Change {
  events: Event[];
  /** A watch that is catching up has a view only with its newest change. */
  view?: View | undefined;
  /** The view does not follow from what came before. */
  reset?: boolean;
}

/** The table as the player sees it, which follows the server one event at a time. */
export class Replay {
  readonly view: Signal<View>;
  readonly running = signal(false);
  /** The event on the screen now. */
  readonly event = signal<Event | undefined>(undefined);
  /** The events of this hand that this page has shown. */
  readonly history = signal<Event[]>([]);
  private readonly queue: (Change & { view: View })[] = [];
  private unshown: Event[] = [];
  private skipping = false;
  private wake: (() => void) | undefined;

  constructor(view: View) {
    this.view = signal(view);
  }

  add({ events, view, reset }: Change): void {
    this.unshown.push(...events);
    if (!view) return;
    this.queue.push({ events: reset ? [] : this.unshown, view, reset });
    this.unshown = [];
    if (!this.running.value) void this.run();
    else if (reset) this.skip();
  }

  /** Go straight to the table as it stands. */
  skip(): void {
    this.skipping = this.running.value;
    this.wake?.();
  }

  private async run(): Promise<void> {
    this.running.value = true;
    for (let change; (change = this.queue.shift());) {
      const { events, view, reset } = change;
      for (const [index, event] of events.entries()) {
        const rest = events.slice(index + 1);
        this.show(event, rest, view);
        // Hurry when the table has moved on, or a long absence is being made up for.
        const haste = this.queue.length > 0 ? 2 : 1;
        const unseen = this.skipping || rest.length > MOST_EVENTS_SHOWN;
        const time = unseen ? 0 : timeToShow(event, rest[0]) / haste;
        if (time) await this.pause(time);
      }
      if (reset) this.history.value = [];
      this.view.value = view;
    }
    this.skipping = false;
    batch(() => {
      this.event.value = undefined;
      this.running.value = false;
    });
  }

  private pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, milliseconds);
    });
  }

  private show(event: Event, rest: Event[], outcome: View): void {
    const nextToMove = rest.find(({ moved }) => moved)?.moved?.seat;
    const toAct = nextToMove === undefined ? [] : [nextToMove];
    const view = withFactsSoFar(advance(this.view.value, event, outcome), rest, outcome);
    batch(() => {
      this.view.value = { ...view, toAct };
      this.event.value = event;
      this.history.value = event.dealt ? [event] : [...this.history.value, event];
    });
  }
}
