// Where flex-wrap cannot balance, a hand that wraps is shared out evenly among its rows.

function balance() {
  for (const fan of document.querySelectorAll(".fan")) {
    const slots = [...fan.children];
    for (const slot of slots) slot.style.removeProperty("--share");
    let rows = new Set(slots.map((slot) => slot.offsetTop)).size;
    if (rows < 2) continue;
    while (rows) {
      const row = slots.splice(0, Math.ceil(slots.length / rows--));
      // Just too wide for one more to fit.
      for (const slot of row) slot.style.setProperty("--share", `${100 / (row.length + 0.9)}%`);
    }
  }
}

if (!CSS.supports("flex-wrap", "wrap balance")) {
  document.addEventListener("htmx:after:swap", balance);
  new ResizeObserver(() => requestAnimationFrame(balance)).observe(document.getElementById("stage"));
}
