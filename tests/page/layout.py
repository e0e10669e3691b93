"""What a browser finds on a page: anything that is cut off, and how much there is to read."""

import base64
from xml.etree import ElementTree

WIDTHS = (360, 390, 1280)
CLIPPED = """(async () => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    for (const fold of all("details:not(.framed)")) fold.open = true;
    await new Promise(requestAnimationFrame);
    await Promise.all(all("img").map((image) => image.decode().catch(() => {})));
    const page = document.documentElement, found = new Set();
    const name = (node) => `${node.tagName} ${node.textContent.trim().slice(0, 40)}`;
    if (page.scrollWidth > page.clientWidth) found.add("the page is too wide");
    for (const node of all("body *")) {
        const box = node.getBoundingClientRect();
        if (box.width && (box.left < -1 || box.right > page.clientWidth + 1))
            found.add(`${name(node)} is off the screen`);
        if (node.clientWidth && node.scrollWidth > node.clientWidth + 1 && !node.matches(".answer"))
            found.add(`${name(node)} is too narrow`);
    }
    for (const image of all("img"))
        if (image.width < 0.8 * image.naturalWidth) found.add(`${image.alt} is too small to read`);
    return [...found];
})()"""
IN_SIGHT = """[document.body.innerText,
    [...document.images].filter((image) => image.checkVisibility()).map((i) => i.currentSrc)]"""


def clipped_at_each_width(page, file):
    """With everything unfolded."""
    found = {}
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(file.as_uri())
        found[width] = page.evaluate(CLIPPED)
    return {width: faults for width, faults in found.items() if faults}


def texts_in(source):
    """Of an SVG image, given as a data address."""
    drawing = ElementTree.fromstring(base64.b64decode(source.partition(",")[2]))
    return [node.text or "" for node in drawing.findall(".//{*}text")]


def words_in_sight(page, file):
    """Before anything is unfolded. Those in figures count, and so does each number."""
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(file.as_uri())
    text, images = page.evaluate(IN_SIGHT)
    return len(" ".join([text, *(each for image in images for each in texts_in(image))]).split())
