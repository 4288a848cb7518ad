from pygame import Surface

from scenes.paint.cache import Cache


def test_a_full_shelf_lets_go_of_the_oldest_picture_unless_it_is_still_showing():
    drawn = []

    @Cache(0.25).cached
    def picture(name):
        drawn.append(name)
        return Surface((500, 500), depth=32)

    showing = picture("showing")
    for name in ("old", "newer", "newest", "newer", "old"):
        picture(name)
    assert picture("showing") is showing
    assert drawn == ["showing", "old", "newer", "newest", "old"]
