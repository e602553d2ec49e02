import threading

from campaign.webhooks import transport


def post(url):
    return transport.post(url, b"{}", {})


def test_the_name_is_looked_up_once_and_the_checked_address_is_the_one_called(receiver, lookups):
    assert post(receiver.url).status == 204
    assert lookups == ["receiver.test"]
    assert receiver.heard.get().headers["Host"] == f"receiver.test:{receiver.server_port}"


def test_no_connection_is_opened_to_a_name_that_is_not_public(settings, monkeypatch):
    settings.RENOWN_WEBHOOK_ALLOW_PRIVATE = False
    monkeypatch.delattr(transport.socket, "create_connection")
    assert "not a public address" in post("http://receiver.test/").trouble


def test_a_name_that_does_not_exist_is_said_so():
    assert post("https://nobody.test/").trouble == "The host name was not found."


def test_a_redirect_is_not_followed(receiver):
    receiver.will_answer(307, headers={"Location": "/moved"})
    assert str(post(receiver.url)) == "307 Temporary Redirect"
    assert len(receiver.all_heard()) == 1


def test_the_operator_can_allow_three_redirects_and_each_is_checked(receiver, settings, lookups):
    settings.RENOWN_WEBHOOK_FOLLOW_REDIRECTS = True
    for place in "abcd":
        receiver.will_answer(307, headers={"Location": f"/{place}"})
    assert post(receiver.url).status == 307
    assert [heard.path for heard in receiver.all_heard()] == ["/hook", "/a", "/b", "/c"]
    assert len(lookups) == 4


def test_a_receiver_that_trickles_its_answer_is_hung_up_on(receiver, monkeypatch):
    monkeypatch.setattr(transport, "ANSWER_SECONDS", 0.2)
    receiver.will_answer(trickle_until=(over := threading.Event()))
    assert post(receiver.url).trouble == "The receiver took too long."
    over.set()
