from playwright.sync_api import expect


def sign_up(page, name, button):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill("hoop-and-badder")
    page.get_by_label("Password, again").fill("hoop-and-badder")
    page.get_by_role("button", name=button).click()


def test_the_first_visitor_starts_a_campaign_and_a_player_joins_by_link(visit):
    gm = visit(None)
    gm.goto("/")
    sign_up(gm, "Inés", "Create account")
    gm.get_by_role("link", name="Start a campaign").click()
    gm.get_by_label("Name").fill("Ashfall")
    gm.keyboard.press("Enter")
    gm.wait_for_url("**/c/**")
    gm.goto("/".join(gm.url.split("/")[:5]) + "/people/")
    gm.get_by_role("button", name="Invite players").click()

    player = visit(None, width=360, java_script_enabled=False)
    player.goto(gm.get_by_label("Invite link").input_value())
    sign_up(player, "Tobin", "Create account and join")
    expect(player.get_by_text("Welcome to Ashfall.")).to_be_visible()
    expect(gm.get_by_role("link", name="Unseat Tobin")).to_be_visible()  # with no reload


def test_the_api_browser_works_under_the_content_security_policy(visit):
    page = visit(None)
    page.goto("/api/docs/")
    page.get_by_text("/api/v1/campaigns/", exact=True).first.click()
    expect(page.get_by_text("The campaigns in which you have a seat.")).to_be_visible()
