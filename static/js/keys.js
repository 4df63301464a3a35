// A shortcut presses the control whose data-key it is, or speaks the element whose data-say it is.
// Shortcuts can be switched off.

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isTyping = target.matches("input:not([type=checkbox], [type=radio]), select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const letter = CSS.escape(key.toLowerCase());
  // A checkbox that looks like a card or a button takes Enter, as they do.
  const control =
    key === "Enter" && target.matches(":is(.card, .button) input")
      ? target
      : document.querySelector("[data-shortcuts]") && document.querySelector(`[data-key="${letter}"], [data-say="${letter}"]`);
  if (!control) return;
  event.preventDefault();
  if (event.repeat) return;
  if (control.dataset.say) control.dispatchEvent(new Event("say", { bubbles: true }));
  else control.click();
});
