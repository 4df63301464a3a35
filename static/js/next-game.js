// Another game has its own styles and panel, so when the table changes to one the page loads again.

let isLoading;

document.addEventListener("htmx:before:swap", (event) => {
  const rooms = event.detail.tasks.map((task) => task.fragment?.querySelector("#room"));
  if (!rooms.some((room) => room && room.dataset.kind !== document.getElementById("room").dataset.kind)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  document.getElementById("live")?.setAttribute("id", "stamp"); // so that it stops following
  scrollTo(0, 0); // or the browser would keep this page's place
  if (!isLoading) location.replace(location.pathname);
  isLoading = true;
});
