import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../i18n";
import { Icon, type IconName } from "./Icon";

interface Props {
  title: string;
  children: ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ title, icon, children }: Props & { icon: IconName }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="tool"
        aria-label={title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name={icon} />
        <span>{title}</span>
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

export function Dialog({ title, onClose, children }: Props & { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="paper" aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button
          type="button"
          class="tool"
          aria-label={words().close}
          onClick={() => dialog.current?.close()}
        >
          <Icon name="close" />
        </button>
      </header>
      {children}
    </dialog>
  );
}
