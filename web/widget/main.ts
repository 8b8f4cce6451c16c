import { Widget } from "./widget.js";

function install(): void {
  const widget = new Widget();
  const tongdai = {
    open: (): void => widget.setOpen(true),
    close: (): void => widget.setOpen(false),
    send: (text: string): void => widget.send(text),
    signIn: (token: string): void => widget.signIn(token),
    signOut: (): void => widget.signOut(),
  };
  Object.assign(window, { tongdai });
  if (document.body) widget.mount();
  else document.addEventListener("DOMContentLoaded", () => widget.mount());
}

// A theme and a tag manager may both add the script.
if (!Object.hasOwn(window, "tongdai")) install();
