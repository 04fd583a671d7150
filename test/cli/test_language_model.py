"""A language model behind the real nodes, with a server on loopback that the test plays."""

import json
import os

import pytest
from support.chat_server import ChatServer, hanging, raw
from support.commands import run, thorough, without_images

from rapport.ros.launcher.launch_files import read_launch_file, shipped_launch_file

KEY = "sk-made-up-for-this-test"
STORY = """
scene:
  objects:
    - {id: bottle, type: bottle, position: [0.8, 0.6, 0.7]}
script:
  - say: who painted the Mona Lisa?
  - say: "yes"
  - say: who wrote Hamlet?
  - say: who invented the telephone?
  - say: who composed Carmen?
  - say: stop
    after: 0.5
"""
ANSWERS = {
    "painted": "<think>Hm.</think>*smiles* **Leonardo** did. {wave} Yes!\nORDER: grab the bottle",
    "wrote": raw(b'{"error": {"message": "bad key {key}"}}', 401),
    "invented": hanging,
    "composed": "Bizet did, a long time ago. This is never said.",
}


@pytest.mark.parametrize("file", ["sim", "two_robots", "laptop"])
def test_the_node_runs_only_where_a_model_is_named(file):
    def chats(**arguments):
        nodes = read_launch_file(shipped_launch_file(file), arguments)
        given = [each for node in nodes for each in node.parameters if isinstance(each, dict)]
        awaited = any("chat" in each.get("wait_for", "") for each in given)
        return {"chat" in [node.name for node in nodes], {"chat": True} in given, awaited}

    assert chats() == chats(chat_server="", chat_model="") == {False}
    assert chats(chat_server="http://127.0.0.1/v1", chat_model="m") == {True}


@thorough("plays a story and replays it")
def test_a_story_with_a_model_is_recorded_without_the_key_and_replayed_without_the_server(tmp_path):
    pytest.importorskip("openai", reason="needs openai, from the extra `chat`")
    (story := tmp_path / "story.yaml").write_text(STORY)
    with ChatServer(lambda words: ANSWERS[words.split()[1]]) as server:
        named = "--chat-server", server.url, "--chat-model", "m", "--record", tmp_path / "bag"
        options = *named, *without_images(tmp_path), "--json", "--verbose"
        played = run("play", story, *options, env=os.environ | {"RAPPORT_CHAT_KEY": KEY})
    assert played.returncode == 0, played.stderr
    events = [json.loads(line) for line in played.stdout.splitlines()]
    turns = []
    for event in events:
        if event["event"] == "heard":
            turns.append([])
        elif event["event"] in ("said", "did", "stopped", "problem"):
            turns[-1].append(event.get("text") or event.get("act") or event["event"])
    offer, yes, refused, hung, cut, stop = (
        [text for text in turn if "moment" not in text] for turn in turns
    )
    assert offer == ["Leonardo did.", "Yes!", "Shall I pick up the bottle?"]
    assert "take" in yes
    for turn, problem in ((refused, "status 401"), (hung, "no sentence in 8 s")):
        assert (len(turn), problem in turn[0]) == (2, True)
    assert "stopped" in stop
    assert "never" not in " ".join(cut + stop)
    assert len(server.requests) == len(ANSWERS)
    assert server.requests[0][0]["Authorization"] == f"Bearer {KEY}"

    from rapport.tools.recording.bag import read_bag

    bag = read_bag(tmp_path / "bag", lambda _: True)
    assert {"/chat/prompt", "/chat/reply"} <= {each.topic for each in bag.messages}
    assert not [each for each in bag.messages if KEY.encode() in each.data]
    assert KEY not in played.stdout + played.stderr + str(bag.notes)
    replayed = run("replay", tmp_path / "bag")
    assert replayed.returncode == 0, replayed.stdout + replayed.stderr
    assert "Leonardo did." in replayed.stdout
