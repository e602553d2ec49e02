"""What a person does on any page."""

from playwright.sync_api import expect


def follow(page, link):
    page.get_by_role("link", name=link, exact=True).first.click()


def press(page, button, then=None):
    """With `then`, waits until the page says that."""
    page.get_by_role("button", name=button, exact=True).click()
    if then:
        expect(page.locator("main")).to_contain_text(then)


def confirm(page, button, notice):
    """Waits for the notice of a save, whose words a preview may be showing already."""
    press(page, button)
    expect(page.get_by_role("status").first).to_contain_text(notice)


def choose(page, **fields):
    for name, label in fields.items():
        page.locator(f"#form [name='{name}']").select_option(label=label)


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
