import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../i18n";
import { Icon, type IconName } from "./Icon";

interface Props {
  title: string;
  icon: IconName;
  look?: "tool" | "button";
  children: ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ title, icon, look = "tool", children }: Props) {
  const [open, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (open) dialog.current?.showModal();
  }, [open]);
  const close = () => dialog.current?.close();
  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name={icon} />
        <span>{title}</span>
      </button>
      {open && (
        <dialog ref={dialog} class="paper" aria-label={title} onClose={() => setOpen(false)}>
          <header>
            <h2>{title}</h2>
            <button type="button" class="tool" aria-label={words().close} onClick={close}>
              <Icon name="close" />
            </button>
          </header>
          {children}
        </dialog>
      )}
    </>
  );
}
