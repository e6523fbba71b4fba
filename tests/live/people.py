"""People at Matrix clients, on matrix-nio."""

import asyncio
import io

import nio
from nio.crypto.attachments import decrypt_attachment
from PIL import Image
from servers import wait_until

TEXTS = ("m.text", "m.notice")
FILES = ("m.image", "m.file")


class User:
    def __init__(self, synapse, folder, name, bot):
        self.synapse = synapse
        self.bot = bot
        self.events = []
        account = synapse.register(name)
        self.id = account["user_id"]
        self.token = account["access_token"]
        self.loop = asyncio.new_event_loop()
        config = nio.AsyncClientConfig(encryption_enabled=True)
        self.client = nio.AsyncClient(synapse.url, self.id, store_path=str(folder), config=config)
        self.client.restore_login(self.id, account["device_id"], self.token)
        self.sync()

    def run(self, call):
        response = self.loop.run_until_complete(call)
        assert not isinstance(response, nio.ErrorResponse), response
        return response

    def close(self):
        self.run(self.client.close())
        self.loop.close()

    def call(self, method, path, body=None):
        return self.synapse.call(method, f"/v3{path}", body, self.token)

    def sync(self, timeout=1):
        response = self.run(self.client.sync(timeout, sync_filter={"room": {"timeline": {"limit": 500}}}))
        if self.client.should_upload_keys:
            self.run(self.client.keys_upload())
        if self.client.should_query_keys:
            self.run(self.client.keys_query())
        for room, update in response.rooms.join.items():
            self.events += [(room, event) for event in update.timeline.events]

    def notifications(self):
        """By event id, whether each event that notified this user was highlighted.

        Synapse's unread counts would not do: they can jump by one when it sums them up, twice a minute.
        """

        def highlights(action):
            return action in ({"set_tweak": "highlight"}, {"set_tweak": "highlight", "value": True})

        listed = self.call("GET", "/notifications")["notifications"]
        return {each["event"]["event_id"]: any(map(highlights, each["actions"])) for each in listed}

    def create_room(self, *invited, encrypted=False, **more):
        state = [{"type": "m.room.encryption", "state_key": "", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}]
        body = {"invite": invited, "preset": "private_chat", "initial_state": state if encrypted else []}
        return self.call("POST", "/createRoom", body | more)["room_id"]

    def join(self, room):
        self.call("POST", f"/join/{room}", {})

    def invitation(self):
        return wait_until("an invitation", lambda: self.sync(500) or next(iter(self.client.invited_rooms), None))

    def members(self, room):
        return set(self.call("GET", f"/rooms/{room}/joined_members")["joined"])

    def send(self, room, content, kind="m.room.message"):
        self.sync()
        return self.run(self.client.room_send(room, kind, content, ignore_unverified_devices=True)).event_id

    def say(self, room, body, **more):
        return self.send(room, {"msgtype": "m.text", "body": body} | more)

    def reply(self, room, event, body):
        return self.say(room, body, **{"m.relates_to": {"m.in_reply_to": {"event_id": event["event_id"]}}})

    def react(self, room, event, key):
        relation = {"rel_type": "m.annotation", "event_id": event["event_id"], "key": key}
        self.send(room, {"m.relates_to": relation}, "m.reaction")

    def edit(self, room, event_id, body):
        relation = {"rel_type": "m.replace", "event_id": event_id}
        self.say(room, f"* {body}", **{"m.new_content": {"msgtype": "m.text", "body": body}, "m.relates_to": relation})

    def all_from_bot(self, room):
        return [event.source for where, event in self.events if where == room and event.sender == self.bot.user]

    def from_bot(self, room):
        """The bot's texts. A picture or a file follows its text as an event of its own."""
        return [event for event in self.all_from_bot(room) if event["content"].get("msgtype") in TEXTS]

    def left_by_bot(self, room):
        """The bot's messages that the homeserver still holds."""
        events = self.call("GET", f"/rooms/{room}/messages?dir=b&limit=1000")["chunk"]
        own = [event for event in events if event["sender"] == self.bot.user and event["content"]]
        return [event for event in own if event["type"] in ("m.room.message", "m.room.encrypted")]

    def thumbs_under(self, room, question):
        relations = [event["content"].get("m.relates_to", {}) for event in self.all_from_bot(room)]
        return [each["key"] for each in relations if "key" in each and each["event_id"] == question["event_id"]]

    def file_of(self, text):
        """Waits for the picture or file that goes with one of the bot's texts."""
        room = next(where for where, event in self.events if event.event_id == text["event_id"])

        def found():
            events = self.all_from_bot(room)
            place = [event["event_id"] for event in events].index(text["event_id"])
            files = [event for event in events[place:] if event["content"].get("msgtype") in FILES]
            return files[0] if files else self.sync(500)

        return wait_until("a file", found)

    def hears(self, room, words, after=0):
        """Waits for a message from the bot that holds the words, past its first few."""

        def found():
            matches = [event for event in self.from_bot(room)[after:] if words in event["content"]["body"]]
            return matches[0] if matches else self.sync(500)

        try:
            return wait_until(words, found)
        except AssertionError as error:
            raise AssertionError([event["content"]["body"] for event in self.from_bot(room)][-4:]) from error

    def ask(self, room, body, words, **more):
        self.sync()
        before = len(self.from_bot(room))
        self.say(room, body, **more)
        return self.hears(room, words, before)

    def answer(self, room, event, body, words):
        """Replies to one of the bot's messages, and waits for its next."""
        self.sync()
        before = len(self.from_bot(room))
        self.reply(room, event, body)
        return self.hears(room, words, before)

    def download(self, text):
        content = self.file_of(text)["content"]
        sealed = content.get("file")
        data = self.run(self.client.download(mxc=sealed["url"] if sealed else content["url"])).body
        if sealed:
            data = decrypt_attachment(data, sealed["key"]["k"], sealed["hashes"]["sha256"], sealed["iv"])
        assert len(data) == content["info"]["size"]
        return data

    def picture(self, text):
        picture = Image.open(io.BytesIO(self.download(text)))
        picture.load()
        info = self.file_of(text)["content"]["info"]
        assert picture.size == (info["w"], info["h"])
        return picture
