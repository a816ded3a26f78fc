import { element } from "../element";

/** Returns the "Copy diagnostics" button and its feedback. Where the clipboard is refused, the text is shown instead. */
export function copyButton(diagnostics: () => string): HTMLElement[] {
  const button = element("button", { id: "copy", type: "button", className: "link" }, "Copy diagnostics");
  const feedback = element("span", { id: "copied", role: "status", className: "quiet" });
  const box = element("textarea", { id: "diagnostics", readOnly: true, rows: 6, hidden: true, ariaLabel: "Diagnostics" });
  const copy = async () => {
    const text = diagnostics();
    try {
      await navigator.clipboard.writeText(text);
      feedback.textContent = "Copied, with no business data.";
    } catch {
      feedback.textContent = "Press Ctrl+C to copy.";
      box.value = text;
      box.hidden = false;
      box.focus();
      box.select();
    }
  };
  button.addEventListener("click", () => void copy());
  return [button, feedback, box];
}
