"""A `Conversation` with a voice that takes its time, and with answerers that the test plays."""

from support.conversation import Conversation

from rapport.core.conversation import Reply
from rapport.core.speech import Line, SpokenLine
from rapport.decision.outputs import CancelSpeech, PromptRequest

_WORD = 0.3  # s


class Chatting(Conversation):
    def __init__(self, interpreter, model_timeout=8.0, **options):
        self.requests, self.cancels, self.quiet_at = [], 0, 0.0
        super().__init__(interpreter, model_timeout=model_timeout, **options)

    @property
    def prompts(self):
        return [each.prompt for each in self.requests if each.prompt.utterance.text]

    @property
    def asked(self):
        return [each.answerer for each in self.requests if each.prompt.utterance.text]

    def reply(self, text="", order="", last=True, by="model", to=-1):
        reply = Reply(self.now, self.prompts[to].utterance.id, text, order, last)
        self.mind.on_reply(by, reply, self.now)
        self.think()
        return self

    def hear_out(self):
        self.wait(self.quiet_at - self.now)
        return self

    def _outputs(self):
        outputs = super()._outputs()
        for output in outputs:
            if isinstance(output, PromptRequest):
                self.requests.append(output)
            elif isinstance(output, CancelSpeech):
                self.cancels, self.quiet_at = self.cancels + 1, self.now
            elif isinstance(output, Line):
                start = max(self.now, self.quiet_at)
                self.quiet_at = start + _WORD * len(output.text.split())
                self.mind.on_spoken(SpokenLine(start, self.quiet_at, output))
        return outputs
