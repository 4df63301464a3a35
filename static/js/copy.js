// A button with data-copy="ID" copies that element's link or value.

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const source = document.getElementById(button.dataset.copy);
  const text = source.href ?? source.value;
  const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false) || copyByCommand(text);
  document.getElementById("status").textContent = isCopied ? "Copied the link." : "Select the link, and copy it.";
  if (!isCopied) return;
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), 2000);
});

// The clipboard's own interface is missing over plain HTTP, as on a home network.
function copyByCommand(text) {
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return isCopied;
}
