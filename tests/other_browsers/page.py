from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from scripts.harness import eventually


class Page:
    """What a person does with a page, in Selenium's terms."""

    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def go(self, path):
        self.driver.get(self.server.url + path)
        self.run("window.faults = []; addEventListener('error', (e) => faults.push(e.message))")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def send(self, op, path="/table", **fields):
        """Act from outside the page, as another tab would. Returns the path that answered."""
        script = """const [path, fields] = arguments;
            return fetch(path, { method: "POST", body: new URLSearchParams(fields) })
            .then((reply) => reply.ok && new URL(reply.url).pathname)"""
        answered = self.run(script, path, {"op": op, **fields})
        assert answered
        return answered

    def each(self, selector, expression):
        """An expression's value for each element ``e`` that matches."""
        script = f"return [...document.querySelectorAll(arguments[0])].map((e) => {expression})"
        return self.run(script, selector) or []  # Firefox gives None while a page unloads

    def cards(self, pile):
        return " ".join(self.each(f"#{pile} .card", "e.dataset.card ?? '??'"))

    def expect(self, read, wanted):
        """Wait until ``read()`` gives that, or fail with what it gives."""
        try:
            eventually(lambda: read() == wanted, 30)
        except TimeoutError:
            raise AssertionError(f"{read()!r} is not {wanted!r}") from None

    def expect_count(self, selector, count):
        self.expect(lambda: len(self.each(selector, "0")), count)

    def expect_status(self, words):
        self.expect(lambda: words in self.each("#status", "e.textContent")[0], True)

    def find(self, selector):
        self.expect(lambda: bool(self.each(selector, "0")), True)
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        self.find(selector).click()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def drag(self, selector, target):
        moves = ActionChains(self.driver).click_and_hold(self.find(selector))
        moves.move_by_offset(15, -15).move_to_element(self.find(target)).release().perform()
