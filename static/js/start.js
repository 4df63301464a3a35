// A deferred htmx starts on a timer, and a click that came first would load a whole page.

htmx.process(document.body);
