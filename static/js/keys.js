// A shortcut presses the control whose data-key it is. Shortcuts can be switched off.

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isTyping = target.matches("input:not([type=checkbox], [type=radio]), select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  // A card to pick is a checkbox, and takes Enter as every other card does.
  const control =
    key === "Enter" && target.matches(".card input")
      ? target
      : document.querySelector("[data-shortcuts]") && document.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]`);
  if (!control) return;
  event.preventDefault();
  if (!event.repeat) control.click();
});
