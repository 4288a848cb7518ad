"""A screen reader that keeps all that it is given."""

from types import SimpleNamespace

from scenes.platform.screen_reader import REQUEST, Reading, ScreenReader


class Listener(ScreenReader):
    is_listening = True

    def __init__(self, driver):
        super().__init__(driver.app.window.native)
        self._adapter = SimpleNamespace(update_if_active=lambda make_tree: make_tree() and None)
        self.driver, self.reading, self.heard, self.given = driver, Reading(""), [], []
        driver.app.window.screen_reader = self
        self.wait()

    def set_focused(self, focused):
        pass

    def show(self, reading, speech):
        super().show(reading, speech)
        self.reading = reading
        self.given += [speech.news, *(item.name for item in (*reading.texts, *reading.targets))]
        self.heard += filter(None, [speech.news])

    def wait(self):
        self.driver.wait(0.3)

    @property
    def names(self):
        return [each.name for each in self.reading.targets if each.enabled and each.role != "text"]

    def press(self, start):
        """The first target whose name starts so, or is just that."""
        found = [each for each in self.reading.targets if each.name.startswith(start)]
        self.driver.post(REQUEST, key=min(found, key=lambda each: each.name != start).key, presses=True)
        self.wait()

    def key(self, name):
        """Returns the news that it brings."""
        before = len(self.heard)
        self.driver.stroke(name)
        self.wait()
        return " ".join(self.heard[before:])
